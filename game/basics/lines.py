"""The tiles that a straight line between two tile centres crosses."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.basics.grid import Place


class Line(NamedTuple):
    """Offsets into a grid that is stored row by row. The two ends are left out."""

    crossed: tuple[int, ...]
    grazed: tuple[tuple[int, int], ...]
    """Pairs of tiles whose shared edge the line passes along."""
    corners: tuple[tuple[int, int], ...]
    """Pairs of tiles that touch at a corner, and would seal the way if both were solid."""


@lru_cache(maxsize=16384)
def line(across: int, down: int, width: int) -> Line:
    length = max(abs(across), abs(down))
    if not length:
        return Line((), (), ())
    # The same line twice, with halves rounded up and then down.
    sides = [
        [
            ((2 * across * n + bias) // (2 * length), (2 * down * n + bias) // (2 * length))
            for n in range(length + 1)
        ]
        for bias in (length, length - 1)
    ]
    upper, lower = ([y * width + x for x, y in side[1:-1]] for side in sides)
    pairs = list(zip(upper, lower, strict=True))
    corners = {
        (y * width + next_x, next_y * width + x)
        for side in sides
        for (x, y), (next_x, next_y) in pairwise(side)
        if x != next_x and y != next_y
    }
    return Line(
        tuple(first for first, second in pairs if first == second),
        tuple(pair for pair in pairs if pair[0] != pair[1]),
        tuple(sorted(corners)),
    )


def walk(start: Place, end: Place) -> list[Place]:
    """Each tile from the one after `start` to `end`, on the layer of `start`."""
    across, down = end.x - start.x, end.y - start.y
    length = max(abs(across), abs(down))
    return [
        Place(
            start.x + (2 * across * n + length) // (2 * length),
            start.y + (2 * down * n + length) // (2 * length),
            start.layer,
        )
        for n in range(1, length + 1)
    ]
