"""The public face of a game, for programs and tests."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.animal.view import View
from game.basics.actions import parse_action
from game.play.match import Match
from game.play.starting import starter


class Game:
    """Make one with `Game.new`. Several can take turns in one thread."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._opening = match.take_events()

    @classmethod
    def new(
        cls, map: str | Path | None = None, seed: int = 0, mods: Sequence[str | Path] = ()
    ) -> "Game":
        """`map` is a path or a shipped map's name, or None for a journey.

        Raises `ValueError` if it or a mod is broken.
        """
        return cls(starter(map, mods)(seed, "careful", True))

    @property
    def turn(self) -> int:
        return self._match.turn

    @property
    def outcome(self) -> str | None:
        """None, `"won"` or `"lost"`."""
        return self._match.outcome

    def act(self, action: str) -> list[dict[str, Any]]:
        """Has the leader act, runs until it may act again, and returns the events.

        The first action that takes time also returns those of turn 0. Raises `ValueError` for
        text that is no action.
        """
        was_over = self.outcome
        self._match.lead(parse_action(action))
        events = self._match.take_events()
        if self.turn:
            events, self._opening = self._opening + events, []
        return [*events, self._match.ending()] if self.outcome and not was_over else events

    def view(self) -> View:
        """All that the party knows, and nothing else."""
        return self._match.view()

    def digest(self) -> str:
        """A hash of the whole state."""
        return self._match.digest()
