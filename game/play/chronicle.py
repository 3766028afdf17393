"""What a journey keeps of each region that it has left, for its ending."""

from collections import Counter
from typing import NamedTuple

from game.content.rest_events import TRICKS
from game.play.pursuit_reports import PursuitReport


class Leg(NamedTuple):
    """One region that the party has crossed."""

    left: int
    """The turn on which it left."""
    lead: int | None = None
    """The turns by which it was ahead then. None if there was no pursuer, or that had died."""
    tricks: tuple[tuple[str, int], ...] = ()
    """The turns that the pursuer lost to each trick, the most first."""


def leg_of(turn: int, report: PursuitReport | None) -> Leg:
    if not report:
        return Leg(turn)
    lost = Counter[str]()
    for delay in report.delays:
        if delay.cause in TRICKS:
            lost[delay.cause] += delay.turns
    return Leg(turn, report.lead, tuple(lost.most_common()))
