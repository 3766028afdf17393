"""Draws the plants, stones, bushes, walls and fences of a chunk, from back to front."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.screen.land import walls
from game.screen.land.chunk import MARGIN_TILES, Chunk
from game.screen.land.smoothing import Codes, cloud_noise, tile_noise
from game.screen.land.styles import VARIANTS, Style, Styles

FLAT, SHADOWS, STANDING = range(3)
_JOINS = ((1, 0), (0, 1), (1, 1), (-1, 1))
_SIZES = (0.84, 1.0)
_BUSH_SIZES = (0.7, 0.86, 1.0)
"""The joins between bushes take the first two, and bushes the last two."""
_SPOTS = ((0.27, 0.3), (0.73, 0.72), (0.75, 0.25), (0.25, 0.75))
"""Where the pictures of one tile stand before they are shifted, so that they do not clump."""


class Stamp(NamedTuple):
    """One image to draw. Places are in tiles, from the corner of the chunk's margin."""

    layer: int
    depth: float
    x: float
    y: float
    image: Surface


def draw_ground_sprites(image: Surface, styles: Styles, chunk: Chunk) -> None:
    around, tile = chunk.with_margin, chunk.tile
    chances = np.dstack([tile_noise(around, salt) for salt in range(3, 8)]).tolist()
    patches = cloud_noise(around, 1, 12, 0).tolist()
    stamps: list[Stamp] = []
    # No sprite reaches in from the outermost tiles, but for the joins of a bush.
    last = len(chunk.codes) - 1
    for x, y in np.argwhere(chunk.codes).tolist():
        style, dice = styles.by_code[chunk.codes.item(x, y)], chances[x][y]
        form = style.painting.form
        if form == "bush":
            stamps += _bush(styles, chunk, x, y, dice)
        elif not (0 < x < last and 0 < y < last) or form == "tree":
            continue
        elif form in ("scatter", "tufts"):
            stamps += _scattered(styles, style, chunk, x, y, dice)
        elif form == "tile":
            stamps.append(_square(styles, chunk, x, y, dice))
        else:
            parts = walls.wall_parts if form == "wall" else walls.fence_parts
            stamps += [
                Stamp(SHADOWS if is_shadow else STANDING, y + 0.5, x + 0.5, y + 0.5, part)
                for part, is_shadow in parts(styles, chunk, x, y, int(dice[0] * VARIANTS))
            ]
        chance = style.painting.accent_count / 25 * max(patches[x][y], 0.03)
        if style.accents and dice[4] < chance:
            accent = styles.image(style.accents[int(dice[1] * VARIANTS)], tile, dice[2] < 0.5)
            stamps.append(Stamp(STANDING, y + 1.3, x + 0.3 + 0.4 * dice[0], y + 0.5, accent))
    stamps.sort(key=lambda stamp: stamp[:3])
    # Rounded down before the chunk's corner is taken off, so that two chunks agree on a pixel.
    corner = MARGIN_TILES * tile
    image.fblits(
        (
            sprite,
            (
                int(x * tile + 1000.01) - 1000 - corner - sprite.width // 2,
                int(y * tile + 1000.01) - 1000 - corner - sprite.height // 2,
            ),
        )
        for _, _, x, y, sprite in stamps
    )


def _scattered(
    styles: Styles, style: Style, chunk: Chunk, x: int, y: int, dice: list[float]
) -> Iterator[Stamp]:
    is_tuft = style.painting.form == "tufts"
    count = int(style.painting.count / 100 + dice[3])
    for index in range(count):
        # The later digits of each number serve as fresh dice.
        pick, across, down = ((value * 7**index) % 1 for value in dice[:3])
        left, top = _SPOTS[index] if count > 1 else (0.5, 0.5)
        reach = 0.56 if count > 1 else 0.8
        left, top = x + left + (across - 0.5) * reach, y + top + (down - 0.5) * reach
        size = round(chunk.tile * style.width * _SIZES[int(pick * 12) % 2 if is_tuft else 1])
        picture, flipped = style.pictures[int(pick * VARIANTS)], int(pick * 6) % 2 == 1
        sprite = styles.image(picture, size, flipped, chunk.weather.lean * is_tuft)
        yield Stamp(STANDING if is_tuft else FLAT, top, left, top - 0.17 * is_tuft, sprite)


def _bush(styles: Styles, chunk: Chunk, x: int, y: int, dice: list[float]) -> Iterator[Stamp]:
    """Yield a bush and its shadow, and more that fill the gaps to its neighbours."""
    style, (east, south) = styles.by_code[chunk.codes.item(x, y)], chunk.weather.shadow
    for index, (across, down) in enumerate([(0, 0), *_join_offsets(chunk.codes, x, y)]):
        pick, aside, along = ((value * 7 ** (across + 2 * down + 1)) % 1 for value in dice[:3])
        left = x + 0.5 + across / 2 + (aside - 0.5) * 0.42
        top = y + 0.5 + down / 2 + (along - 0.5) * 0.36
        size = round(chunk.tile * style.width)
        sprite = styles.image(style.pictures[int(pick * VARIANTS)], size, False)
        scale = _BUSH_SIZES[int(pick * 24) % 2 + (not index)]
        sprite = styles.shrunk(sprite, round(size * scale)) if scale < 1 else sprite
        yield Stamp(SHADOWS, top, left + east, top + south, styles.shadow(sprite, 0.8))
        yield Stamp(STANDING, top + 0.2, left, top - 0.12, sprite)


def _square(styles: Styles, chunk: Chunk, x: int, y: int, dice: list[float]) -> Stamp:
    code = chunk.codes.item(x, y)
    style, terrain = styles.by_code[code], styles.terrains[code]
    picture = style.pictures[int(dice[0] * VARIANTS)]
    sprite = styles.image(picture, round(chunk.tile * style.width), False)
    alike = chunk.codes[x - 1 : x + 2, y - 1 : y + 2] == code
    if terrain.lines_up and alike[1].sum() > alike[:, 1].sum():
        sprite = pygame.transform.rotate(sprite, 90)
    # Nothing that grows in front of a hole may hide it.
    depth = y + (2.5 if terrain.mouth else 0.5)
    layer = FLAT if style.width == 1 and not terrain.opaque else STANDING
    return Stamp(layer, depth, x + 0.5, y + 0.5 - (style.width - 1) * 0.3, sprite)


def _join_offsets(codes: Codes, x: int, y: int) -> list[tuple[int, int]]:
    """Return the offsets to the neighbours that a bush joins, so that a hedge looks unbroken."""
    inside = Rect((0, 0), codes.shape)

    def is_same(across: int, down: int) -> bool:
        there = (x + across, y + down)
        return inside.collidepoint(there) and codes.item(there) == codes.item(x, y)

    return [
        (across, down)
        for across, down in _JOINS
        if is_same(across, down)
        and not (across and down and (is_same(across, 0) or is_same(0, down)))
    ]
