"""A line of narration, and the filter that keeps one from being repeated."""

from collections.abc import Hashable
from typing import NamedTuple

from game.animal.view import View

# Turns for which a thing must have gone unnoticed before it is narrated again.
DANGER_REPEAT_TURNS, DOUBT_REPEAT_TURNS, OTHER_REPEAT_TURNS = 10, 30, 240
NEVER_REPEAT = 10**9


class Line(NamedTuple):
    """One line of narration."""

    turn: int
    text: str
    tone: str
    """`danger`, `doubt`, `plain`, `lore` or `triumph`."""
    sense: str | None = None


class RepeatFilter:
    def __init__(self) -> None:
        self._last_noticed: dict[Hashable, int] = {}

    def is_due(self, view: View, subject: Hashable, repeat_turns: int) -> bool:
        """Record the subject as noticed, and return whether it is due to be narrated.

        It is due if it is new, or has gone unnoticed for more than `repeat_turns`.
        """
        last, self._last_noticed[subject] = self._last_noticed.get(subject), view.turn
        return last is None or view.turn - last > repeat_turns
