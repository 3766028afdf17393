"""Draws the wind: its streaks, the seeds and leaves on it, and the gust when it changes."""

import math

import numpy as np
import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.view import Sky, View
from game.screen.drawing.context import UiContext
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.shapes import blit_centred, rotation_degrees, unit_vector
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.land.camera import Camera
from game.screen.land.smoothing import crop_grid, tile_noise
from game.screen.land.styles import Styles, land_pictures

GUST_SECONDS = 1.6
PIXELS_PER_SECOND = 70
"""The speed of a breeze."""
STREAK_SECONDS = 3.2
_FORCES = {"calm": 0, "breeze": 1, "high": 2}
_PIXELS_PER_STREAK, _PIXELS_PER_LEAF = 110_000, 55_000
_STREAKS = land_pictures("wind")


def wind_vector(sky: Sky) -> Vector2:
    """Return where the wind blows to, with a length of 1 for a breeze and 2 for a high wind."""
    return -unit_vector(sky.wind_from) * _FORCES[sky.wind_speed] if sky.wind_from else Vector2()


def blown_pictures(styles: Styles, view: View, camera: Camera) -> tuple[SpriteSpec, ...]:
    """Return what the wind carries here: seeds, and whatever the commonest terrain sheds."""
    codes = crop_grid(view.chart.array()[camera.layer], camera.visible_tiles())
    counts = np.bincount(codes.ravel(), minlength=len(styles.by_code))
    counts *= [bool(style.painting.sheds) for style in styles.by_code]
    return icon("seed"), *land_pictures(styles.by_code[counts.argmax()].painting.sheds)


def draw_wind(
    ui: UiContext,
    surface: Surface,
    wind: Vector2,
    camera: Camera,
    blown: tuple[SpriteSpec, ...],
    seconds: float,
) -> None:
    """Draw the streaks and what is blown along. A high wind has twice as many, twice as fast."""
    force, speed = wind.length(), wind * ui.px(PIXELS_PER_SECOND)
    area = camera.size[0] * camera.size[1] / ui.map_scale**2 * force
    length = ui.px(90 + 50 * force)
    streaks = drifting(camera, round(area / _PIXELS_PER_STREAK), speed * 1.6, seconds, 0, length, 9)
    for index, point in enumerate(streaks):
        age = (seconds / STREAK_SECONDS + index * 0.382) % 1
        image = _streak(ui, wind, length, index)
        blit_centred(surface, image, point, 0.62 * math.sin(math.pi * age))
    for index, point in enumerate(
        drifting(camera, round(area / _PIXELS_PER_LEAF), speed, seconds, 9)
    ):
        blit_centred(surface, _tumbling(ui, blown, index, seconds * force), point, 0.85)


def draw_gust(
    ui: UiContext,
    surface: Surface,
    wind: Vector2,
    size: tuple[int, int],
    blown: tuple[SpriteSpec, ...],
    progress: float,
) -> None:
    """Draw a front of streaks and leaves, `progress` of the way across the screen."""
    along, middle = wind.normalize(), Vector2(size) / 2
    aside, reach = along.rotate(90), middle.length()
    for index, (offset, lag) in enumerate(tile_noise(Rect(0, 0, 110, 2), 11).tolist()):
        ahead = 2.7 * progress - 1 - 0.45 * lag - 0.25 * (2 * offset - 1) ** 2
        point = middle + (along * ahead + aside * (2 * offset - 1)) * reach
        if index % 2:
            blit_centred(surface, _tumbling(ui, blown, index // 2, progress * 6), point)
        else:
            blit_centred(surface, _streak(ui, wind, ui.px(190), index), point, 0.9 - 0.6 * lag)


def drifting(
    camera: Camera,
    count: int,
    speed: Vector2,
    seconds: float,
    sway: int,
    size: int = 0,
    salt: int = 8,
) -> list[tuple[float, float]]:
    """Return where drifting particles are now. They wrap round only when fully off screen."""
    chances, room = tile_noise(Rect(0, 0, count, 3), salt).astype(float), np.add(camera.size, size)
    pace = chances[:, 2:]
    points = chances[:, :2] * room + np.array(speed) * (0.7 + 0.6 * pace) * seconds
    points += np.sin(seconds + pace * (40, 70)) * sway - camera.corner
    return [(x, y) for x, y in (points % room - size / 2).tolist()]


def _streak(ui: UiContext, wind: Vector2, length: int, index: int) -> Surface:
    """Return a streak that thickens towards a curl at its downwind end."""
    return _cropped(ui.sprites.get(_STREAKS[index % 3], length, False, rotation_degrees(wind)))


@image_cache(6)
def _cropped(image: Surface) -> Surface:
    """Return an image without its clear border, which costs as much to draw as the rest."""
    area = image.get_bounding_rect()
    part = Surface(area.size, SRCALPHA)
    part.blit(image, (0, 0), area, pygame.BLEND_RGBA_MAX)
    return part


def _tumbling(ui: UiContext, blown: tuple[SpriteSpec, ...], index: int, turns: float) -> Surface:
    degrees = round(turns * 2.5 + index * 5) % 12 * 30
    return ui.sprites.get(blown[index % len(blown)], ui.px(15), False, degrees)
