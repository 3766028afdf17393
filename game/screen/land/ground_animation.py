"""Grass that bows to the wind, and water that glints."""

import math
from typing import NamedTuple

import numpy as np
from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.grid import SURFACE
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.shapes import heading, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.light import seen_in
from game.screen.land.smoothing import cut, scatter

MOST_SPRIGS = 90
DEGREES_A_PICTURE = 4
_DENSITY = {"stalks": 0.3, "tuft": 0.07, "glint": 0.3}


class AnimatedSprite(NamedTuple):
    name: str
    root: Vector2
    phase: float


def sprigs_in(kit: UiContext, view: View, camera: Camera) -> list[AnimatedSprite]:
    if camera.layer != SURFACE:
        return []
    names = [
        "glint"
        if ground.water
        else ("tuft" if ground.concealment is None else "stalks") * bool(ground.food)
        for ground in kit.content.terrains
    ]
    tiles, wind = camera.tiles(), heading(view.sky.wind_from or "w")
    codes = cut(view.chart.array()[SURFACE], tiles) * seen_in(view, SURFACE, tiles)
    density = np.array([_DENSITY.get(name, 1e-9) for name in names])[codes]
    rank = (scatter(tiles, 9) + 1e-3) / density
    taken = {one.at[:2] for one in view.remembered if one.at} | {one.at[:2] for one in view.prints}
    found = []
    for index in np.argsort(rank, axis=None, kind="stable")[:MOST_SPRIGS].tolist():
        x, y = divmod(index, tiles.height)
        spot = Vector2(tiles.x + x, tiles.y + y)
        if rank[x, y] < 1 and (tiles.x + x, tiles.y + y) not in taken:
            chance = float(rank[x, y])
            root = (spot + Vector2(0.2 + 0.6 * chance, 0.6)) * camera.tile - camera.corner
            # Gusts roll across the field, down the wind.
            found.append(AnimatedSprite(names[codes[x, y]], root, spot.dot(wind) * 0.55 + chance))
    return found


def draw_sprigs(
    kit: UiContext,
    surface: Surface,
    view: View,
    sprigs: list[AnimatedSprite],
    look: tuple[int, Colour],
    shift: Vector2,
    seconds: float,
) -> None:
    """`look` is the size of a tile and the tint of the light."""
    sky, (tile, tint) = view.sky, look
    force = {"calm": 0, "breeze": 1, "high": 1.9}[sky.wind_speed]
    lean = heading(sky.wind_from).x * 13 * force if sky.wind_from else 0
    for name, root, phase in sprigs:
        wave = math.sin(seconds * (1.4 + force) + phase)
        if name == "glint":
            image = kit.sprites.get(icon(name), tile, False, 0, tint)
            stamp(surface, image, root + shift + Vector2(wave * tile * 0.08, 0), 0.4 + 0.4 * wave)
        else:
            turn = round((lean + wave * 8 * force) / DEGREES_A_PICTURE) * DEGREES_A_PICTURE
            image = kit.sprites.get(icon(name), round(tile * 1.7), False, turn, tint)
            stamp(surface, image, root + shift)
