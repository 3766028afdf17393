"""Finds the buildings in the known terrain, and makes their roofs."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import SRCALPHA, Color, Rect, Surface, Vector2

from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.grid import Place
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.palette import INK
from game.screen.land.camera import Camera
from game.screen.land.smoothing import Codes, crop_grid
from game.screen.land.styles import Styles
from game.screen.land.walls import WALL_RISE, WALL_SIDE

MAX_BUILDING_TILES = 16
"""Anything longer than this gets no roof."""
MIN_DEPTH_TILES = 3
"""A building of which only one wall is known is taken to be this deep."""
_SLOPE_WASHES = ((255, 240, 200, 28), (255, 240, 200, 60), (30, 24, 50, 85), (30, 24, 50, 25))
"""For the west, north, east and south."""


class Roof(NamedTuple):
    image: Surface
    area: Rect
    doorways: list[Place]
    """The known gaps in its walls."""


def roofs_in_view(styles: Styles, view: View, camera: Camera) -> Iterator[Roof]:
    """Yield the roof of each building on screen, unless the leader is in it."""
    tiles = camera.visible_tiles().inflate(2 * MAX_BUILDING_TILES, 2 * MAX_BUILDING_TILES)
    codes, tile = crop_grid(view.chart.array()[camera.layer], tiles), camera.tile
    for box, colour in buildings(styles, codes):
        doorways = [Place(tiles.x + x, tiles.y + y) for x, y in _doorways(styles, codes, box)]
        box.move_ip(tiles.topleft)
        if box.colliderect(camera.visible_tiles()) and not box.collidepoint(view.me.place[:2]):
            eaves = tile // 6
            size = (box.w * tile + 2 * eaves, round((box.h - WALL_SIDE + WALL_RISE + 0.1) * tile))
            corner = Vector2(box.topleft) * tile - camera.corner - (eaves, (WALL_RISE + 0.1) * tile)
            yield Roof(_roof_image(size, tile, colour), Rect(corner, size), doorways)


def buildings(styles: Styles, codes: Codes) -> Iterator[tuple[Rect, str]]:
    """Yield the tiles and the roof's colour of each group of terrain that has a `roof`."""
    roofs = [style.painting.roof for style in styles.by_code]
    left = set(map(tuple, np.argwhere(np.array(roofs, bool)[codes]).tolist()))
    walls, whole = styles.having("wall")[codes], Rect((0, 0), codes.shape)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for x, y in group:
            # Two tiles, to get past a door.
            near = {(x + across, y + down) for across in range(-2, 3) for down in range(-2, 3)}
            group += sorted(near & left)
            left -= near
        parts = [Rect(spot, (1, 1)) for spot in group]
        # A floor's roof rests on the walls round it.
        parts += [
            Rect(x + across, y + down, 1, 1)
            for x, y in group
            for across, down in ((0, -1), (1, 0), (0, 1), (-1, 0))
            if whole.collidepoint(x + across, y + down)
            if walls[x + across, y + down] and not walls[x, y]
        ]
        box = _deepened(parts[0].unionall(parts), codes)
        has_walls = walls[box.left : box.right, box.top : box.bottom].any()
        if has_walls and min(box.size) > 1 and max(box.size) <= MAX_BUILDING_TILES:
            yield box, str(roofs[codes.item(group[0])])


def _doorways(styles: Styles, codes: Codes, box: Rect) -> list[tuple[int, int]]:
    """Return the open tiles in a building's sides and back. Those in front are never covered."""
    edge = [(x, y) for x in (box.left, box.right - 1) for y in range(box.top, box.bottom - 1)]
    edge += [(x, box.top) for x in range(box.left + 1, box.right - 1)]
    return [spot for spot in edge if codes[spot] and not styles.terrains[codes[spot]].solid]


def _deepened(box: Rect, codes: Codes) -> Rect:
    """Return a thin box, grown into the unknown ground behind it."""
    for across, down in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        while (box.w if across else box.h) < MIN_DEPTH_TILES:
            grown = box.union(box.move(across, down))
            strip = codes[grown.left : grown.right, grown.top : grown.bottom]
            if strip.shape != grown.size:
                break
            edge = strip.take(0 if across + down < 0 else -1, 0 if across else 1)
            if (edge != UNKNOWN).any():
                break
            box = grown
    return box


@image_cache(8)
def _roof_image(size: tuple[int, int], tile: int, colour: str) -> Surface:
    """Return a hipped roof, laid with rows of tiles and lit from the upper left."""
    image, (width, height), dice = Surface(size, SRCALPHA), size, Random(0)
    base, step = Color(colour), max(tile // 3, 4)
    image.fill(base.lerp(INK, 0.45))
    for row, y in enumerate(range(0, height, step)):
        for x in range(-(row % 2) * step // 2, width, step):
            shade = base.lerp(dice.choice(("#f0d9a8", "#5a4a48", "#8a9660")), dice.random() * 0.22)
            corners = {f"border_bottom_{side}_radius": step // 3 for side in ("left", "right")}
            pygame.draw.rect(image, shade, (x, y, step - 1, step - 1), **corners)
    _shade_slopes(image, base, tile)
    pygame.draw.rect(image, INK, image.get_rect(), max(tile // 20, 1))
    return image


def _shade_slopes(image: Surface, base: Color, tile: int) -> None:
    width, height = image.size
    inset = min(width, height) * 0.42
    eaves = [Vector2(x, y) for x, y in ((0, 0), (width, 0), (width, height), (0, height))]
    # The ridge runs the long way. Each corner of the eaves has a hip up to one of its ends.
    first, last = Vector2(inset, inset), Vector2(width - inset, inset)
    ridge = [first, last, last, first]
    if height > width:
        first, last = Vector2(width / 2, inset), Vector2(width / 2, height - 1.4 * inset)
        ridge = [first, first, last, last]
    slopes = Surface(image.size, SRCALPHA)
    for index, wash in enumerate(_SLOPE_WASHES):
        corners = [eaves[index - 1], eaves[index], ridge[index], ridge[index - 1]]
        pygame.draw.polygon(slopes, wash, corners)
    image.blit(slopes)
    for tone, share in ((base.lerp(INK, 0.6), 7), (base.lerp("white", 0.3), 14)):
        for start, end in [(first, last), *zip(eaves, ridge, strict=True)]:
            pygame.draw.aaline(image, tone, start, end, max(tile // share, 1))
