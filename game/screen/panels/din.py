"""Adds a map's din to a card, with a gauge of how soon it comes or how long it has left."""

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.view import KnownDin
from game.presenting.sky_wording import describe_din
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec


def add_din(card: Card, din: KnownDin) -> None:
    ui, width = card.ui, card.inner_width
    title, detail = describe_din(ui.content, din)
    colour = palette.DARK_BLUE if din.turns_left or din.sign else palette.INK
    card.add_divider()
    card.add_row(None, ui.text_line(title, width, 15, colour, "Bold"))
    if din.turns_until is not None:
        card.add_row(None, _gauge(ui, din, din.turns_until, width))
    card.add_row(None, ui.text_line(detail, width, SMALL_FONT, palette.FAINT_INK))


def _gauge(ui: UiContext, din: KnownDin, turns_until: int, width: int) -> Surface:
    """Return one round of the timetable as a line, with the loud part at its end."""
    image, size = Surface((width, ui.px(28)), SRCALPHA), ui.px(28)
    track = Rect(size // 2, ui.px(20), width - size, ui.px(6))
    loud = track.width * din.lasts // din.every
    pygame.draw.rect(image, palette.PARCHMENT, track, border_radius=4)
    pygame.draw.rect(
        image, palette.DARK_BLUE, (track.right - loud, track.top, loud, track.height), 0, 4
    )
    to_end = din.turns_left or turns_until + din.lasts
    picture = SpriteSpec((f"creatures/{din.sprite}",) if din.sprite else (), "icons/ear")
    x = track.right - track.width * to_end // din.every
    blit_centred(image, ui.sprite(picture, 30), (x, size // 2 - ui.px(3)))
    return image
