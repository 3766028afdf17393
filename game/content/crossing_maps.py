"""Loads the map of a crossing, and finds its two ends."""

from typing import NamedTuple

import numpy as np

from game.basics.grid import SURFACE, Place
from game.basics.paths import Paths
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


def check_passable(name: str, crossing: CrossingMap, content: Content) -> None:
    """Raise `InputError` if solid ground parts a crossing's ends."""
    is_open = np.array([not ground.solid for ground in content.terrains], np.uint8)
    tiles = is_open[crossing.level.chart.array()[:1]]
    if not Paths(tiles, Place(0, 0), crossing.entry).to(crossing.exit):
        raise InputError(f"{name}: a crossing needs a way above ground from `player` to `goal`")


def _needs(name: str, what: str, edge: str) -> str:
    return f"{name}: a crossing needs {what} above ground, within {END_METRES} m of its {edge} edge"
