"""The hour's light on what is seen, a haze on what is remembered, and dark paper on the rest."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.grid import BURROW
from game.screen.drawing.palette import DARK_EARTH, DARK_PAPER, Colour
from game.screen.land.camera import Camera
from game.screen.land.fields import Field, cut, scatter, smooth

MARGIN, SAMPLES = 2, 6
# What the ground's colours are multiplied by, and then what is added to them.
_LIGHTS: dict[str, tuple[Colour, Colour]] = {
    "day": ((255, 255, 255), (0, 0, 0)),
    "dawn": ((245, 228, 235), (16, 6, 14)),
    "dusk": ((255, 238, 212), (16, 6, 2)),
    "night": ((112, 134, 190), (6, 12, 36)),
    "dark": ((255, 240, 215), (34, 20, 6)),
}
_HAZES = {"night": (40, 46, 66), "dark": (84, 60, 42)}
_HAZE, _FOG = (92, 94, 104), (214, 218, 220)


def draw_light(surface: Surface, light: str) -> None:
    for colour, blend in zip(
        _LIGHTS[light], (pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD), strict=True
    ):
        # A blit blends several times faster than a fill.
        wash = Surface(surface.get_size())
        wash.fill(colour)
        surface.blit(wash, special_flags=blend)


def draw_veil(surface: Surface, view: View, camera: Camera, fog: bool) -> None:
    light = view.sky.light
    tiles = camera.tiles().inflate(2 * MARGIN, 2 * MARGIN)
    seen = np.zeros(tiles.size, np.uint8)
    for patch in view.in_sight:
        if patch.corner.layer == camera.layer:
            seen |= cut(patch.array(), tiles.move(-patch.corner.x, -patch.corner.y))
    known = cut(view.chart.array()[camera.layer], tiles) != 0
    blank = 1 - _eased(smooth(known, SAMPLES, MARGIN, 0.5), 0.14, 0.46)
    faded = 1 - _eased(smooth(seen, SAMPLES, MARGIN, 0.6), 0.1, 0.8)
    mist = fog and light != "night"
    haze = 0.3 + 0.4 * faded if fog else (0.3 if camera.layer == BURROW else 0.55) * faded
    cover = blank + haze * (1 - blank)
    grain = 0.9 + 0.2 * smooth(scatter(tiles, 6), SAMPLES, MARGIN, 0.6)
    paper = np.multiply.outer(blank * grain, DARK_EARTH if camera.layer == BURROW else DARK_PAPER)
    tint = np.multiply.outer(cover - blank, _FOG if mist else _HAZES.get(light, _HAZE))
    veil = Surface(cover.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(veil)[:] = (paper + tint) / np.maximum(cover, 1e-4)[..., None]
    pygame.surfarray.pixels_alpha(veil)[:] = np.rint(cover * 255)
    shown = camera.tiles()
    veil = pygame.transform.smoothscale(veil, Vector2(shown.size) * camera.tile)
    surface.blit(veil, Vector2(shown.topleft) * camera.tile - camera.corner)


def _eased(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = (share * share * (3 - 2 * share)).astype(np.float32)
    return eased
