"""Finds the fork that the party's leader is at."""

from game.animal.story_view import Fork, ForkWay, Waypoint
from game.basics.grid import SURFACE, Place
from game.content.stories import forks
from game.world.world import World


def fork_at(world: World, place: Place) -> Fork | None:
    """Return the last of the map's forks that is offered at a place. A region's are in order."""
    file, index = world.map_file, world.story_index
    for fork in reversed(file.fork) if place.layer == SURFACE else ():
        if not fork.area or index.is_within(place, fork.area, fork.within or 0):
            text = file.story if fork.text is None else fork.text
            return Fork(fork.name or file.name, text, tuple(map(_way, fork.way)))
    return None


def _way(way: forks.ForkWay) -> ForkWay:
    points = (Waypoint(Place(*point.at), point.gait, point.pause) for point in way.points)
    return ForkWay(way.name, way.text, tuple(points))
