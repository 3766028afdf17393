"""The public face of a game, for programs and tests."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.animal.view import View
from game.basics.actions import parse_action
from game.play.factories import match_factory
from game.play.match import Match
from game.play.storage.origins import Origin, origin_of
from game.play.storage.saves import read_save, save_of, write_save


class Game:
    """Make one with `Game.new`. Several can take turns in one thread."""

    def __init__(self, match: Match, origin: Origin) -> None:
        self._match, self._origin = match, origin

    @classmethod
    def new(
        cls, map: str | Path | None = None, seed: int = 0, mods: Sequence[str | Path] = ()
    ) -> "Game":
        """`map` is a path or a shipped map's name, or None for a journey.

        Raises `ValueError` if it or a mod is broken.
        """
        match = match_factory(map, mods)(seed, "careful", True)
        return cls(match, origin_of(match))

    @classmethod
    def load(cls, path: str | Path) -> "Game":
        """Needs neither the map's file nor its mods. Raises `ValueError` if it cannot be used."""
        match, save = read_save(Path(path))
        return cls(match, save.origin)

    def save(self, path: str | Path) -> None:
        """What was there is kept as `PATH.bak`. Raises `ValueError` if it cannot be written."""
        write_save(Path(path), save_of(self._match, self._origin))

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
        was_over, waiting = self.outcome, self._match.world.event_log.events
        opening = len(waiting)
        self._match.lead(parse_action(action))
        if self.turn:
            events = self._match.take_events()
        else:
            events, waiting[opening:] = waiting[opening:], []
        return [*events, self._match.ending()] if self.outcome and not was_over else events

    def view(self) -> View:
        """All that the party knows, and nothing else."""
        return self._match.view()

    def digest(self) -> str:
        """A hash of the whole state."""
        return self._match.digest()
