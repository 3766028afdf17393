"""Works out which tiles an object's shape lies on."""

from collections.abc import Sequence
from math import cos, floor, radians, sin
from typing import NamedTuple

from game.content.tiled.document import Vector

Cell = list[int]


class Shape(NamedTuple):
    form: str
    """`rectangle`, `tile`, `text`, `point`, `ellipse`, `capsule`, `polygon` or `polyline`."""
    points: Sequence[Vector]
    """Its outline before rotation, in pixels from its origin. An ellipse has that of its box."""
    origin: Vector
    rotation: float
    tile_size: Vector

    def path(self) -> list[Cell]:
        """Return the tile of each point. A polygon ends where it began."""
        closing = self.points[:1] if self.form == "polygon" else ()
        return [self._cell(point) for point in (*self.points, *closing)]

    def centre(self) -> Cell:
        (left, right), (top, bottom) = _extents(self.points)
        return self._cell(((left + right) / 2, (top + bottom) / 2))

    def corners(self) -> tuple[Cell, Cell]:
        """Return the top left and bottom right of the tiles whose centres are within its bounds."""
        first, last = [], []
        for low, high in _extents([self._in_tiles(point) for point in self.points]):
            start, end = floor(low + 0.5), floor(high - 0.5)
            if start > end:
                start = end = floor((low + high) / 2)
            first.append(start)
            last.append(end)
        return first, last

    def is_drawn_rectangle(self) -> bool:
        """Return whether it is a rectangle with a size. A mere click makes one with none."""
        return self.form == "rectangle" and len(set(self.points)) > 1

    def fills_its_bounds(self) -> bool:
        """Return whether it is an upright rectangle, or a straight line along a row or a column."""
        points = [self._in_tiles(point) for point in self.points]
        (left, right), (top, bottom) = _extents(points)
        rectangle_corners = {(x, y) for x in (left, right) for y in (top, bottom)}
        if left == right or top == bottom:
            return True
        return (
            self.form not in ("ellipse", "capsule", "polyline") and set(points) == rectangle_corners
        )

    def _cell(self, point: Vector) -> Cell:
        return [floor(part) for part in self._in_tiles(point)]

    def _in_tiles(self, point: Vector) -> Vector:
        """Return a point of the outline in map coordinates, rotated, and measured in tiles."""
        turn, (across, down) = radians(self.rotation), point
        x = self.origin[0] + across * cos(turn) - down * sin(turn)
        y = self.origin[1] + across * sin(turn) + down * cos(turn)
        # Rounded, or a quarter turn could leave a point just short of a tile's edge.
        return round(x / self.tile_size[0], 9), round(y / self.tile_size[1], 9)


def rectangle_corners(left: float, top: float, width: float, height: float) -> list[Vector]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _extents(points: Sequence[Vector]) -> list[Vector]:
    """Return the least and the greatest value on each axis."""
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
