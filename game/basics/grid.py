"""Places on the two layers, and the distances between them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.basics.directions import OFFSETS, direction_of

SURFACE, BURROW = 0, 1
LAYERS = ("surface", "burrow")


class Place(NamedTuple):
    """A tile on one layer. A tile is one metre wide."""

    x: int
    y: int
    layer: int = SURFACE

    def step(self, direction: str | None, tiles: int = 1) -> "Place":
        """Return the place some tiles away in a direction, or this place for no direction."""
        if direction is None:
            return self
        dx, dy = OFFSETS[direction]
        x, y, layer = self
        return Place(x + dx * tiles, y + dy * tiles, layer)

    def away(self, direction: str | None, metres: int) -> "Place":
        """Return the place some metres away in a direction. A diagonal tile is over a metre."""
        diagonal = direction is not None and all(OFFSETS[direction])
        return self.step(direction, round(metres / math.sqrt(2)) if diagonal else metres)

    def flipped(self) -> "Place":
        """Return the tile straight above or below, on the other layer."""
        return Place(self.x, self.y, 1 - self.layer)

    def towards(self, other: "Place") -> str | None:
        """Return the direction of another place, or None if it has the same x and y."""
        return direction_of(other[0] - self[0], other[1] - self[1])

    def around(self, metres: int = 1) -> Iterator["Place"]:
        """Yield this tile and all within range of it, nearest first.

        A range of one metre gives this tile and its eight neighbours. Some may be off the map.
        """
        x, y, layer = self
        return (Place(x + dx, y + dy, layer) for dx, dy in disc_offsets(metres))


def distance(first: Place, second: Place) -> int:
    """Return the straight-line distance, rounded to whole metres. Layers are ignored."""
    return round(math.hypot(first[0] - second[0], first[1] - second[1]))


def beside(first: Place, second: Place) -> bool:
    """Return whether two places are the same tile, or neighbours on one layer."""
    return first.layer == second.layer and distance(first, second) <= 1


@cache
def disc_offsets(metres: int) -> tuple[tuple[int, int], ...]:
    """Return the `(dx, dy)` of every tile within range of the origin, nearest first."""
    span = range(-metres, metres + 1)
    offsets = [(x, y) for y in span for x in span if round(math.hypot(x, y)) <= metres]
    return tuple(sorted(offsets, key=lambda offset: math.hypot(*offset)))
