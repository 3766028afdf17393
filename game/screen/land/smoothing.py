"""Turns grids of tiles into smooth fields of pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

Field = NDArray[np.float32]


def crop_grid(grid: NDArray[np.generic], tiles: Rect) -> NDArray[np.uint8]:
    """Return a rectangle of a `[y, x]` grid, indexed `[x, y]`, with 0 outside the grid."""
    piece = np.zeros(tiles.size, np.uint8)
    part = tiles.clip(0, 0, grid.shape[1], grid.shape[0])
    if part:
        into = part.move(-tiles.x, -tiles.y)
        source = grid[part.top : part.bottom, part.left : part.right]
        piece[into.left : into.right, into.top : into.bottom] = source.T
    return piece


def smooth(grid: NDArray[np.generic], pixels: int, margin: int, blur: float) -> Field:
    """Blur a grid by `blur` tiles, enlarge it to `pixels` a tile, and trim off the margin."""
    across, down = (_blur_weights(count, pixels, margin, blur) for count in grid.shape)
    # Unlike `@`, this starts no threads, which cost far more than they save at this size.
    half = np.einsum("xi,ij->xj", across, grid.astype(np.float32))
    field: Field = np.einsum("xj,jy->xy", half, np.ascontiguousarray(down.T))
    return field


def tile_noise(tiles: Rect, salt: int) -> Field:
    """Return a pseudo-random number from 0 to 1 for each tile, fixed by its position and `salt`."""
    x, y = np.arange(tiles.left, tiles.right)[:, None], np.arange(tiles.top, tiles.bottom)
    mixed = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    field: Field = ((mixed ^ mixed >> 16) % 1024 / 1024).astype(np.float32)
    return field


@lru_cache(maxsize=32)
def _blur_weights(count: int, pixels: int, margin: int, blur: float) -> Field:
    """Return the Gaussian weight of each tile for each output pixel, along one axis."""
    samples = (np.arange((count - 2 * margin) * pixels) + 0.5) / pixels + margin
    weights = np.exp(-0.5 * ((samples[:, None] - np.arange(count) - 0.5) / blur) ** 2)
    weights[weights < 1e-4] = 0
    field: Field = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return field
