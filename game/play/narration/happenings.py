"""Tells what has happened to the members of the party."""

from collections.abc import Iterator

from game.animal.percepts import Happening
from game.animal.view import View
from game.basics.senses import TASTE
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.narration.deaths import DEATH_KEYS, DeathTeller
from game.play.narration.lines import DANGER_REPEAT_TURNS, DOUBT_REPEAT_TURNS, Line, RepeatFilter
from game.play.narration.reactions import thump_ranges

_ROUTINE_KEYS = {
    "found_hider": DOUBT_REPEAT_TURNS,
    "friend_found_hider": DOUBT_REPEAT_TURNS,
    "dug": DOUBT_REPEAT_TURNS,
    "not_filling": DANGER_REPEAT_TURNS,
    "practised": DOUBT_REPEAT_TURNS,
}
"""The happenings that are not told again until they have stopped for this many turns."""
STALE_TURNS = 15
_DANGER_KEYS = (
    "seized", "bitten", "bitten_again", "dodged", "shot", "snared", "still_held", "poisoned",
    "stung", "bitten_underfoot",
    "killed", "died", "interrupted", "plant_poisonous", "herb_false", "deafened",
    "strike_felt", "shot_missed", "limp_failed", "squeal_failed",
)  # fmt: skip


class HappeningTeller:
    def __init__(self, content: Content, repeats: RepeatFilter, deaths: DeathTeller) -> None:
        self._content, self._repeats, self._deaths = content, repeats, deaths
        self._last_serials: dict[str, int] = {}

    def take_new(self, view: View) -> list[Happening]:
        """Return the happenings that no earlier call has returned."""
        new = []
        for happening in view.happenings:
            if happening.serial > self._last_serials.get(happening.by, -1):
                self._last_serials[happening.by] = happening.serial
                new.append(happening)
        return new

    def lines(self, view: View, new: list[Happening]) -> Iterator[Line]:
        # What befell a companion while it was away would read as if it were happening now.
        new = [
            each for each in new if each.by == view.me.name or view.turn - each.turn <= STALE_TURNS
        ]
        for happening in _with_orders_merged(self._deaths.in_order(new, view)):
            if line := self._happening_line(view, happening):
                yield line

    def _happening_line(self, view: View, happening: Happening) -> Line | None:
        """Return a happening's line, or None if it has no text, as many of a companion's lack."""
        key, content = happening.key, self._content
        words = {
            name: display_name(str(value)) if name in ("thing", "cause") else value
            for name, value in happening.words
        }
        if key == "thumped":
            words |= thump_ranges(content)
        if key.startswith("trick_") and key in content.narration:
            return Line(view.turn, content.say(key, friend=happening.by, **words), "triumph")
        if happening.by != view.me.name and key not in DEATH_KEYS:
            key = f"friend_{key}"
        elif words.get("name") == view.me.name and key in DEATH_KEYS:
            key = f"you_{key}"
        if key not in content.narration:
            return None
        repeat_turns = _ROUTINE_KEYS.get(key)
        if repeat_turns and not self._repeats.is_due(view, (key, happening.words), repeat_turns):
            return None
        tone = (
            "danger" if happening.key in _DANGER_KEYS else "lore" if key == "recalled" else "plain"
        )
        tone = "triumph" if happening.key == "made_kill" else tone
        sense = TASTE if key == "tasted" else None
        return Line(view.turn, content.say(key, friend=happening.by, **words), tone, sense)


def _with_orders_merged(happenings: list[Happening]) -> list[Happening]:
    """Return the happenings, with the same order to several companions made into one."""
    merged: list[Happening] = []
    for happening in happenings:
        if merged and happening.key.startswith("order_") and happening.key == merged[-1].key:
            names = ", ".join(str(dict(entry.words)["name"]) for entry in (merged.pop(), happening))
            merged.append(happening._replace(words=(("name", names),)))
        else:
            merged.append(happening)
    return merged
