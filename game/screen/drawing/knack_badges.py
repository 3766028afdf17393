"""Draws a knack's round badge, and words the costs of using it."""

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.knacks import Knack
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.drawing.sprites import SpriteSpec


def knack_picture(knack: Knack) -> SpriteSpec:
    return SpriteSpec(
        tuple(f"{folder}/{knack.icon}" for folder in ("icons", "items", "creatures")), "icons/star"
    )


def knack_colour(content: Content, knack: Knack) -> Colour:
    """Return the colour of the knack's first profession."""
    if not knack.professions:
        return palette.LILAC
    red, green, blue, _ = pygame.Color(content.profession[knack.professions[0]].colour)
    return red, green, blue


def knack_badge(ui: UiContext, name: str, radius: int) -> Surface:
    """Return a knack's picture on a disc of its colour. `radius` is in pixels."""
    return ui.cached_image(_make_badge, name, radius)


def _make_badge(ui: UiContext, name: str, radius: int) -> Surface:
    knack = ui.content.knack[name]
    image = disc(radius, knack_colour(ui.content, knack), palette.INK, max(radius / 20, 1)).copy()
    picture = ui.sprites.get(knack_picture(knack), round(radius * 1.45))
    blit_centred(image, picture, image.get_rect().center)
    return image
