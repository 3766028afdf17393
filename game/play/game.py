"""The public Python interface to a game, for programs and tests."""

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
    """One game. Make it with `Game.new` or `Game.load`. Several can take turns in one thread."""

    def __init__(self, match: Match, origin: Origin) -> None:
        self._match, self._origin = match, origin

    @classmethod
    def new(
        cls, map: str | Path | None = None, seed: int = 0, mods: Sequence[str | Path] = ()
    ) -> "Game":
        """Start a game on `map`, which is a path or a shipped map's name, or None for a journey.

        Raise `ValueError` if the map or a mod is broken.
        """
        match = match_factory(map, mods)(seed, "careful", True)
        match.raise_story_error()
        return cls(match, origin_of(match))

    @classmethod
    def load(cls, path: str | Path) -> "Game":
        """Load a save, without its map's file or its mods. Raise `ValueError` if it is unusable."""
        match, save = read_save(Path(path))
        return cls(match, save.origin)

    def save(self, path: str | Path) -> None:
        """Save the game, and keep the old file as `PATH.bak`. Raise `ValueError` on failure."""
        write_save(Path(path), save_of(self._match, self._origin))

    @property
    def turn(self) -> int:
        return self._match.turn

    @property
    def outcome(self) -> str | None:
        """Return `"won"`, `"lost"`, or None while the game goes on."""
        return self._match.outcome

    def act(self, action: str) -> list[dict[str, Any]]:
        """Have the leader act, run until it may act again, and return the events.

        The first action that takes time also returns those of turn 0. Raise `ValueError` for text
        that is no action.
        """
        was_over, pending = self.outcome, self._match.world.event_log.events
        pending_before = len(pending)
        self._match.act_as_leader(parse_action(action))
        self._match.raise_story_error()
        if self.turn or self.outcome:
            events = self._match.take_events()
        else:
            events, pending[pending_before:] = pending[pending_before:], []
        return [*events, self._match.end_event()] if self.outcome and not was_over else events

    def view(self) -> View:
        """Return all that the party knows, and nothing else."""
        return self._match.view()

    def digest(self) -> str:
        """Return a hash of the whole state."""
        return self._match.digest()
