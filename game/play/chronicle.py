"""What a journey keeps of each region that it has left, for its ending."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.content.rest_events import TRICKS
from game.play.pursuit import STUNNED
from game.play.pursuit_reports import Delay, PursuitReport


class Leg(NamedTuple):
    """One region that the party has crossed."""

    left: int
    """The turn on which it left."""
    lead: int | None = None
    """The turns by which it was ahead then. None if there was no pursuer, or that had died."""
    tricks: tuple[tuple[str, int], ...] = ()
    """The turns that the pursuer lost to each trick, the most first."""


def leg_of(turn: int, report: PursuitReport | None) -> Leg:
    return Leg(turn, report.lead, tricks_in(report.delays)) if report else Leg(turn)


def tricks_in(delays: Iterable[Delay]) -> tuple[tuple[str, int], ...]:
    """Return the turns that each trick cost the pursuer, the most first."""
    lost = Counter[str]()
    for delay in delays:
        if delay.cause in (*TRICKS, STUNNED):
            lost[delay.cause] += delay.turns
    return tuple(lost.most_common())
