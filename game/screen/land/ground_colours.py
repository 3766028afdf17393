"""Blends the colours of the surface, with its banks and furrows, and its edge on the blank page."""

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from game.basics.chart import UNKNOWN
from game.content.paintings import Painting
from game.screen.drawing.palette import Colour
from game.screen.land.chunk import MARGIN_TILES, SAMPLES_PER_TILE, Chunk
from game.screen.land.smoothing import NOISE_PERIOD, Field, cloud_noise, mix, smooth, smoothstep
from game.screen.land.styles import Styles

_BANK, _WET_BANK, _FOAM, _SNOW = (158, 134, 88), (84, 72, 54), (222, 240, 236), (238, 243, 250)
_MOTTLE = np.array([40, 28, 2], np.float32)[:, None, None]
"""Light patches are warmer, and dark ones cooler."""
_HATCH_LINES = 76
"""A whole number in each period of the noise, so that the page repeats with it."""
_UNDERLAY_SHARE = 0.04
"""The weight of a terrain with no edge. It shows only where nothing else is known near by."""


def spread(mask: NDArray[np.generic], blur: float = 0.5) -> Field:
    """Return a chunk's grid of tiles as a smooth field of samples."""
    return smooth(mask, SAMPLES_PER_TILE, MARGIN_TILES, blur)


def noise(chunk: Chunk, wavelength: int, salt: int) -> Field:
    return cloud_noise(chunk.tiles, SAMPLES_PER_TILE, wavelength, salt)


def surface_colours(styles: Styles, chunk: Chunk) -> Field:
    """Return a chunk's background, indexed `[channel, x, y]`."""
    patches = noise(chunk, 110, 0)
    colours = _land_colours(styles, chunk, patches)
    if chunk.weather.snow:
        mix(colours, _SNOW, 0.4 + 0.22 * smoothstep(noise(chunk, 60, 4), -0.8, 0.8))
    _paint_water(colours, styles, chunk, patches)
    if not chunk.codes.all():
        # Like a wash of paint: thin towards its edge, and darker where it dried.
        known = spread(chunk.codes != UNKNOWN, 0.62) * (1 + 0.5 * noise(chunk, 30, 5))
        outer, inner = smoothstep(known, 0.05, 0.07), smoothstep(known, 0.2, 0.24)
        colours *= 1 - 0.5 * inner * (1 - inner)
        cover = 0.24 * outer + inner * (0.5 + 0.26 * smoothstep(known, 0.24, 0.55))
        paper = page_colours(chunk.tiles, chunk.weather.page)
        colours = paper + (colours - paper) * cover
    return colours


def page_colours(tiles: Rect, colour: Colour) -> Field:
    """Return the blank page, with patches of pencil hatching so that it is not taken for sand."""
    patches, hatched = (cloud_noise(tiles, SAMPLES_PER_TILE, size, 6) for size in (110, 30))
    steps = np.arange(len(patches), dtype=np.float32)
    diagonals = np.add.outer(steps, steps) + (tiles.x + tiles.y) * SAMPLES_PER_TILE + 3 * patches
    lines = np.sin(diagonals * (2 * np.pi * _HATCH_LINES / NOISE_PERIOD)).clip(0)
    shade = 1 + 0.015 * patches - 0.13 * lines * smoothstep(hatched, -0.6, 0.9)
    colours: Field = np.multiply.outer(np.array(colour, np.float32), shade)
    return colours


def _land_colours(styles: Styles, chunk: Chunk, patches: Field) -> Field:
    """Return the colour of whichever terrain is nearest, with uneven borders."""
    # Soft steps, like layers of paint.
    blotches = 0.55 * patches + 0.22 * np.tanh(9 * noise(chunk, 60, 1)) + 0.12 * noise(chunk, 12, 2)
    colours, total = np.zeros((3, *patches.shape), np.float32), np.full_like(patches, 1e-36)
    for code in np.unique(chunk.codes[chunk.codes != UNKNOWN]).tolist():
        painting = styles.by_code[code].painting
        is_underlay = painting.edge == "none" or styles.wet[code]
        share = spread(chunk.codes == code, 0.5 if is_underlay else 0.56) + 1e-5
        share *= _UNDERLAY_SHARE if is_underlay else 1
        share *= 1 + (0.3 if painting.edge == "crisp" else 0.55) * noise(chunk, 30, code)
        weight = share * share
        weight *= weight
        colour = styles.colours[code][:, None, None] + blotches * painting.mottle / 100 * _MOTTLE
        if painting.stripes:
            colour *= _stripes(chunk, painting, patches)
        weight *= weight if painting.edge != "crisp" else weight * np.minimum(weight * 30, 3)
        colours += colour * weight
        total += weight
    return colours / total


def _stripes(chunk: Chunk, painting: Painting, patches: Field) -> Field:
    """Return the brightness of furrows from west to east, or of swells if the edge is not crisp."""
    rows = chunk.tiles.y + np.arange(patches.shape[1], dtype=np.float32) / SAMPLES_PER_TILE
    width, is_crisp = painting.stripe_width, painting.edge == "crisp"
    waver, sharpness = (0.05, width / 40) if is_crisp else (width / 600, 1.5)
    wave = np.sin((rows + waver * patches) * (200 * np.pi / width))
    field: Field = 1 + np.tanh(wave * sharpness) * painting.stripes / 300
    return field


def _paint_water(colours: Field, styles: Styles, chunk: Chunk, patches: Field) -> None:
    """Paint the water over the land, sunk between its banks."""
    water = styles.wet[chunk.codes]
    if not water.any():
        return
    # Water that runs into the unknown has no bank there.
    wet = spread(water, 0.55)
    depth = wet / (spread(chunk.codes != UNKNOWN, 0.55) + 1e-4) * (1 + 0.2 * noise(chunk, 30, 3))
    own = np.stack([spread(styles.colours[chunk.codes, part] * water, 0.55) for part in range(3)])
    own = own / (wet + 1e-5) + 9 * patches
    own *= 1.12 - 0.17 * smoothstep(depth, 0.45, 1)
    # The north bank faces the viewer, and shades the water below it.
    slope = smoothstep(np.gradient(depth, axis=1), 0, 0.03)
    own *= 1 - 0.3 * slope * (1 - smoothstep(depth, 0.5, 0.62))
    mix(own, _FOAM, 0.7 * (1 - slope) * (1 - smoothstep(depth, 0.42, 0.5)))
    mix(colours, _BANK, 0.6 * smoothstep(depth, 0.17, 0.25))
    mix(colours, _WET_BANK, 0.8 * smoothstep(depth + 0.09 * slope, 0.32, 0.37))
    colours += (own - colours) * smoothstep(depth, 0.38, 0.42)
