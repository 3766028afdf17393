"""Draws rain, snow, banks of fog, and the stars on the blank page at night."""

import numpy as np
import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.shapes import blit_centred, disc, glow
from game.screen.land.camera import Camera
from game.screen.land.smoothing import crop_grid, smooth, tile_noise
from game.screen.land.styles import land_pictures
from game.screen.land.wind import PIXELS_PER_SECOND, drifting, wind_vector

STAR_SHARE = 0.2
SPLASH_STEPS = 5
_RAIN_COLOUR = (214, 228, 240)
_PIXELS_PER_DROP, _DROPS_PER_SPLASH = 4_500, 5


def draw_weather(
    ui: UiContext, surface: Surface, view: View, camera: Camera, seconds: float
) -> None:
    sky = view.sky
    if not sky.weather:
        return
    weather, wind = ui.content.weather[sky.weather], wind_vector(sky) * ui.px(PIXELS_PER_SECOND)
    drops = round(camera.size[0] * camera.size[1] / ui.map_scale**2 / _PIXELS_PER_DROP)
    if weather.fog or sky.light == "dawn":
        bank = glow(camera.tile * 5, palette.WHITE, 0.22)
        for point in drifting(camera, 7, wind / 3 + Vector2(7, 0), seconds, 0, bank.width):
            blit_centred(
                surface, bank, point, 0.18 if weather.fog and sky.light != "night" else 0.09
            )
    if weather.falls == "rain":
        fall = wind * 2 + Vector2(0, ui.px(520))
        streak = _raindrop_image(*fall * 0.04)
        surface.fblits((streak, point) for point in drifting(camera, drops, fall, seconds, 0))
        _draw_splashes(surface, camera, drops // _DROPS_PER_SPLASH, seconds)
    elif weather.falls == "snow":
        for salt, radius in enumerate((1.6, 2.4, 3.6)):
            flake = disc(ui.px(radius), palette.WHITE, (150, 168, 200), 0.8)
            fall = (wind + Vector2(0, ui.px(45))) * radius / 2.4
            points = drifting(camera, drops // (salt + 1), fall, seconds, 9, salt=salt)
            surface.fblits((flake, point) for point in points)


def draw_stars(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """On a clear night, draw stars on the page, well away from any known ground."""
    weather = ui.content.weather.get(view.sky.weather or "")
    if view.sky.light != "night" or not weather or weather.fog or weather.falls:
        return
    tiles = camera.visible_tiles()
    known = crop_grid(view.chart.array()[camera.layer], tiles.inflate(6, 6)) != UNKNOWN
    blank = smooth(known, 1, 3, 1.2)[1:, 1:] < 0.02
    chances, across, down = (tile_noise(tiles, salt) for salt in (12, 13, 14))
    for x, y in np.argwhere(blank & (chances < STAR_SHARE)).tolist():
        spot = Vector2(tiles.x + x + across.item(x, y), tiles.y + y + down.item(x, y))
        brightness = 1 - chances.item(x, y) / STAR_SHARE
        star = ui.sprites.get(land_pictures("star")[0], ui.px(15 if brightness > 0.88 else 7))
        blit_centred(surface, star, spot * camera.tile - camera.corner, 0.2 + 0.5 * brightness)


def _draw_splashes(surface: Surface, camera: Camera, count: int, seconds: float) -> None:
    for index, (x, y, phase) in enumerate(tile_noise(Rect(0, 0, count, 3), 15).tolist()):
        # Each moves to a new place when it has faded.
        cycle, age = divmod(seconds * 1.6 + phase, 1)
        spot = Vector2((x + cycle * 0.37) * camera.size[0], (y + cycle * 0.61) * camera.size[1])
        spot -= camera.corner
        image = _splash_image(camera.tile * (2 + int(age * SPLASH_STEPS) + index % 2) // 14)
        blit_centred(surface, image, (spot.x % camera.size[0], spot.y % camera.size[1]), 1 - age)


@image_cache(16)
def _splash_image(width: int) -> Surface:
    image = Surface((2 * width + 2, width + 2), SRCALPHA)
    image.fill((*_RAIN_COLOUR, 0))
    pygame.draw.ellipse(image, _RAIN_COLOUR, image.get_rect(), 2)
    return pygame.transform.smoothscale_by(image, 0.5)


@image_cache(8)
def _raindrop_image(across: float, down: float) -> Surface:
    image = Surface((abs(across) + 2, abs(down) + 2), SRCALPHA)
    image.fill((*_RAIN_COLOUR, 0))
    start = Vector2(max(-across, 0), max(-down, 0))
    pygame.draw.aaline(image, _RAIN_COLOUR, start, start + Vector2(across, down))
    return image
