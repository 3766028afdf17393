"""What the trials share: their settings, their results, and playing a game out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.play.match import Match

Spread = Callable[[Callable[[Any], Any], Sequence[Any]], Iterable[Any]]
"""Like `map`. The work must be fit to send to another process."""


class Bench(NamedTuple):
    seeds: int
    mods: tuple[str, ...] = ()
    spread: Spread = map
    turns: int | None = None
    """In place of the trial's own length, for a small sample."""

    def each_seed(self, work: Callable[[int], Any]) -> list[Any]:
        return list(self.spread(work, range(self.seeds)))


class Result(NamedTuple):
    what: str
    figure: str
    met: bool
    """False too if the sample had nothing in it to judge."""


def played_out(match: Match, turns: int) -> Match:
    while not match.outcome and match.turn < turns:
        match.play_turn()
    return match
