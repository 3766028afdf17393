"""Places on the two layers, and the distances between them."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.basics.directions import OFFSETS, direction_of

SURFACE, BURROW = 0, 1
LAYERS = ("surface", "burrow")
_APART = 4096
"""Metres by which `in_reach` sets the layers side by side, out of each other's range."""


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
        return (Place(x + across, y + down, layer) for across, down in disc(metres))


def distance(first: Place, second: Place) -> int:
    """Whole metres in a straight line, whatever the layers."""
    return round(math.hypot(first[0] - second[0], first[1] - second[1]))


def beside(first: Place, second: Place) -> bool:
    """On the same tile, or the next."""
    return first.layer == second.layer and distance(first, second) <= 1


@cache
def disc(metres: int) -> tuple[tuple[int, int], ...]:
    span = range(-metres, metres + 1)
    offsets = [(x, y) for y in span for x in span if round(math.hypot(x, y)) <= metres]
    return tuple(sorted(offsets, key=lambda offset: math.hypot(*offset)))


def in_reach(
    seekers: Sequence[Place], targets: Sequence[Place], reach: ArrayLike
) -> list[list[tuple[int, int]]]:
    """For each seeker, the (index, distance) of the targets in reach.

    `reach` is broadcast to a row for each seeker and a column for each target.
    """
    if not (seekers and targets):
        return [[]] * len(seekers)
    squares, limit = _squares(seekers, targets), np.asarray(reach, np.int32)
    near, columns = (squares <= limit * (limit + 1)).ravel().nonzero()[0], len(targets)
    metres = _whole_metres(squares.take(near))
    pairs = list(zip((near % columns).tolist(), metres.tolist(), strict=True))
    rows = near.searchsorted(np.arange(0, squares.size + 1, columns)).tolist()
    return [pairs[start:end] for start, end in pairwise(rows)]


def nearest_distances(
    seekers: Sequence[Place], groups: Sequence[Sequence[Place]]
) -> list[list[int]]:
    """From each seeker to the nearest place in the first group, in the first two, and so on.

    It is far out of range if there is none on the seeker's layer.
    """
    if not any(groups):
        return [[_APART] * len(groups)] * len(seekers)
    targets, starts = list[Place](), []
    for group in groups:
        starts.append(len(targets))
        targets += [*group, Place(-_APART, 0)]
    squares = np.minimum.reduceat(_squares(seekers, targets), starts, axis=1)
    metres: list[list[int]] = _whole_metres(np.minimum.accumulate(squares, axis=1)).tolist()
    return metres


def _whole_metres(squares: NDArray[np.int32]) -> NDArray[np.int32]:
    return (np.sqrt(squares) + 0.5).astype(np.int32)


def _squares(first: Sequence[Place], second: Sequence[Place]) -> NDArray[np.int32]:
    count, places = len(first), (*first, *second)
    x = np.array([place[0] + place[2] * _APART for place in places], np.int32)
    y = np.array([place[1] for place in places], np.int32)
    across, down = x[:count, None] - x[count:], y[:count, None] - y[count:]
    across *= across
    down *= down
    across += down
    return across
