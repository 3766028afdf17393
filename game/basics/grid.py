"""Places on the two layers, and the distances between them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.basics.directions import OFFSETS, direction_of

SURFACE, BURROW = 0, 1
LAYERS = ("surface", "burrow")


class Place(NamedTuple):
    x: int
    y: int
    layer: int = SURFACE

    def step(self, direction: str | None, tiles: int = 1) -> "Place":
        """No direction means the same tile."""
        if direction is None:
            return self
        across, down = OFFSETS[direction]
        x, y, layer = self
        return Place(x + across * tiles, y + down * tiles, layer)

    def away(self, direction: str | None, metres: int) -> "Place":
        """Like `step`, but a diagonal is measured in metres, not tiles."""
        diagonal = direction is not None and all(OFFSETS[direction])
        return self.step(direction, round(metres / math.sqrt(2)) if diagonal else metres)

    def flipped(self) -> "Place":
        """The tile straight above or below."""
        return Place(self.x, self.y, 1 - self.layer)

    def towards(self, other: "Place") -> str | None:
        return direction_of(other[0] - self[0], other[1] - self[1])

    def around(self, metres: int = 1) -> Iterator["Place"]:
        """This tile and all within range of it, nearest first. One metre is the eight beside it."""
        x, y, layer = self
        return (Place(x + across, y + down, layer) for across, down in disc_offsets(metres))


def distance(first: Place, second: Place) -> int:
    """Whole metres in a straight line, whatever the layers."""
    return round(math.hypot(first[0] - second[0], first[1] - second[1]))


def beside(first: Place, second: Place) -> bool:
    """On the same tile, or the next."""
    return first.layer == second.layer and distance(first, second) <= 1


@cache
def disc_offsets(metres: int) -> tuple[tuple[int, int], ...]:
    span = range(-metres, metres + 1)
    offsets = [(x, y) for y in span for x in span if round(math.hypot(x, y)) <= metres]
    return tuple(sorted(offsets, key=lambda offset: math.hypot(*offset)))
