"""The tiles that a straight line between two tile centres crosses."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from game.basics.grid import Place

OffsetPairs = tuple[tuple[int, int], ...]


def line_offsets(width: int, dx: int, dy: int) -> tuple[Sequence[int], OffsetPairs]:
    """Return the tiles that a line crosses, and the pairs of tiles whose shared edge it grazes.

    Each is an index offset from the start, in a grid of this width that is stored row by row. The
    two ends are left out.
    """
    mostly_horizontal = abs(dx) >= abs(dy)
    length, rise = (abs(dx), dy) if mostly_horizontal else (abs(dy), dx)
    main_stride, side_stride = (
        (dx // (length or 1), width) if mostly_horizontal else (dy // length * width, 1)
    )
    crossed, grazed = [], []
    for along in range(1, length):
        sideways, remainder = divmod(2 * rise * along + length, 2 * length)
        offset = along * main_stride + sideways * side_stride
        if remainder:
            crossed.append(offset)
        else:
            grazed.append((offset, offset - side_stride))
    return array("i", crossed), tuple(grazed)


@lru_cache(maxsize=2)
def cached_line_offsets(width: int) -> Callable[[int, int], tuple[Sequence[int], OffsetPairs]]:
    """Return `line_offsets` for one width, with a cache that all maps of that width share."""
    return cache(partial(line_offsets, width))


def line_tiles(start: Place, end: Place) -> list[Place]:
    """Return each tile on the line from the one after `start` to `end`, on `start`'s layer."""
    x, y, layer = start
    return [Place(x + dx, y + dy, layer) for dx, dy in line_steps(end[0] - x, end[1] - y)]


@lru_cache(maxsize=2048)
def line_steps(dx: int, dy: int) -> OffsetPairs:
    """Return the offset from its start of each of the `line_tiles` of a line."""
    length = max(abs(dx), abs(dy))
    return tuple(
        ((2 * dx * n + length) // (2 * length), (2 * dy * n + length) // (2 * length))
        for n in range(1, length + 1)
    )
