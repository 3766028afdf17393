"""Places on the two layers, and the distances between them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import hypot, sqrt
from typing import NamedTuple

from game.basics.directions import OFFSETS, direction_of

SURFACE, BURROW = 0, 1
LAYERS = ("surface", "burrow")
_SMALL_METRES = 2
_new_tuple = tuple.__new__
"""Makes a `Place` in half the time that its own constructor takes."""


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
        return _new_tuple(Place, (x + dx * tiles, y + dy * tiles, layer))

    def away(self, direction: str | None, metres: int) -> "Place":
        """Return the place some metres away in a direction. A diagonal tile is over a metre."""
        diagonal = direction is not None and all(OFFSETS[direction])
        return self.step(direction, round(metres / sqrt(2)) if diagonal else metres)

    def flipped(self) -> "Place":
        """Return the tile straight above or below, on the other layer."""
        return _new_tuple(Place, (self[0], self[1], 1 - self[2]))

    def towards(self, other: "Place") -> str | None:
        """Return the direction of another place, or None if it has the same x and y."""
        return direction_of(other[0] - self[0], other[1] - self[1])

    def around(self, metres: int = 1) -> Iterable["Place"]:
        """Return this tile and all within range of it, nearest first.

        A range of one metre gives this tile and its eight neighbours. Some may be off the map.
        """
        return _small_disc(self, metres) if metres <= _SMALL_METRES else _disc(self, metres)


def _disc(centre: Place, metres: int) -> Iterator[Place]:
    x, y, layer = centre
    return (_new_tuple(Place, (x + dx, y + dy, layer)) for dx, dy in disc_offsets(metres))


@lru_cache(maxsize=1024)
def _small_disc(centre: Place, metres: int) -> tuple[Place, ...]:
    return tuple(_disc(centre, metres))


def distance(first: Place, second: Place) -> int:
    """Return the straight-line distance, rounded to whole metres. Layers are ignored."""
    # This is quicker than `round`, and no root of a whole number ends in a half.
    return int(hypot(first[0] - second[0], first[1] - second[1]) + 0.5)


def beside(first: Place, second: Place) -> bool:
    """Return whether two places are the same tile, or neighbours on one layer."""
    (x, y, layer), (other_x, other_y, other_layer) = first, second
    return layer == other_layer and -1 <= x - other_x <= 1 and -1 <= y - other_y <= 1


@cache
def disc_offsets(metres: int) -> tuple[tuple[int, int], ...]:
    """Return the `(dx, dy)` of every tile within range of the origin, nearest first."""
    span = range(-metres, metres + 1)
    offsets = [(x, y) for y in span for x in span if round(hypot(x, y)) <= metres]
    return tuple(sorted(offsets, key=lambda offset: hypot(*offset)))
