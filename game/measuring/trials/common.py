"""The settings, results and helpers that all trials share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.play.match import Match

MapFunction = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]
"""Works like `map`, but may use other processes, so the function must be picklable."""


class TrialSettings(NamedTuple):
    seeds: int
    mods: tuple[str, ...] = ()
    map_function: MapFunction = map
    turns: int | None = None
    """Replaces the trial's own length, for a small sample."""
    only: str | None = None
    """The one trick, Tale or crossing to play, in place of all."""
    first_seed: int = 0

    def map_seeds(self, work: Callable[[int], Any]) -> list[Any]:
        """Return the result of `work` for each seed, in order."""
        return list(self.map_function(work, range(self.first_seed, self.first_seed + self.seeds)))


class TrialResult(NamedTuple):
    """One criterion of a trial, with the measured figure as text."""

    criterion: str
    figure: str
    passed: bool
    """False too if the sample had nothing in it to judge."""


def play_until(match: Match, turns: int) -> Match:
    """Play until this turn or the end of the game, and return the same match."""
    while not match.outcome and match.turn < turns:
        match.play_turn()
    return match
