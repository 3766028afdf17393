"""Boolean arrays of tiles: the sector in front of an eye, and growing a set of tiles outwards."""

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
    """Return a `[y, x]` mask of the window's tiles that are in range and inside the view angle."""
    (rows, columns), (x, y, _) = window, eye
    radius = max(y - rows.start, rows.stop - y, x - columns.start, columns.stop - x)
    whole, top, left = _centred_sector(radius, metres, facing, angle), y - radius, x - radius
    return whole[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left]


@lru_cache(maxsize=64)
def _centred_sector(radius: int, metres: int, facing: str, angle: int) -> NDArray[np.bool_]:
    """Return the sector as a square mask that has the eye in its middle."""
    (x, y), (dy, dx) = OFFSETS[facing], np.indices((2 * radius + 1,) * 2) - radius
    squares = dx * dx + dy * dy
    cosines = (x * dx + y * dy) / np.sqrt((x * x + y * y) * np.maximum(squares, 1))
    ahead = (cosines >= cosine_threshold(angle / 2)) | (squares == 0)
    mask: NDArray[np.bool_] = ahead & (np.sqrt(squares) < metres + 0.5)
    return mask


def dilate_layers(mask: NDArray[np.bool_], tiles: int) -> NDArray[np.bool_]:
    """Return a `[layer, y, x]` mask grown by some tiles in all eight directions, layer by layer."""
    return ~minimum_filter(~mask, tiles)


def minimum_filter(values: NDArray[Scalar], tiles: int) -> NDArray[Scalar]:
    """Return, for each `[layer, y, x]`, the lowest value within `tiles` of it, in a square."""
    for _ in range(tiles):
        for axes in ((0, 1, 2), (0, 2, 1)):
            before, values = values.transpose(axes), values.copy()
            after = values.transpose(axes)
            np.minimum(after[:, 1:], before[:, :-1], out=after[:, 1:])
            np.minimum(after[:, :-1], before[:, 1:], out=after[:, :-1])
    return values
