"""Pictures a kind of region as a small island of its own ground and plants."""

from math import cos, sin, tau

import pygame
from pygame import SRCALPHA, Color, Surface, Vector2

from game.basics.dice import stable_hash
from game.content.catalogue import Content
from game.content.regions import Region
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import terrain_picture
from game.screen.drawing.shapes import blit_centred

OVERSAMPLING, OUTLINE_POINTS = 2, 72
HEIGHT_RATIO = 0.72
_SPOTS = (
    (0.30, 0.36), (0.50, 0.30), (0.70, 0.37), (0.19, 0.55), (0.40, 0.52), (0.61, 0.54),
    (0.81, 0.56), (0.30, 0.71), (0.51, 0.74), (0.71, 0.72),
)  # fmt: skip
"""Where its sprites stand, from back to front, as shares of its width and height."""


def region_picture(ui: UiContext, name: str, width: int) -> Surface:
    """Return the picture of a region, `width` pixels wide."""
    content, region = ui.content, ui.content.region[name]
    ground, *plants = emblems_of(region, content)
    size = Vector2(width, round(width * HEIGHT_RATIO))
    image = blob(size, Color(content.terrain[ground].colour), name)
    for index, (x, y) in enumerate(_SPOTS if plants else ()):
        terrain = plants[index % len(plants)]
        picture = terrain_picture(content, content.terrain_code(terrain), index % 3)
        share = 0.3 if content.terrain[terrain].opaque else 0.24
        blit_centred(image, ui.sprites.get(picture, round(width * share)), (x * size.x, y * size.y))
    return image


def emblems_of(region: Region, content: Content) -> tuple[str, ...]:
    """Return the terrain of a region's ground, and then those that stand on it."""
    if region.emblems:
        return region.emblems
    habitat = content.habitat[max(region.habitats, key=region.habitats.__getitem__)]
    grown = [rows.terrain for rows in habitat.rows] + [patch.terrain for patch in habitat.patches]
    return habitat.ground, region.border, *grown[:2], habitat.boundary or region.shelter


def blob(size: Vector2, colour: Color, key: str, outline: bool = True) -> Surface:
    """Return an uneven oval, whose shape depends on the key."""
    large, phase = Surface(size * OVERSAMPLING, SRCALPHA), stable_hash(key) % 100
    large.fill((*colour[:3], 0))
    middle, points = Vector2(large.get_rect().center), []
    for index in range(OUTLINE_POINTS):
        angle = tau * index / OUTLINE_POINTS
        reach = 0.88 + 0.04 * sin(3 * angle + phase) + 0.03 * sin(5 * angle + 2 * phase)
        points.append(middle + Vector2(middle.x * cos(angle), middle.y * sin(angle)) * reach)
    if outline:
        bank = [point + Vector2(0, size.y * 0.09) for point in points]
        pygame.draw.polygon(large, colour.lerp(palette.BARK, 0.55), bank)
    pygame.draw.polygon(large, colour, points)
    if outline:
        pygame.draw.lines(large, colour.lerp(palette.INK, 0.6), True, points, OVERSAMPLING + 1)
    return pygame.transform.smoothscale(large, size)
