"""The tiles that a straight line between two tile centres crosses."""

from array import array
from collections.abc import Sequence

from game.basics.grid import Place

Pairs = tuple[tuple[int, int], ...]


def line_offsets(width: int, across: int, down: int) -> tuple[Sequence[int], Pairs]:
    """The tiles crossed, and the pairs of tiles whose shared edge it only grazes.

    They are offsets into a grid that is stored row by row. The two ends are left out.
    """
    wide = abs(across) >= abs(down)
    length, rise = (abs(across), down) if wide else (abs(down), across)
    forward, aside = (across // (length or 1), width) if wide else (down // length * width, 1)
    crossed, grazed = [], []
    for along in range(1, length):
        off, remainder = divmod(2 * rise * along + length, 2 * length)
        offset = along * forward + off * aside
        if remainder:
            crossed.append(offset)
        else:
            grazed.append((offset, offset - aside))
    return array("i", crossed), tuple(grazed)


def line_tiles(start: Place, end: Place) -> list[Place]:
    """Each tile from the one after `start` to `end`, on the layer of `start`."""
    x, y, layer = start
    across, down = end.x - x, end.y - y
    length = max(abs(across), abs(down))
    return [
        Place(
            x + (2 * across * n + length) // (2 * length),
            y + (2 * down * n + length) // (2 * length),
            layer,
        )
        for n in range(1, length + 1)
    ]
