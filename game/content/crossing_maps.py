"""Loads the map of a crossing, and finds its two ends."""

from typing import NamedTuple

from game.basics.grid import SURFACE, Place
from game.content.catalogue import Content
from game.content.maps import Level, level_from_source, read_set_piece
from game.content.source import InputError

END_METRES = 2
"""A crossing's two ends lie within this distance of its west and east edges."""


class CrossingMap(NamedTuple):
    level: Level
    entry: Place
    """Where its `player` stands."""
    exit: Place
    """The middle of its `goal`."""


def load_crossing_map(name: str, content: Content) -> CrossingMap:
    """Return a crossing's map with its ends. Raise `InputError` if it lacks either."""
    level = level_from_source(read_set_piece(name, content), content)
    players = [placed.where.place for placed in level.creatures if placed.where.player]
    corners = level.file.goal.corners if level.file.goal else None
    if not players or players[0].x > END_METRES or players[0].layer != SURFACE:
        raise InputError(_needs(name, "a `player` creature", "west"))
    middle = corners and Place(*((low + high) // 2 for low, high in zip(*corners, strict=True)))
    if not middle or middle.x < level.chart.width - 1 - END_METRES or middle.layer != SURFACE:
        raise InputError(_needs(name, "a `goal`", "east"))
    return CrossingMap(level, players[0], middle)


def _needs(name: str, what: str, edge: str) -> str:
    return f"{name}: a crossing needs {what} above ground, within {END_METRES} m of its {edge} edge"
