"""Growing a set of tiles outwards."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Scalar = TypeVar("Scalar", bound=np.generic)


def spread(mask: NDArray[np.bool_], tiles: int) -> NDArray[np.bool_]:
    """The tiles, by `[layer, y, x]`, that are within a few of any in the mask."""
    return ~least_nearby(~mask, tiles)


def least_nearby(values: NDArray[Scalar], tiles: int) -> NDArray[Scalar]:
    """For each tile, by `[layer, y, x]`, the least of the values in a square round it."""
    for _ in range(tiles):
        for axes in ((0, 1, 2), (0, 2, 1)):
            before, values = values.transpose(axes), values.copy()
            after = values.transpose(axes)
            np.minimum(after[:, 1:], before[:, :-1], out=after[:, 1:])
            np.minimum(after[:, :-1], before[:, 1:], out=after[:, :-1])
    return values
