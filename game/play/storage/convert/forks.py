"""Converts the fork of a view, and the points of a way."""

from collections.abc import Iterable

from game.animal.story_view import Fork, ForkWay, Waypoint
from game.basics.grid import Place
from game.play.storage.schema import story as stored


def store_waypoints(points: Iterable[Waypoint]) -> list[stored.Waypoint]:
    return [stored.Waypoint(at=each.at, gait=each.gait, pause=each.pause) for each in points]


def load_waypoints(points: Iterable[stored.Waypoint]) -> tuple[Waypoint, ...]:
    return tuple(Waypoint(Place(*each.at), each.gait, each.pause) for each in points)


def store_fork(fork: Fork) -> stored.Fork:
    ways = [
        stored.ForkWay(name=way.name, text=way.text, points=store_waypoints(way.points))
        for way in fork.ways
    ]
    return stored.Fork(name=fork.name, text=fork.text, ways=ways)


def load_fork(fork: stored.Fork) -> Fork:
    ways = (ForkWay(way.name, way.text, load_waypoints(way.points)) for way in fork.ways)
    return Fork(fork.name, fork.text, tuple(ways))
