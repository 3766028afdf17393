"""The card of what the party notices: threats, then doubts, then what is underfoot."""

from collections import Counter

from game.animal import wording
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.grid import distance
from game.basics.senses import SIGHT, SMELL
from game.content.catalogue import Content
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.land.senses import badge_of
from game.screen.notices import Notice, is_danger, is_poisonous, things

MOST_PLANTS = 2
NO_BREAK = "\N{NO-BREAK SPACE}"


def notices_card(
    kit: UiContext, view: View, noticed: list[Notice], width: int, height: int
) -> Card:
    card = Card(kit, width)
    card.heading("What you notice")
    # A harmless animal that has gone out of sight or earshot is not worth a line.
    news = [one for one in noticed if one.threat or not one.age or not one.percept.kind]
    everything = sorted([*news, *_underfoot(kit, view)], key=_rank)
    groups: dict[tuple[str, str], Notice] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for notice in everything:
        sense = SIGHT if notice.percept.source == "item" else notice.percept.sense
        subject = (wording.describe_percept(notice.percept, kit.content), sense)
        groups.setdefault(subject, notice)
        counts[subject] += sense == SIGHT and not notice.age
    for index, (subject, notice) in enumerate(groups.items()):
        if card.y + kit.px(96) > height:
            card.write(f"and {len(groups) - index} more", SMALL, palette.FAINT_INK, "Italic")
            break
        title = capital(subject[0]) + (
            f"{NO_BREAK}({counts[subject]})" if counts[subject] > 1 else ""
        )
        colour = palette.DARK_RED if notice.threat else palette.INK
        card.entry(
            badge_of(kit, notice, kit.px(14)), title, _detail(notice, view, kit.content), colour
        )
    if not groups:
        card.write("Nothing stirs.", 15, palette.FAINT_INK, "Italic")
    return card


def _rank(notice: Notice) -> tuple[bool, bool]:
    """A harmless smell that is known is only background."""
    return not notice.threat, notice.percept.source == "odour" and bool(notice.percept.kind)


def _underfoot(kit: UiContext, view: View) -> list[Notice]:
    """Trails and scents at the nose, and the nearest few things in sight."""
    here, now = view.me.place, {(one.source, one.at) for one in view.percepts}
    ours = {member.name for member in view.party}
    near = [one for one in things(view) if (one.source, one.at) in now and one.name not in ours]
    near.sort(key=lambda one: distance(here, one.at or here))
    signs = [
        one
        for one in near
        if one.source == "mark" or (one.source == "spoor" and one.made is not None)
    ]
    plants = [one for one in near if one.source in ("item", "secret")]
    names = list(dict.fromkeys(one.kind or one.look for one in plants))[:MOST_PLANTS]
    trails = [one for one in view.percepts if one.source == "trail"]
    shown = [*trails, *signs, *(one for one in plants if (one.kind or one.look) in names)]
    return [Notice(one, is_danger(one, view, kit.content), 0) for one in shown]


def _detail(notice: Notice, view: View, content: Content) -> str:
    percept, parts = notice.percept, [wording.describe_position(notice.percept, view)]
    if percept.source == "trail" and percept.direction:
        parts = [f"going {LONG_NAMES[percept.direction]}"]
    elif percept.source == "mark":
        way = LONG_NAMES.get(str(percept.fact("direction")), "")
        parts = [str(message), way] if (message := percept.fact("message")) else parts
    elif is_poisonous(percept):
        parts.append("poisonous")
    elif percept.sense == SMELL and not parts[0]:
        parts = ["sniff to find which way" if percept.by == view.me.name else "on the air"]
    if percept.doing and not notice.age:
        parts.append(wording.describe_activity(percept, content))
    parts += wording.describe_facts(_only(percept, "words", "minutes_old").facts)
    if notice.age:
        parts.append(f"{notice.age} turn{'s' * (notice.age > 1)} ago".replace(" ", NO_BREAK))
    if percept.by != view.me.name:
        parts.append(f"says {percept.by}")
    return capital(", ".join(filter(None, parts)))


def _only(percept: Percept, *names: str) -> Percept:
    return percept._replace(facts=tuple(fact for fact in percept.facts if fact[0] in names))
