"""Names, measures and chooses the ways of a fork, from a view alone."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, inf

from game.animal.command_memory import CommandMemory
from game.animal.story_view import Fork, ForkWay, Waypoint
from game.animal.view import View
from game.basics.grid import Place
from game.basics.lines import line_tiles
from game.content.field_types import normalise_name

OWN_WAY = "0"
"""After `way`, this takes none of a fork's ways."""
STRAYED_METRES = 7
"""A leader that has gone farther than this from its way has given it up."""
SIDESTEP_METRES = 2
"""A later leg must be nearer by more than this, for the legs before it to count as done."""


def open_fork(view: View, memory: CommandMemory) -> Fork | None:
    """Return the fork that the leader is at, unless the player has already chosen there."""
    return view.fork if view.fork and view.fork.name not in memory.answered_forks else None


def way_named(fork: Fork, words: str) -> ForkWay | None:
    """Return the way with this name, or this number counted from 1."""
    ways = {normalise_name(way.name): way for way in fork.ways}
    ways |= {str(number): way for number, way in enumerate(fork.ways, 1)}
    return ways.get(normalise_name(words))


def remaining_points(points: Sequence[Waypoint], here: Place) -> tuple[Waypoint, ...]:
    """Return a way from the start of the leader's leg, or nothing if it has left the way."""
    gaps = [
        min(dist(here[:2], tile[:2]) for tile in (start.at, *line_tiles(start.at, end.at)))
        for start, end in pairwise(points)
    ]
    if (nearest := min(gaps, default=inf)) > STRAYED_METRES:
        return ()
    first = next(index for index, gap in enumerate(gaps) if gap <= nearest + SIDESTEP_METRES)
    return tuple(points[first:])


def way_tiles(points: Sequence[Waypoint], here: Place) -> list[Place]:
    """Return the tiles of straight lines from a place through the points."""
    places = [Place(here.x, here.y), *(point.at for point in points)]
    return [tile for start, end in pairwise(places) for tile in line_tiles(start, end)]
