"""Turns grids of tiles into smooth fields of pixels."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

Field = NDArray[np.float32]


def cut(grid: NDArray[np.generic], tiles: Rect) -> NDArray[np.uint8]:
    """A rectangle of a `[y, x]` grid, as `[x, y]`, with 0 wherever it overhangs."""
    piece = np.zeros(tiles.size, np.uint8)
    part = tiles.clip(0, 0, grid.shape[1], grid.shape[0])
    if part:
        into = part.move(-tiles.x, -tiles.y)
        source = grid[part.top : part.bottom, part.left : part.right]
        piece[into.left : into.right, into.top : into.bottom] = source.T
    return piece


def smooth(grid: NDArray[np.generic], pixels: int, margin: int, blur: float) -> Field:
    """Blurs by a number of tiles, enlarges to `pixels` a tile, and trims off the margin."""
    across, down = (_weights(count, pixels, margin, blur) for count in grid.shape)
    # Unlike `@`, this starts no threads, which cost far more than they save at this size.
    half = np.einsum("xi,ij->xj", across, grid.astype(np.float32))
    field: Field = np.einsum("xj,jy->xy", half, np.ascontiguousarray(down.T))
    return field


def scatter(tiles: Rect, salt: int) -> Field:
    """A number from 0 to 1 for each tile, which depends only on where the tile is."""
    x, y = np.arange(tiles.left, tiles.right)[:, None], np.arange(tiles.top, tiles.bottom)
    mixed = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    field: Field = ((mixed ^ mixed >> 16) % 1024 / 1024).astype(np.float32)
    return field


@lru_cache(maxsize=32)
def _weights(count: int, pixels: int, margin: int, blur: float) -> Field:
    samples = (np.arange((count - 2 * margin) * pixels) + 0.5) / pixels + margin
    weights = np.exp(-0.5 * ((samples[:, None] - np.arange(count) - 0.5) / blur) ** 2)
    weights[weights < 1e-4] = 0
    field: Field = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return field
