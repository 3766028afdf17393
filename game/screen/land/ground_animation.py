"""Animates grass that bends in the wind, and glints on water."""

import math
from typing import NamedTuple

import numpy as np
from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.grid import SURFACE
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.shapes import blit_centred, unit_vector
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.light import in_sight_mask
from game.screen.land.smoothing import crop_grid, tile_noise

MAX_ANIMATED_SPRITES = 90
ROTATION_STEP_DEGREES = 4
"""Rotations are rounded to this, so that few images need to be cached."""
_DENSITY = {"stalks": 0.3, "tuft": 0.07, "glint": 0.3}


class AnimatedSprite(NamedTuple):
    """A tuft of grass or a glint: its icon, its screen position and its animation's phase."""

    name: str
    root: Vector2
    phase: float


def place_animated_sprites(ui: UiContext, view: View, camera: Camera) -> list[AnimatedSprite]:
    """Return grass and glint sprites for a fixed sample of the surface tiles in sight."""
    if camera.layer != SURFACE:
        return []
    names = [
        "glint"
        if ground.water
        else ("tuft" if ground.concealment is None else "stalks") * bool(ground.food)
        for ground in ui.content.terrains
    ]
    tiles, wind = camera.visible_tiles(), unit_vector(view.sky.wind_from or "w")
    codes = crop_grid(view.chart.array()[SURFACE], tiles) * in_sight_mask(view, SURFACE, tiles)
    density = np.array([_DENSITY.get(name, 1e-9) for name in names])[codes]
    rank = (tile_noise(tiles, 9) + 1e-3) / density
    taken = {percept.at[:2] for percept in view.remembered if percept.at}
    taken |= {footprint.at[:2] for footprint in view.prints}
    found = []
    for index in np.argsort(rank, axis=None, kind="stable")[:MAX_ANIMATED_SPRITES].tolist():
        x, y = divmod(index, tiles.height)
        spot = Vector2(tiles.x + x, tiles.y + y)
        if rank[x, y] < 1 and (tiles.x + x, tiles.y + y) not in taken:
            chance = float(rank[x, y])
            root = (spot + Vector2(0.2 + 0.6 * chance, 0.6)) * camera.tile - camera.corner
            # Gusts roll across the field, down the wind.
            found.append(AnimatedSprite(names[codes[x, y]], root, spot.dot(wind) * 0.55 + chance))
    return found


def draw_animated_sprites(
    ui: UiContext,
    surface: Surface,
    view: View,
    sprites: list[AnimatedSprite],
    tile_and_tint: tuple[int, Colour],
    shift: Vector2,
    seconds: float,
) -> None:
    """Draw the grass and the glints as they are at this time."""
    sky, (tile, tint) = view.sky, tile_and_tint
    force = {"calm": 0, "breeze": 1, "high": 1.9}[sky.wind_speed]
    lean = unit_vector(sky.wind_from).x * 13 * force if sky.wind_from else 0
    for name, root, phase in sprites:
        wave = math.sin(seconds * (1.4 + force) + phase)
        if name == "glint":
            image = ui.sprites.get(icon(name), tile, False, 0, tint)
            blit_centred(
                surface, image, root + shift + Vector2(wave * tile * 0.08, 0), 0.4 + 0.4 * wave
            )
        else:
            turn = round((lean + wave * 8 * force) / ROTATION_STEP_DEGREES) * ROTATION_STEP_DEGREES
            image = ui.sprites.get(icon(name), round(tile * 1.7), False, turn, tint)
            blit_centred(surface, image, root + shift)
