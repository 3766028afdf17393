"""Builds the card of what the party notices: threats, then unknowns, then nearby objects."""

from collections import Counter

from game.animal import wording
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.grid import distance
from game.basics.senses import SIGHT, SMELL
from game.content.catalogue import Content
from game.screen.drawing import palette
from game.screen.drawing.card import Card, upper_first
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.land.senses import notice_badge
from game.screen.notices import Notice, is_danger, is_poisonous, known_objects

MAX_PLANT_KINDS = 2
NO_BREAK = "\N{NO-BREAK SPACE}"


def notices_card(ui: UiContext, view: View, notices: list[Notice], width: int, height: int) -> Card:
    """Return the card, with like notices grouped and as many as fit in `height`."""
    card = Card(ui, width)
    card.add_heading("What you notice")
    # A harmless animal that has gone out of sight or earshot is not worth a line.
    news = [
        notice for notice in notices if notice.threat or not notice.age or not notice.percept.kind
    ]
    everything = sorted([*news, *_nearby_object_notices(ui, view)], key=_sort_key)
    groups: dict[tuple[str, str], Notice] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for notice in everything:
        sense = SIGHT if notice.percept.source == "item" else notice.percept.sense
        subject = (wording.describe_percept(notice.percept, ui.content), sense)
        groups.setdefault(subject, notice)
        counts[subject] += sense == SIGHT and not notice.age
    for index, (subject, notice) in enumerate(groups.items()):
        if card.y + ui.px(96) > height:
            card.add_text(
                f"and {len(groups) - index} more", SMALL_FONT, palette.FAINT_INK, "Italic"
            )
            break
        title = upper_first(subject[0]) + (
            f"{NO_BREAK}({counts[subject]})" if counts[subject] > 1 else ""
        )
        colour = palette.DARK_RED if notice.threat else palette.INK
        card.add_entry(
            notice_badge(ui, notice, ui.px(14)),
            title,
            _describe_notice(notice, view, ui.content),
            colour,
        )
    if not groups:
        card.add_text("Nothing stirs.", 15, palette.FAINT_INK, "Italic")
    return card


def _sort_key(notice: Notice) -> tuple[bool, bool]:
    """Return a key that sorts threats first, and known harmless smells last."""
    return not notice.threat, notice.percept.source == "odour" and bool(notice.percept.kind)


def _nearby_object_notices(ui: UiContext, view: View) -> list[Notice]:
    """Return notices for the trails, marks, spoor and nearest plants that are perceived now."""
    here, now = view.me.place, {(percept.source, percept.at) for percept in view.percepts}
    ours = {member.name for member in view.party}
    near = [
        percept
        for percept in known_objects(view)
        if (percept.source, percept.at) in now and percept.name not in ours
    ]
    near.sort(key=lambda percept: distance(here, percept.at or here))
    signs = [
        percept
        for percept in near
        if percept.source == "mark" or (percept.source == "spoor" and percept.made is not None)
    ]
    plants = [percept for percept in near if percept.source in ("item", "secret")]
    kinds = dict.fromkeys(percept.kind or percept.look for percept in plants)
    names = list(kinds)[:MAX_PLANT_KINDS]
    trails = [percept for percept in view.percepts if percept.source == "trail"]
    shown = [
        *trails,
        *signs,
        *(percept for percept in plants if (percept.kind or percept.look) in names),
    ]
    return [Notice(percept, is_danger(percept, view, ui.content), 0) for percept in shown]


def _describe_notice(notice: Notice, view: View, content: Content) -> str:
    """Return the line under a notice's title: where it is, what it does and how old it is."""
    percept, parts = notice.percept, [wording.describe_position(notice.percept, view)]
    if percept.source == "trail" and percept.direction:
        parts = [f"going {LONG_NAMES[percept.direction]}"]
    elif percept.source == "mark":
        direction = LONG_NAMES.get(str(percept.fact("direction")), "")
        parts = [str(message), direction] if (message := percept.fact("message")) else parts
    elif is_poisonous(percept):
        parts.append("poisonous")
    elif percept.sense == SMELL and not parts[0]:
        parts = ["sniff to find which way" if percept.by == view.me.name else "on the air"]
    if percept.doing and not notice.age:
        parts.append(wording.describe_activity(percept, content))
    parts += wording.describe_facts(_with_only_facts(percept, "words", "minutes_old").facts)
    if notice.age:
        parts.append(f"{notice.age} turn{'s' * (notice.age > 1)} ago".replace(" ", NO_BREAK))
    if percept.by != view.me.name:
        parts.append(f"says {percept.by}")
    return upper_first(", ".join(filter(None, parts)))


def _with_only_facts(percept: Percept, *names: str) -> Percept:
    return percept._replace(facts=tuple(fact for fact in percept.facts if fact[0] in names))
