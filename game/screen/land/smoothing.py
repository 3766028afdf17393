"""Turns grids of tiles into smooth fields of pixels."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

Field = NDArray[np.float32]
Codes = NDArray[np.uint8]
"""The terrain codes of a rectangle of tiles, indexed `[x, y]`."""
NOISE_PERIOD = 384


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
    """Blur a grid by `blur` tiles, enlarge it to `pixels` a tile, and trim off the margin.

    There are samples on both edges, as `smoothscale` expects, so that two pieces meet with no seam.
    """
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


def cloud_noise(tiles: Rect, pixels: int, wavelength: int, salt: int) -> Field:
    """Return uneven noise from about -1 to 1 over these tiles, sampled as `smooth` does.

    `wavelength` is the size of its largest features, in samples.
    """
    texture = _cloud_texture(wavelength)
    x, y = (
        (tiles.x * pixels + salt * 97) % NOISE_PERIOD,
        (tiles.y * pixels + salt * 61) % NOISE_PERIOD,
    )
    piece = texture[x : x + tiles.w * pixels + 1, y : y + tiles.h * pixels + 1]
    if piece.shape == (tiles.w * pixels + 1, tiles.h * pixels + 1):
        return piece
    columns, rows = np.arange(tiles.w * pixels + 1) + x, np.arange(tiles.h * pixels + 1) + y
    field: Field = texture.take(columns, 0, mode="wrap").take(rows, 1, mode="wrap")
    return field


def smoothstep(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = share * share * (3 - 2 * share)
    return eased


def mix(colours: Field, colour: Sequence[float], share: Field) -> None:
    """Move `colours`, indexed `[channel, x, y]`, towards one colour by a share for each sample."""
    colours += (np.array(colour, np.float32)[:, None, None] - colours) * share


@lru_cache(maxsize=8)
def _cloud_texture(wavelength: int) -> Field:
    """Return a square of noise that repeats with no seam."""
    white = tile_noise(Rect(0, 0, NOISE_PERIOD, NOISE_PERIOD), wavelength) - 0.5
    frequency = np.hypot(np.fft.fftfreq(NOISE_PERIOD)[:, None], np.fft.rfftfreq(NOISE_PERIOD))
    texture = np.fft.irfft2(np.fft.rfft2(white) / (1 + (frequency * wavelength) ** 2.4))
    field: Field = ((texture - texture.mean()) / (2 * texture.std())).astype(np.float32)
    return field.clip(-1, 1)


@lru_cache(maxsize=32)
def _blur_weights(count: int, pixels: int, margin: int, blur: float) -> Field:
    """Return the Gaussian weight of each tile for each output pixel, along one axis."""
    samples = np.arange((count - 2 * margin) * pixels + 1) / pixels + margin
    weights = np.exp(-0.5 * ((samples[:, None] - np.arange(count) - 0.5) / blur) ** 2)
    weights[weights < 1e-4] = 0
    field: Field = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return field
