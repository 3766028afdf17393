"""Draws where each offered dodge would land, with its key and its odds."""

from collections.abc import Sequence

import pygame
from pygame import SRCALPHA, Surface, Vector2

from game.animal.strike_preview import Dodge
from game.animal.view import View
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.drawing.tags import tag
from game.screen.land.camera import Camera
from game.screen.land.markers import MarkerSet
from game.screen.offers import percent


def draw_landings(
    ui: UiContext, surface: Surface, view: View, camera: Camera, dodges: Sequence[Dodge]
) -> None:
    """Draw a numbered pad on each landing, and a dotted arc to any that is not adjacent."""
    start, tile = camera.centre(view.me.place), camera.tile
    dot = disc(max(tile // 11, 2), palette.WHITE, palette.DARK_BLUE, 1)
    for dodge in dodges:
        end = camera.centre(dodge.place)
        steps = round(3 * start.distance_to(end) / tile)
        for step in range(2, steps - 1) if steps > 5 else ():
            share = step / steps
            blit_centred(surface, dot, start.lerp(end, share) - (0, tile * 2 * share * (1 - share)))
    for place in dict.fromkeys(dodge.place for dodge in dodges if camera.shows(dodge.place)):
        numbers = ",".join(str(n) for n, dodge in enumerate(dodges, 1) if dodge.place == place)
        blit_centred(surface, ui.scaled_image(landing_image, numbers, tile), camera.centre(place))


def landing_image(ui: UiContext, text: str, tile: int) -> Surface:
    """Return a blue pad with the key of a dodge on it."""
    image = Surface(Vector2(tile), SRCALPHA)
    box = image.get_rect().inflate(-tile // 8, -tile // 8)
    pygame.draw.rect(image, palette.DARK_BLUE, box, 0, tile // 4)
    pygame.draw.rect(image, palette.WHITE, box, max(tile // 16, 2), tile // 4)
    size = round(tile * (0.6 if len(text) == 1 else 0.42) / ui.scale)
    blit_centred(image, ui.text(text, size, palette.WHITE, "Bold"), box.center)
    return image


def add_dodge_tags(
    ui: UiContext, markers: MarkerSet, camera: Camera, dodges: Sequence[Dodge]
) -> None:
    """Label each landing with the safest dodge that ends there."""
    for place, dodge in {dodge.place: dodge for dodge in reversed(dodges)}.items():
        if camera.shows(place):
            verb = "step" if dodge.action.verb == "move" else dodge.action.verb
            image = tag(ui, "dodge", f"{verb.capitalize()} {percent(dodge.chance)}")
            markers.add_beside("dodge", image, camera.area(place), max_shift=camera.tile)
