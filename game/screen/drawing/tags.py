"""Draws the small tags that name an animal or say what it is doing.

Each style has its own icon and outline, so that colour is never the only difference.
"""

from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Surface

from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import icon


class TagStyle(NamedTuple):
    icon_name: str
    fill: Colour
    ink: Colour
    font: int = 13
    pointed: bool = False
    """Whether its ends are points with a thick outline, and not round."""


TAG_STYLES = {
    "asleep": TagStyle("sleeping", palette.PARCHMENT, palette.INK),
    "unaware": TagStyle("hidden", palette.PARCHMENT, palette.INK),
    "leaving": TagStyle("signpost", palette.PARCHMENT, palette.INK),
    "recovering": TagStyle("tired", palette.PARCHMENT, palette.INK),
    "suspicious": TagStyle("question", palette.GOLD, palette.INK),
    "hunting": TagStyle("chasing", palette.DARK_RED, palette.WHITE),
    "striking": TagStyle("fangs", palette.RED, palette.WHITE, 16, pointed=True),
    "holding": TagStyle("fangs", palette.RED, palette.WHITE, 16, pointed=True),
    "smelled": TagStyle("nose", palette.CREAM, palette.DARK_RED),
    "wanted": TagStyle("target", palette.WHITE, palette.DARK_RED),
    "triumph": TagStyle("star", palette.DARK_GREEN, palette.WHITE, 15),
}


def tag(ui: UiContext, style: str, text: str, max_width: int = 0) -> Surface:
    """Return a tag in one of `TAG_STYLES`. Text that is too long is cut short."""
    return ui.scaled_image(_make_tag, TAG_STYLES[style], text, max_width or ui.px(240))


def _make_tag(ui: UiContext, style: TagStyle, text: str, max_width: int) -> Surface:
    letters = ui.text_line(text, max_width - ui.px(52), style.font, style.ink, "Bold")
    picture = ui.sprite(icon(style.icon_name), style.font + 2)
    height = letters.get_height() + ui.px(8 if style.pointed else 4)
    end = height // 2 if style.pointed else ui.px(6)
    width = picture.get_width() + letters.get_width() + ui.px(4) + 2 * end
    # Drawn at twice the size, since polygons are not anti-aliased.
    large = Surface((2 * width, 2 * height), SRCALPHA)
    box = large.get_rect()
    if style.pointed:
        edge = ui.px(3)
        for inset, colour in ((0, palette.INK), (edge, palette.WHITE), (2 * edge, style.fill)):
            inner = box.inflate(-3 * inset, -2 * inset)
            left, right = inner.left + inner.height // 2, inner.right - inner.height // 2
            corners = (inner.midleft, (left, inner.top), (right, inner.top), inner.midright)
            bottom = ((right, inner.bottom - 1), (left, inner.bottom - 1))
            pygame.draw.polygon(large, colour, (*corners, *bottom))
    else:
        pygame.draw.rect(large, style.fill, box, 0, height)
        pygame.draw.rect(large, palette.INK, box, 2, height)
    image = pygame.transform.smoothscale(large, (width, height))
    blit_centred(image, picture, (end + picture.get_width() / 2, height / 2))
    blit_centred(image, letters, (width - end - letters.get_width() / 2, height / 2))
    return image


def stacked(ui: UiContext, top: Surface, bottom: Surface) -> Surface:
    """Return one image over another, centred, and cropped to what is visible."""
    parts = [part.subsurface(part.get_bounding_rect()) for part in (top, bottom)]
    width = max(part.get_width() for part in parts)
    image = Surface((width, sum(part.get_height() for part in parts)), SRCALPHA)
    image.blit(parts[0], parts[0].get_rect(midtop=image.get_rect().midtop))
    image.blit(parts[1], parts[1].get_rect(midbottom=image.get_rect().midbottom))
    return image
