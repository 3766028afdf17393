"""Draws where each offered dodge would land, with its key and its odds."""

from collections.abc import Sequence
from fractions import Fraction

import pygame
from pygame import SRCALPHA, Surface, Vector2

from game.animal.strike_preview import Dodge
from game.animal.view import View
from game.presenting.dodges import percent
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.land.camera import Camera
from game.screen.land.threat_zones import draw_hole

GOOD_CHANCE = Fraction(1, 2)


def draw_landings(
    ui: UiContext, surface: Surface, view: View, camera: Camera, dodges: Sequence[tuple[str, Dodge]]
) -> None:
    """Draw a pad with its key on each landing, and a dotted arc to any that is not adjacent."""
    start, tile = camera.centre(view.me.place), camera.tile
    dot = disc(max(tile // 11, 2), palette.WHITE, palette.DARK_BLUE, 1)
    for _, dodge in dodges:
        end = camera.centre(dodge.place)
        steps = round(3 * start.distance_to(end) / tile)
        for step in range(2, steps - 1) if steps > 5 else ():
            share = step / steps
            blit_centred(surface, dot, start.lerp(end, share) - (0, tile * 2 * share * (1 - share)))
    for place, best in {dodge.place: dodge for _, dodge in reversed(dodges)}.items():
        keys = ",".join(key for key, dodge in dodges if dodge.place == place)
        if camera.shows(place):
            draw_hole(ui, surface, view, camera, place, rise=0.75)
            image = ui.scaled_image(landing_image, keys, best.chance, tile)
            blit_centred(surface, image, camera.centre(place))


def landing_image(ui: UiContext, keys: str, chance: Fraction, tile: int) -> Surface:
    """Return a pad with a dodge's key and odds. It is blue and round if the odds are good."""
    image, good = Surface(Vector2(tile), SRCALPHA), chance >= GOOD_CHANCE
    box, radius = image.get_rect(), tile // 3 if good else 0
    pygame.draw.rect(image, palette.DARK_BLUE if good else palette.INK, box, 0, radius)
    pygame.draw.rect(image, palette.WHITE, box, max(tile // 18, 1) if good else 1, radius)
    for text, size, down in ((keys, 0.48, 0.33), (percent(chance), 0.32, 0.7)):
        letters = ui.text(text, round(tile * size / ui.scale), palette.WHITE, "Bold")
        blit_centred(image, letters, (tile / 2, tile * down))
    return image
