"""Tells the player what is new, and matters, from one view to the next."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.animal import wording
from game.animal.classifying import creature_in, is_animal_present, is_threat
from game.animal.percepts import Happening, Percept
from game.animal.recall import recall
from game.animal.view import Sky, View
from game.basics.directions import LONG_NAMES
from game.basics.senses import SIGHT, TASTE
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.rules.goals import is_fed_enough
from game.rules.scents import Facts

# Turns for which a thing must have gone unnoticed before it is news again.
DANGER_AGAIN, DOUBT_AGAIN, OTHER_AGAIN, NEVER_AGAIN = 10, 30, 240, 10**9
DOUBTFUL_METRES = 20
"""A strange sound from farther off than this is no cause for worry."""
DISTANT_METRES = 45
"""Beyond this, a hunter that is heard is no cause for alarm, and a strange sound is no news."""
_LEFT_BEHIND = ("trail", "mark", "spoor")
_PERSONAL = ("sex", "age", "profession", "best_trait", "breeding")
_DIRE = (
    "seized", "bitten", "bitten_again", "dodged", "shot", "snared", "still_held", "poisoned",
    "killed", "died", "interrupted", "plant_poisonous", "herb_false", "deafened",
)  # fmt: skip


class Line(NamedTuple):
    turn: int
    text: str
    tone: str
    """`danger`, `doubt`, `plain` or `lore`."""
    sense: str | None = None


class Narrator:
    def __init__(self, content: Content, story: str = "") -> None:
        self._content, self._story = content, story
        self._noticed: dict[Hashable, int] = {}
        self._serials: dict[str, int] = {}
        self._before: View | None = None

    def narrate(self, view: View) -> list[Line]:
        lines = [Line(view.turn, self._story, "lore")] if self._story and not self._before else []
        lines += self._happenings(view)
        if not view.outcome:
            lines += self._sky(view)
            lines += self._percepts(view)
            lines += self._party(view)
        elif not (self._before and self._before.outcome):
            tone = "lore" if view.outcome == "won" else "danger"
            lines.append(Line(view.turn, self._content.say(view.outcome), tone))
        self._before = view
        return list(dict.fromkeys(lines))

    def _is_news(self, view: View, subject: Hashable, again: int) -> bool:
        last, self._noticed[subject] = self._noticed.get(subject), view.turn
        return last is None or view.turn - last > again

    def _happenings(self, view: View) -> Iterator[Line]:
        for happening in view.happenings:
            if happening.serial > self._serials.get(happening.by, -1):
                self._serials[happening.by] = happening.serial
                if line := self._happening(view, happening):
                    yield line

    def _happening(self, view: View, happening: Happening) -> Line | None:
        """A companion's doings are told only where the narration has a line for them."""
        key, content = happening.key, self._content
        words = {
            name: display_name(str(value)) if name in ("thing", "cause") else value
            for name, value in happening.words
        }
        if happening.by != view.me.name and key not in ("killed", "died"):
            key = f"friend_{key}"
        elif words.get("name") == view.me.name and key in ("killed", "died"):
            key = f"you_{key}"
        if key not in content.narration:
            return None
        if key == "not_filling" and not self._is_news(view, key, DANGER_AGAIN):
            return None
        tone = "danger" if happening.key in _DIRE else "lore" if key == "recalled" else "plain"
        sense = TASTE if key == "tasted" else None
        return Line(view.turn, content.say(key, friend=happening.by, **words), tone, sense)

    def _sky(self, view: View) -> Iterator[Line]:
        say, now = self._content.say, view.sky
        before: Sky | None = self._before.sky if self._before else None
        if not before or not before.weather or not now.weather:
            return
        texts = []
        if now.light != before.light:
            texts.append(say(f"light_{now.light}"))
        if now.weather != before.weather:
            texts.append(say("weather_turned", weather=display_name(now.weather)))
        if (now.wind_from, now.wind_speed) != (before.wind_from, before.wind_speed):
            texts.append(say(f"wind_{now.wind_speed}", way=LONG_NAMES.get(now.wind_from or "")))
        if now.coming_weather and not before.coming_weather:
            texts.append(self._content.weather[now.coming_weather].sign)
        if now.coming_wind and not before.coming_wind:
            texts.append(say("wind_coming", way=LONG_NAMES[now.coming_wind]))
        yield from (Line(view.turn, text, "plain") for text in texts if text)

    def _percepts(self, view: View) -> Iterator[Line]:
        names = {member.name for member in view.party}
        seen = [one for one in view.percepts if one.sense == SIGHT and one.source == "body"]
        fresh_sounds = [sound for sound in view.sounds if sound.turn == view.turn]
        for percept in (*view.percepts, *fresh_sounds):
            if percept.name in names and not percept.fact("means"):
                continue
            passing = is_animal_present(percept) or percept.source == "odour"
            if passing and any(_is_same(percept, body) for body in seen):
                continue
            if line := self._percept(view, percept):
                yield line
        for kind in view.met:
            in_sight = any(body.kind == kind and body.name not in names for body in seen)
            first = self._before and kind not in self._before.met
            feared = view.me.traits.family in self._content.creature[kind].hunts
            if (first or (in_sight and feared)) and self._is_news(
                view, ("lore", kind), NEVER_AGAIN
            ):
                yield Line(view.turn, recall(view, self._content, kind) or "", "lore")

    def _percept(self, view: View, percept: Percept) -> Line | None:
        content, tone = self._content, self._tone(view, percept)
        news = _as_news(percept, tone)
        if not news or not self._is_news(view, *news):
            return None
        place = "" if percept.source in _LEFT_BEHIND else wording.describe_position(percept, view)
        if percept.source == "trail" and percept.direction:
            place = f"going {LONG_NAMES[percept.direction]}"
        thing = ", ".join(filter(None, (wording.describe_percept(percept, content), place)))
        if facts := wording.describe_facts(self._worth_telling(view, percept)):
            thing = f"{thing} ({', '.join(facts)})"
        key = percept.sense if percept.by == view.me.name else f"friend_{percept.sense}"
        return Line(
            view.turn, content.say(key, friend=percept.by, thing=thing), tone, percept.sense
        )

    def _worth_telling(self, view: View, percept: Percept) -> Facts:
        """Sex, age and the like are told of one's own sort only, and of each by name only once."""
        other = creature_in(percept, self._content)
        if not other or not any(name in _PERSONAL for name, _ in percept.facts):
            return percept.facts
        new = not percept.name or self._is_news(view, ("who", percept.name), NEVER_AGAIN)
        if new and other.family == view.me.traits.family:
            return percept.facts
        return tuple(fact for fact in percept.facts if fact[0] not in _PERSONAL)

    def _tone(self, view: View, percept: Percept) -> str:
        if percept.source == "sound" and (percept.distance or 0) > DISTANT_METRES:
            return "plain"
        if is_threat(percept, view.me.traits, self._content) or percept.fact("means") == "danger":
            return "danger"
        strange = percept.kind is None and percept.source in ("sound", "odour", "body")
        return "doubt" if strange and (percept.distance or 0) <= DOUBTFUL_METRES else "plain"

    def _party(self, view: View) -> Iterator[Line]:
        goal = view.goal
        fed = goal and is_fed_enough(view.me.condition.hunger, goal.hunger)
        at_goal = goal and goal.at == view.me.place
        if at_goal and not fed and self._is_news(view, "too hungry", DOUBT_AGAIN):
            yield Line(view.turn, self._content.say("too_hungry"), "doubt")
        if goal and fed and goal.hunger < 100 and self._is_news(view, "fed", DOUBT_AGAIN):
            yield Line(view.turn, self._content.say("fed"), "lore")
        for member in view.party:
            missing = (
                member.alive
                and member.order == "follow"
                and view.turn - member.turn == DANGER_AGAIN
            )
            if missing and self._is_news(view, ("missing", member.name), DANGER_AGAIN):
                yield Line(view.turn, self._content.say("missing", name=member.name), "doubt")


def _as_news(percept: Percept, tone: str) -> tuple[Hashable, int] | None:
    """What it is about, and how long before that is news again. None if it never is."""
    if not percept.kind and (percept.distance or 0) > DISTANT_METRES:
        return None
    if percept.source == "item":
        # A plant is news once, and only if it is strange; a sign, once it can be read.
        strange = not percept.kind or percept.fact("words")
        return ((percept.look, percept.fact("words")), NEVER_AGAIN) if strange else None
    if percept.source in ("mark", "spoor"):
        unread = percept.source == "spoor" and not percept.kind and not percept.facts
        if unread or percept.sense == SIGHT:
            return None
        # Each mark has its own to say, but a line of blood is one piece of news.
        subject = (percept.look, percept.kind, percept.facts)
        is_mark = percept.source == "mark"
        return ((percept.at, subject), NEVER_AGAIN) if is_mark else (subject, OTHER_AGAIN)
    # A worrying smell is news again when its direction or its place is learnt.
    sharpens = tone != "plain" and percept.sense != SIGHT and percept.source != "sound"
    exactness = (bool(percept.direction), bool(percept.at)) if sharpens else None
    again = DOUBT_AGAIN if tone == "doubt" else OTHER_AGAIN
    again = DANGER_AGAIN if tone == "danger" and is_animal_present(percept) else again
    return (percept.sense, percept.source, percept.kind, percept.look, exactness, tone), again


def _is_same(percept: Percept, body: Percept) -> bool:
    """Whether a sound or smell is plainly that of an animal in sight."""
    if percept is body or percept.sense == SIGHT or percept.fact("means"):
        return False
    if percept.kind:
        return percept.kind == body.kind
    return percept.at == body.at if percept.at else percept.direction == body.direction
