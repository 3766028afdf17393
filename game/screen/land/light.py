"""Colours the map for the hour and the weather, and shades what is out of sight."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import SRCALPHA, Rect, Surface

from game.animal.view import Sky, View
from game.basics.clock import DAY
from game.content.catalogue import Content
from game.rules.sight import PITCH_DARK, light_at
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.palette import Colour
from game.screen.drawing.shapes import unit_vector
from game.screen.land.camera import Camera
from game.screen.land.chunk import GroundWeather
from game.screen.land.smoothing import Field, cloud_noise, crop_grid, mix, smooth, smoothstep

MARGIN_TILES, SAMPLES_PER_TILE, _STRIP_HEIGHT = 3, 3, 16
BLEND_MINUTES = (-24, -12, 0, 0, 12, 24)
"""The light is the mean over these offsets from now, so that it changes gradually."""
Wash = tuple[int, int, int, int]
"""A colour and its opacity."""


class LightTint(NamedTuple):
    """Colours lose `grey` of 255 of their saturation, are multiplied by `tint`, and gain `lift`."""

    tint: Colour = (255, 255, 255)
    lift: Colour = (0, 0, 0)
    grey: int = 0


class Light(NamedTuple):
    tint: LightTint
    shade: Wash
    """Laid over what is out of sight."""
    east: Wash = (255, 255, 255, 0)
    """Laid over the east of the screen, fading to the middle."""
    west: Wash = (255, 255, 255, 0)


_LIGHTS = {
    "day": Light(LightTint(), (6, 44, 92, 64)),
    "dawn": Light(
        LightTint((255, 240, 226), (22, 8, 10), 0),
        (24, 62, 132, 54),
        east=(255, 214, 140, 84),
        west=(30, 70, 170, 30),
    ),
    "dusk": Light(
        LightTint((255, 236, 208), (14, 6, 4)),
        (10, 34, 78, 68),
        east=(24, 24, 100, 40),
        west=(255, 186, 110, 60),
    ),
    "night": Light(LightTint((190, 218, 255), (2, 8, 32), 105), (18, 30, 84, 88)),
    PITCH_DARK: Light(LightTint(), (54, 34, 28, 50)),
}
_OVERCAST = {"rain": ((0.8, 0.87, 0.96), 50), "snow": ((0.96, 0.98, 1), 100)}
"""The factors of the tint and the least greyness, by what falls."""
_FOG, _NIGHT_FOG = (222, 228, 228, 140), (92, 110, 150, 110)
_NIGHT_PAGE, _FOG_PAGE, _NIGHT_FOG_PAGE = (34, 28, 40), (196, 204, 208), (70, 68, 72)
"""The colours of what is unknown, before they are tinted."""
_SHADOWS = {"dawn": (-0.3, 0.14), "dusk": (0.3, 0.14)}
_LEAN_BY_SPEED = {"calm": 0, "breeze": 2, "high": 4}


def light_for_sky(sky: Sky, content: Content) -> Light:
    if not sky.weather:
        return _LIGHTS[PITCH_DARK]
    names = tuple(light_at(content.rules, (sky.minute + by) % DAY) for by in BLEND_MINUTES)
    weather = content.weather[sky.weather]
    return _blended_light(names, weather.falls, weather.fog)


@lru_cache(maxsize=4)
def _blended_light(names: tuple[str, ...], falls: str | None, fog: bool) -> Light:
    moments = [_LIGHTS[name] for name in names]
    tint, lift, grey = (np.mean(part, 0) for part in zip(*(at.tint for at in moments), strict=True))
    shade, east, west = np.mean([at[1:] for at in moments], 0)
    if falls:
        factors, least = _OVERCAST[falls]
        tint, grey = tint * factors, max(grey, least)
    if falls or fog:
        east[3], west[3] = east[3] / 2, west[3] / 2
    if fog:
        darkness = names.count("night") / len(names)
        shade = np.multiply(_FOG, 1 - darkness) + np.multiply(_NIGHT_FOG, darkness)
    tint, lift, *washes = (
        tuple(part.astype(int).tolist()) for part in (tint, lift, shade, east, west)
    )
    return Light(LightTint(tint, lift, int(grey)), *washes)


def ground_weather(sky: Sky, content: Content) -> GroundWeather:
    if not sky.weather:
        return GroundWeather()
    lean = -unit_vector(sky.wind_from).x * _LEAN_BY_SPEED[sky.wind_speed] if sky.wind_from else 0
    shadow = _SHADOWS.get(sky.light, GroundWeather().shadow)
    weather, is_night = content.weather[sky.weather], sky.light == "night"
    pages = (_FOG_PAGE, _NIGHT_FOG_PAGE) if weather.fog else (GroundWeather().page, _NIGHT_PAGE)
    return GroundWeather(round(lean), shadow, weather.falls == "snow", pages[is_night])


def apply_tint(surface: Surface, light: LightTint) -> None:
    """Tint a surface, and leave its opacity as it is."""
    if light == LightTint():
        return
    # A blit blends several times faster than a fill, and a strip stays in the processor's cache.
    grey = Surface((surface.width, _STRIP_HEIGHT), 0, surface)
    own_share, grey_share, lift = _tint_strips(surface.width, light)
    for strip in _strips(surface):
        if light.grey:
            pygame.transform.grayscale(strip, grey.subsurface(strip.get_rect()))
            grey.blit(grey_share, special_flags=pygame.BLEND_RGB_MULT)
        strip.blit(own_share, special_flags=pygame.BLEND_RGB_MULT)
        if light.grey:
            strip.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
        if any(light.lift):
            strip.blit(lift, special_flags=pygame.BLEND_RGB_ADD)


@image_cache(4)
def _tint_strips(width: int, light: LightTint) -> list[Surface]:
    """Return strips of what a colour is multiplied by, what its grey is, and what is added."""
    grey_share = [part * light.grey // 255 for part in light.tint]
    own_share = np.subtract(light.tint, grey_share).tolist()
    strips = [Surface((width, _STRIP_HEIGHT)) for _ in range(3)]
    for strip, colour in zip(strips, (own_share, grey_share, light.lift), strict=True):
        strip.fill(colour)
    return strips


@image_cache(128)
def tinted(sprite: Surface, light: LightTint) -> Surface:
    """Return a sprite as it looks in this light."""
    image = sprite.copy()
    apply_tint(image, light)
    return image


def draw_shade(surface: Surface, view: View, camera: Camera, light: Light, fog: bool) -> None:
    """Lay the washes of a light over the map, and in fog a thin one over what is in sight too."""
    shown = camera.visible_tiles()
    tiles = shown.inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)
    known = crop_grid(view.chart.array()[camera.layer], tiles) != 0
    clouds = cloud_noise(shown, SAMPLES_PER_TILE, 30, 0)
    near = smooth(known, SAMPLES_PER_TILE, MARGIN_TILES, 0.8)
    seen = smooth(in_sight_mask(view, camera.layer, tiles), SAMPLES_PER_TILE, MARGIN_TILES, 0.8)
    # Unknown ground does not count as out of sight, or the page would have a dark border.
    hidden = smoothstep(near - seen + 0.1 * clouds * near, 0.15, 0.8)
    if fog:
        hidden = np.maximum(0.3 + 0.22 * clouds, smoothstep(1 - seen + 0.4 * clouds, 0.1, 1.3))
    east, west = _rays(*near.shape)
    overlay = _overlay((light.shade, hidden), (light.east, east), (light.west, west))
    width, height = shown.width * camera.tile, shown.height * camera.tile
    room = [side + 3 * camera.tile for side in camera.size]
    whole, rows = _scratch_rows(room[0], room[1] // 2)
    half = whole.subsurface(0, 0, width, height // 2)
    pygame.transform.smoothscale(overlay, half.size, half)
    # The overlay is so soft that drawing each row twice cannot be seen, and that is far quicker.
    left, top = (shown[axis] * camera.tile - camera.corner[axis] for axis in (0, 1))
    surface.set_clip((left, top, width, height))
    surface.fblits([(rows[y // 2], (left, top + y)) for y in range(2 * half.height)])
    surface.set_clip(None)


@lru_cache(maxsize=4)
def _rays(width: int, height: int) -> tuple[Field, Field]:
    """Return the strengths of the slanting light from the east and from the west."""
    across = np.linspace(-0.4, 1, width, dtype=np.float32).clip(0)[:, None]
    slant = np.add.outer(np.arange(width) * 0.16, np.arange(height) * 0.5)
    rays = 0.85 + 0.15 * np.sin(slant, dtype=np.float32)
    return across * rays[::-1], across[::-1] * rays


def in_sight_mask(view: View, layer: int, tiles: Rect) -> NDArray[np.uint8]:
    """Return which of these tiles are in sight, indexed `[x, y]`."""
    seen = np.zeros(tiles.size, np.uint8)
    for patch in view.in_sight:
        if patch.corner.layer == layer:
            seen |= crop_grid(patch.array(), tiles.move(-patch.corner.x, -patch.corner.y))
    return seen


def _overlay(*layers: tuple[Wash, Field]) -> Surface:
    """Return an image of these washes, laid one over another, each with its strength."""
    cover = np.zeros_like(layers[0][1])
    colours = np.zeros((3, *cover.shape), np.float32)
    for index, ((*colour, opacity), strength) in enumerate(layers):
        if opacity or not index:
            # Never quite clear, so that a clear part has a colour to be blended with.
            share = strength * (opacity / 255) + 1e-4
            mix(colours, colour, share)
            cover += (1 - cover) * share
    image = Surface(cover.shape, SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = (colours / cover).clip(0, 255).transpose(1, 2, 0)
    pygame.surfarray.pixels_alpha(image)[:] = np.rint(cover * 255)
    return image


def _strips(surface: Surface) -> Iterator[Surface]:
    for top in range(0, surface.height, _STRIP_HEIGHT):
        yield surface.subsurface(0, top, surface.width, min(_STRIP_HEIGHT, surface.height - top))


@image_cache(1)
def _scratch_rows(width: int, height: int) -> tuple[Surface, list[Surface]]:
    """Return a reusable surface and its rows. Allocating one costs more than painting it."""
    surface = Surface((width, height), SRCALPHA)
    return surface, [surface.subsurface(0, y, width, 1) for y in range(height)]
