"""The hour's light on what is seen, a haze on what is remembered, and dark paper on the rest."""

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
from game.screen.land.smoothing import Field, cut, scatter, smooth

MARGIN, SAMPLES, _STRIP = 2, 6, 16
BLEND_MINUTES = (-24, -12, 0, 0, 12, 24)
"""The light is a mean of these moments, so that it turns by degrees."""


class LightTint(NamedTuple):
    """What the ground's colours are multiplied by, and then what is added to them."""

    tint: Colour = (255, 255, 255)
    lift: Colour = (0, 0, 0)


_LIGHTS = {
    "day": LightTint(),
    "dawn": LightTint((240, 230, 232), (12, 7, 12)),
    "dusk": LightTint((246, 228, 204), (14, 6, 4)),
    "night": LightTint((104, 126, 190), (6, 12, 38)),
    PITCH_DARK: LightTint((255, 240, 215), (34, 20, 6)),
}
_OVERCAST = (0.86, 0.88, 0.95)
_HAZES = {"night": (34, 40, 62), PITCH_DARK: (84, 60, 42)}
_HAZE, _NIGHT_FOG = (84, 88, 98), (86, 96, 122)
_FOG, _DEEP_FOG = (196, 202, 206), (138, 145, 154)


def light_of(sky: Sky, content: Content) -> LightTint:
    if not sky.weather:
        return _LIGHTS[PITCH_DARK]
    moments = ((sky.minute + minutes) % DAY for minutes in BLEND_MINUTES)
    tint, lift = np.mean([_LIGHTS[light_at(content.rules, one)] for one in moments], axis=0)
    tint *= _OVERCAST if content.weather[sky.weather].falls else 1
    return LightTint(*(tuple(colour.astype(int).tolist()) for colour in (tint, lift)))


def shine(surface: Surface, light: LightTint) -> None:
    if light == LightTint():
        return
    # A blit blends several times faster than a fill.
    strip = Surface((surface.get_width(), _STRIP))
    for colour, blend in zip(light, (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True):
        strip.fill(colour)
        surface.fblits([(strip, (0, y)) for y in range(0, surface.get_height(), _STRIP)], blend)


def draw_veil(surface: Surface, view: View, camera: Camera, fog: bool) -> None:
    light = view.sky.light
    tiles = camera.tiles().inflate(2 * MARGIN, 2 * MARGIN)
    known = cut(view.chart.array()[camera.layer], tiles) != 0
    blank = 1 - _eased(smooth(known, SAMPLES, MARGIN, 0.5), 0.14, 0.46)
    faded = 1 - _eased(smooth(seen_in(view, camera.layer, tiles), SAMPLES, MARGIN, 0.6), 0.1, 0.8)
    haze = (0.3 if camera.layer == BURROW else 0.5) * faded
    if fog:
        # Thinner at night, when little enough can be made out.
        haze = (0.26 + 0.46 * faded) * (0.6 if light == "night" else 1)
    cover = blank + haze * (1 - blank)
    grain = 0.9 + 0.2 * smooth(scatter(tiles, 6), SAMPLES, MARGIN, 0.6)
    paper = DARK_EARTH if camera.layer == BURROW else DARK_PAPER
    paper = _DEEP_FOG if fog and light != "night" else paper
    tint = (_NIGHT_FOG if light == "night" else _FOG) if fog else _HAZES.get(light, _HAZE)
    share, veil = blank / np.maximum(cover, 1e-4), Surface(cover.shape, pygame.SRCALPHA)
    dark, pale, pixels = share * grain, 1 - share, pygame.surfarray.pixels3d(veil)
    for channel in range(3):
        pixels[..., channel] = dark * paper[channel] + pale * tint[channel]
    del pixels
    pygame.surfarray.pixels_alpha(veil)[:] = np.rint(cover * 255)
    shown = camera.tiles()
    width, height = shown.width * camera.tile, shown.height * camera.tile
    room = [side + 3 * camera.tile for side in camera.size]
    half = _scratch(room[0] // 2, room[1] // 2).subsurface(0, 0, width // 2, height // 2)
    whole = _scratch(*room).subsurface(0, 0, width, height)
    # The veil is so soft that doubling its pixels cannot be seen, and that is far quicker.
    pygame.transform.smoothscale(veil, half.get_size(), half)
    pygame.transform.scale(half, whole.get_size(), whole)
    surface.blit(whole, Vector2(shown.topleft) * camera.tile - camera.corner)


def seen_in(view: View, layer: int, tiles: pygame.Rect) -> NDArray[np.uint8]:
    """Which of these tiles are in sight, as `[x, y]`."""
    seen = np.zeros(tiles.size, np.uint8)
    for patch in view.in_sight:
        if patch.corner.layer == layer:
            seen |= cut(patch.array(), tiles.move(-patch.corner.x, -patch.corner.y))
    return seen


@lru_cache(maxsize=4)
def _scratch(width: int, height: int) -> Surface:
    """Kept, since fresh memory of this size costs more than painting it."""
    return Surface((width, height), pygame.SRCALPHA)


def _eased(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = (share * share * (3 - 2 * share)).astype(np.float32)
    return eased
