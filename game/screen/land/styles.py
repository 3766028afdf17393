"""Finds each terrain's painting, and makes the leaning and shadow images of its sprites."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import SRCALPHA, Surface

from game.content.kinds import Terrain
from game.content.paintings import Form, Painting
from game.screen.drawing.context import UiContext
from game.screen.drawing.image_caches import ImageCache
from game.screen.drawing.portraits import terrain_picture
from game.screen.drawing.sprites import SpriteSpec

VARIANTS = 3
MAX_WIDTH = 160
"""In percent of a tile. Anything wider would reach past a chunk's margin."""
ROOT_HEIGHT = 0.82
"""How far down its picture a plant meets the ground."""
LEAN_STEP = 0.11
"""How far one step of lean moves the top of a plant, as a share of its width."""
SHADOW, SHADOW_OPACITY = (24, 38, 52), 62
CROWN_SHADOW_HEIGHT = 0.6


class Style(NamedTuple):
    """A terrain's painting, with the sprites of each variant."""

    painting: Painting
    pictures: tuple[SpriteSpec, ...]
    sides: tuple[SpriteSpec, ...]
    accents: tuple[SpriteSpec, ...]
    width: float
    """In tiles."""


class Styles:
    """The style of every terrain on one map, by code."""

    def __init__(self, ui: UiContext, map_name: str = "") -> None:
        self.terrains, self.sprites = ui.content.terrains, ui.sprites
        regions = [name for name, region in ui.content.region.items() if region.name == map_name]
        self.by_code = [_style(ui, code, regions) for code in range(len(self.terrains))]
        colours = (
            pygame.Color(style.painting.colour or terrain.colour)[:3]
            for terrain, style in zip(self.terrains, self.by_code, strict=True)
        )
        self.colours = np.array(list(colours), np.uint8)
        self.wet = np.array(
            [
                each.water or style.painting.wet
                for each, style in zip(self.terrains, self.by_code, strict=True)
            ]
        )
        self.image = ImageCache(512, self._make_image)
        self.shrunk = ImageCache(96, self._make_shrunk)
        self.shadow = ImageCache(128, self._make_shadow)
        self.crown = ImageCache(48, self._make_crown)
        self.loaded_crowns: set[tuple[SpriteSpec, int]] = set()
        """The pictures of trees that have been drawn, each with its size."""

    def having(self, *forms: Form) -> NDArray[np.bool_]:
        """Return, by code, whether a terrain has one of these forms."""
        return np.array([style.painting.form in forms for style in self.by_code])

    def _make_image(self, picture: SpriteSpec, size: int, flipped: bool, lean: int = 0) -> Surface:
        if lean:
            return bent(self.image(picture, size, flipped), lean * LEAN_STEP)
        if flipped:
            return pygame.transform.flip(self.image(picture, size, False), True, False)
        return self.sprites.load(picture, (size, size))

    def _make_shrunk(self, sprite: Surface, size: int) -> Surface:
        """Return a smaller copy of a sprite, which is far quicker than loading it again."""
        return pygame.transform.smoothscale(sprite, (size, size))

    def _make_crown(self, picture: SpriteSpec, largest: int, size: int) -> tuple[Surface, Surface]:
        """Return a tree's crown and its shadow."""
        crown = self._make_shrunk(self.image(picture, largest, False), size)
        shadow = self._make_shadow(crown, CROWN_SHADOW_HEIGHT)
        # Most of a crown is solid or clear, so run-length encoding halves the time to draw it.
        crown.set_alpha(255, pygame.RLEACCEL)
        return crown, shadow

    def _make_shadow(self, sprite: Surface, height: float) -> Surface:
        """Return a sprite's shape, blurred, filled with shade and flattened to this share."""
        small = pygame.transform.smoothscale(sprite, (20, 20))
        small.fill((0, 0, 0, SHADOW_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
        small.fill((*SHADOW, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return pygame.transform.smoothscale(small, (sprite.width, sprite.height * height))


def land_pictures(name: str | None) -> tuple[SpriteSpec, ...]:
    """Return each variant of the pictures with this name in `sprites/land`, or none for None."""
    path = f"land/{name}"
    return tuple(
        SpriteSpec((f"{path}-{variant + 1}", f"{path}-1", path), None)
        for variant in range(VARIANTS if name else 0)
    )


def bent(sprite: Surface, lean: float) -> Surface:
    """Return a plant with its top moved right by `lean` of its width, and its root in place."""
    width, height = sprite.get_size()
    pad = round(abs(lean) * width) + 1
    # Shifted at twice the width, for smooth edges.
    wide = pygame.transform.scale(sprite, (2 * width, height))
    image = Surface((2 * (width + 2 * pad), height), SRCALPHA)
    for y in range(height):
        rise = max(1 - y / (ROOT_HEIGHT * height), 0)
        image.blit(wide, (2 * (pad + lean * width * rise**1.5), y), (0, y, 2 * width, 1))
    return pygame.transform.smoothscale(image, (width + 2 * pad, height))


def _style(ui: UiContext, code: int, regions: list[str]) -> Style:
    content = ui.content
    terrain = content.terrains[code]
    own = tuple(terrain_picture(content, code, variant) for variant in range(VARIANTS))
    sprite = terrain.sprite or content.terrain_names[code]
    names = (*(f"{region}_{sprite}" for region in regions), sprite)
    painting = next(filter(None, map(content.painting.get, names)), None)
    pictures = land_pictures(painting.pictures if painting else None)
    # A mod that replaces only the terrain's sprite expects to see that sprite.
    is_replaced = (
        pictures and ui.sprites.is_from_mod(own[0]) and not ui.sprites.is_from_mod(pictures[0])
    )
    if not painting or is_replaced:
        painting, pictures = _plain_painting(terrain), own
    sides = land_pictures(painting.side) or (own if painting.form == "wall" else ())
    width = painting.width if painting.form == "tree" else min(painting.width, MAX_WIDTH)
    return Style(painting, pictures or own, sides, land_pictures(painting.accent), width / 100)


def _plain_painting(terrain: Terrain) -> Painting:
    """Return a painting that suits a terrain with only a sprite, going by its rules."""
    if terrain.airtight and not terrain.door and not terrain.hardness:
        return Painting(form="wall")
    if terrain.airtight or terrain.built or terrain.lines_up:
        return Painting(form="tile", edge="crisp")
    if terrain.mouth:
        return Painting(form="tile", width=130)
    if terrain.opaque or terrain.solid:
        return Painting(
            form="tile" if terrain.water else "bush", width=140 if terrain.opaque else 100
        )
    if terrain.concealment is not None:
        return Painting(form="tufts", width=120)
    return Painting(edge="crisp" if terrain.water else "soft")
