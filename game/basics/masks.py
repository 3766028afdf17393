"""Sets of tiles: those that lie before an eye, and growing a set outwards."""

from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.basics.directions import OFFSETS, cosine_threshold
from game.basics.grid import Place

Scalar = TypeVar("Scalar", bound=np.generic)


def sector_mask(
    window: tuple[slice, slice], eye: Place, metres: int, facing: str = "n", angle: int = 360
) -> NDArray[np.bool_]:
    """The tiles of a window that are in range and `in_front`, by `[y, x]`."""
    (rows, columns), (x, y, _) = window, eye
    radius = max(y - rows.start, rows.stop - y, x - columns.start, columns.stop - x)
    whole, top, left = _sector(radius, metres, facing, angle), y - radius, x - radius
    return whole[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left]


@lru_cache(maxsize=64)
def _sector(radius: int, metres: int, facing: str, angle: int) -> NDArray[np.bool_]:
    (x, y), (down, across) = OFFSETS[facing], np.indices((2 * radius + 1,) * 2) - radius
    squares = across * across + down * down
    cosines = (x * across + y * down) / np.sqrt((x * x + y * y) * np.maximum(squares, 1))
    ahead = (cosines >= cosine_threshold(angle / 2)) | (squares == 0)
    mask: NDArray[np.bool_] = ahead & (np.sqrt(squares) < metres + 0.5)
    return mask


def dilate_layers(mask: NDArray[np.bool_], tiles: int) -> NDArray[np.bool_]:
    """The tiles, by `[layer, y, x]`, that are within a few of any in the mask."""
    return ~minimum_filter(~mask, tiles)


def minimum_filter(values: NDArray[Scalar], tiles: int) -> NDArray[Scalar]:
    """For each tile, by `[layer, y, x]`, the least of the values in a square round it."""
    for _ in range(tiles):
        for axes in ((0, 1, 2), (0, 2, 1)):
            before, values = values.transpose(axes), values.copy()
            after = values.transpose(axes)
            np.minimum(after[:, 1:], before[:, :-1], out=after[:, 1:])
            np.minimum(after[:, :-1], before[:, 1:], out=after[:, :-1])
    return values
