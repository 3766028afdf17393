"""Tints the map for the time of day, dims remembered tiles and hides unknown ones."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.animal.view import Sky, View
from game.basics.clock import DAY
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.rules.sight import PITCH_DARK, light_at
from game.screen.drawing.palette import DARK_EARTH, DARK_PAPER, Colour
from game.screen.land.camera import Camera
from game.screen.land.smoothing import Field, crop_grid, smooth, tile_noise

MARGIN_TILES, SAMPLES_PER_TILE, _STRIP_HEIGHT = 2, 6, 16
BLEND_MINUTES = (-24, -12, 0, 0, 12, 24)
"""The tint is the mean over these offsets from now, so that it changes gradually."""


class LightTint(NamedTuple):
    """The ground's colours are multiplied by `tint`, and then `lift` is added."""

    tint: Colour = (255, 255, 255)
    lift: Colour = (0, 0, 0)


_TINT_BY_LIGHT = {
    "day": LightTint(),
    "dawn": LightTint((240, 230, 232), (12, 7, 12)),
    "dusk": LightTint((246, 228, 204), (14, 6, 4)),
    "night": LightTint((104, 126, 190), (6, 12, 38)),
    PITCH_DARK: LightTint((255, 240, 215), (34, 20, 6)),
}
_OVERCAST_FACTORS = (0.86, 0.88, 0.95)
_HAZE_BY_LIGHT = {"night": (34, 40, 62), PITCH_DARK: (84, 60, 42)}
_DEFAULT_HAZE, _NIGHT_FOG = (84, 88, 98), (86, 96, 122)
_FOG, _DEEP_FOG = (196, 202, 206), (138, 145, 154)


def tint_for_sky(sky: Sky, content: Content) -> LightTint:
    if not sky.weather:
        return _TINT_BY_LIGHT[PITCH_DARK]
    moments = ((sky.minute + minutes) % DAY for minutes in BLEND_MINUTES)
    tint, lift = np.mean(
        [_TINT_BY_LIGHT[light_at(content.rules, minute)] for minute in moments], axis=0
    )
    tint *= _OVERCAST_FACTORS if content.weather[sky.weather].falls else 1
    return LightTint(*(tuple(colour.astype(int).tolist()) for colour in (tint, lift)))


def apply_tint(surface: Surface, light: LightTint) -> None:
    if light == LightTint():
        return
    # A blit blends several times faster than a fill.
    strip = Surface((surface.get_width(), _STRIP_HEIGHT))
    for colour, blend in zip(light, (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True):
        strip.fill(colour)
        surface.fblits(
            [(strip, (0, y)) for y in range(0, surface.get_height(), _STRIP_HEIGHT)], blend
        )


def draw_fog_of_war(surface: Surface, view: View, camera: Camera, fog: bool) -> None:
    """Cover the unknown tiles, dim those that are out of sight, and add haze in foggy weather."""
    light = view.sky.light
    tiles = camera.visible_tiles().inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)
    known = crop_grid(view.chart.array()[camera.layer], tiles) != 0
    unknown = 1 - _smoothstep(smooth(known, SAMPLES_PER_TILE, MARGIN_TILES, 0.5), 0.14, 0.46)
    faded = 1 - _smoothstep(
        smooth(in_sight_mask(view, camera.layer, tiles), SAMPLES_PER_TILE, MARGIN_TILES, 0.6),
        0.1,
        0.8,
    )
    haze = (0.3 if camera.layer == BURROW else 0.5) * faded
    if fog:
        # Thinner at night, when little enough can be made out.
        haze = (0.26 + 0.46 * faded) * (0.6 if light == "night" else 1)
    cover = unknown + haze * (1 - unknown)
    grain = 0.9 + 0.2 * smooth(tile_noise(tiles, 6), SAMPLES_PER_TILE, MARGIN_TILES, 0.6)
    unknown_colour = DARK_EARTH if camera.layer == BURROW else DARK_PAPER
    unknown_colour = _DEEP_FOG if fog and light != "night" else unknown_colour
    tint = (
        (_NIGHT_FOG if light == "night" else _FOG)
        if fog
        else _HAZE_BY_LIGHT.get(light, _DEFAULT_HAZE)
    )
    share, overlay = unknown / np.maximum(cover, 1e-4), Surface(cover.shape, pygame.SRCALPHA)
    dark, pale, pixels = share * grain, 1 - share, pygame.surfarray.pixels3d(overlay)
    for channel in range(3):
        pixels[..., channel] = dark * unknown_colour[channel] + pale * tint[channel]
    del pixels
    pygame.surfarray.pixels_alpha(overlay)[:] = np.rint(cover * 255)
    shown = camera.visible_tiles()
    width, height = shown.width * camera.tile, shown.height * camera.tile
    room = [side + 3 * camera.tile for side in camera.size]
    half = _scratch_surface(room[0] // 2, room[1] // 2).subsurface(0, 0, width // 2, height // 2)
    whole = _scratch_surface(*room).subsurface(0, 0, width, height)
    # The overlay is so soft that doubling its pixels cannot be seen, and that is far quicker.
    pygame.transform.smoothscale(overlay, half.get_size(), half)
    pygame.transform.scale(half, whole.get_size(), whole)
    surface.blit(whole, Vector2(shown.topleft) * camera.tile - camera.corner)


def in_sight_mask(view: View, layer: int, tiles: pygame.Rect) -> NDArray[np.uint8]:
    """Return which of these tiles are in sight, indexed `[x, y]`."""
    seen = np.zeros(tiles.size, np.uint8)
    for patch in view.in_sight:
        if patch.corner.layer == layer:
            seen |= crop_grid(patch.array(), tiles.move(-patch.corner.x, -patch.corner.y))
    return seen


@lru_cache(maxsize=4)
def _scratch_surface(width: int, height: int) -> Surface:
    """Return a reusable surface, since allocating one this large costs more than painting it."""
    return Surface((width, height), pygame.SRCALPHA)


def _smoothstep(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = (share * share * (3 - 2 * share)).astype(np.float32)
    return eased
