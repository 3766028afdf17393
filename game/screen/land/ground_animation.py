"""Animates the plants that sway in the wind, and the ripples on water."""

import math
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.grid import SURFACE
from game.screen.drawing.shapes import blit_centred, rotation_degrees
from game.screen.drawing.sprites import SpriteSpec
from game.screen.land.camera import Camera
from game.screen.land.light import LightTint, in_sight_mask, tinted
from game.screen.land.smoothing import crop_grid, tile_noise
from game.screen.land.styles import Styles, land_pictures
from game.screen.land.wind import wind_vector

MAX_PLANTS, MAX_RIPPLES = 130, 70
FLOW_REACH = 2
"""The direction of a stream is found from the water within this many tiles."""
_RIPPLE = land_pictures("ripple")[0]
_TUFT = land_pictures("tuft")[0]
_TUFT_SHARE = 0.16


class Plant(NamedTuple):
    picture: SpriteSpec
    size: int
    centre: Vector2
    phase: float


class Ripple(NamedTuple):
    centre: Vector2
    travel: Vector2
    """How far it moves, in pixels, from appearing to fading out."""
    phase: float


class GroundAnimation:
    """The moving sprites of one view, on a fixed sample of the open surface tiles in sight."""

    def __init__(self, styles: Styles, view: View, camera: Camera, light: LightTint) -> None:
        self._styles, self._light, self._tile = styles, light, camera.tile
        self._wind = wind_vector(view.sky)
        self.plants: list[Plant] = []
        self.ripples: list[Ripple] = []
        if camera.layer == SURFACE:
            self._place(view, camera)

    def draw(self, surface: Surface, shift: Vector2, seconds: float) -> None:
        styles, force = self._styles, self._wind.length()
        for centre, travel, phase in self.ripples:
            age = (seconds * 0.45 + phase) % 1
            degrees = round(rotation_degrees(travel) / 15) * 15
            image = tinted(styles.sprites.get(_RIPPLE, self._tile, False, degrees), self._light)
            spot = centre + shift + travel * (age - 0.5)
            blit_centred(surface, image, spot, 0.8 * math.sin(math.pi * age))
        for picture, size, centre, phase in self.plants:
            wave = math.sin(seconds * (1.2 + force) - phase)
            lean = round(self._wind.x * (2 + 0.9 * wave) + abs(self._wind.y) * wave)
            image = tinted(styles.image(picture, size, False, lean), self._light)
            nod = Vector2(0, self._wind.y * wave * size * 0.025)
            surface.blit(image, image.get_rect(center=centre + shift + nod))

    def _place(self, view: View, camera: Camera) -> None:
        styles, tile = self._styles, camera.tile
        tiles = camera.visible_tiles().inflate(2 * FLOW_REACH, 2 * FLOW_REACH)
        codes = crop_grid(view.chart.array()[SURFACE], tiles)
        water = np.array([terrain.water for terrain in styles.terrains])[codes]
        grazed = np.array([bool(terrain.food) for terrain in styles.terrains])[codes]
        tall, chances = styles.having("tufts")[codes], tile_noise(tiles, 9)
        free = in_sight_mask(view, SURFACE, tiles).astype(bool)
        free[:FLOW_REACH] = free[-FLOW_REACH:] = False
        free[:, :FLOW_REACH] = free[:, -FLOW_REACH:] = False
        # These sprites are drawn last, so they keep off whatever would be in front of them.
        crowns = np.pad(styles.having("tree")[codes], ((2, 2), (0, 4)))
        crowns = reduce(or_, (crowns[x : x + tiles.w] for x in range(5)))
        free &= ~reduce(or_, (crowns[:, y : y + tiles.h] for y in range(5)))
        standing = styles.having("bush", "wall", "fence", "tile")[codes]
        free[:, :-1] &= ~standing[:, 1:]
        taken = [each.at for each in view.remembered if each.at] + [each.at for each in view.prints]
        for place in [*taken, *(at for contact in view.contacts for at in contact.reach)]:
            x, y = place.x - tiles.x, place.y - tiles.y
            if 0 <= x < tiles.w and 0 <= y < tiles.h:
                free[x, y : y + 2] = False
        corner = Vector2(tiles.topleft) * tile - camera.corner
        swaying = free & (tall | grazed & (chances < _TUFT_SHARE)) & bool(self._wind)
        for x, y in _sample(swaying, chances, MAX_PLANTS):
            style, chance = styles.by_code[codes.item(x, y)], chances.item(x, y) * 97 % 1
            picture, width = (style.pictures[1], style.width) if tall[x, y] else (_TUFT, 0.9)
            centre = corner + Vector2(x + 0.3 + 0.4 * chance, y + 0.6 * (chance * 7 % 1)) * tile
            # Waves roll across a field, down the wind.
            phase = Vector2(tiles.x + x, tiles.y + y).dot(self._wind.normalize()) * 0.6 + chance
            self.plants.append(Plant(picture, round(width * tile), centre, phase))
        for x, y in _sample(free & water, chances, MAX_RIPPLES):
            near = water[x - FLOW_REACH : x + FLOW_REACH + 1, y - FLOW_REACH : y + FLOW_REACH + 1]
            flows = styles.by_code[codes.item(x, y)].painting.flows
            travel = flow_direction(near) * 0.9 if flows else Vector2(0.15, 0)
            centre = corner + Vector2(x + 0.5, y + 0.5) * tile
            self.ripples.append(Ripple(centre, travel * tile, chances.item(x, y) * 97))


def flow_direction(water: NDArray[np.bool_]) -> Vector2:
    """Return the direction in which these tiles of water stretch, towards the south or east."""
    spots = np.argwhere(water)
    across, down = (spots - spots.mean(axis=0)).T
    angle = math.atan2(2 * across.dot(down), across.dot(across) - down.dot(down)) / 2
    along = Vector2(1, 0).rotate_rad(angle)
    return along if along.x + 1.5 * along.y >= 0 else -along


def _sample(
    mask: NDArray[np.bool_], chances: NDArray[np.float32], most: int
) -> list[tuple[int, int]]:
    """Return up to `most` tiles of a mask, those with the lowest chances, from back to front."""
    spots = np.argwhere(mask)[np.argsort(chances[mask], kind="stable")[:most]]
    return sorted(((x, y) for x, y in spots.tolist()), key=lambda spot: spot[1])
