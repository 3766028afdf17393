"""Adds the pursuer to a card, with a gauge of the party's estimated lead on it."""

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.pursuit_view import KnownPursuit
from game.animal.view import View
from game.presenting.sky_wording import (
    NEAR_TURNS,
    describe_lead,
    describe_siege,
    describe_wind_behind,
    shown_pursuit,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import member_picture, pursuer_picture
from game.screen.drawing.shapes import blit_centred

FULL_GAUGE_TURNS = 110


def add_pursuit(card: Card, view: View, pursuit: KnownPursuit) -> None:
    ui, width = card.ui, card.inner_width
    pursuit = shown_pursuit(view, pursuit)
    colour = palette.DARK_RED if pursuit.estimate <= NEAR_TURNS else palette.INK
    card.add_divider()
    if siege := describe_siege(view, pursuit):
        card.add_text(siege[0], 15, palette.DARK_RED, "Bold")
        card.add_row(None, ui.text_line(siege[1], width, SMALL_FONT, palette.FAINT_INK))
        return
    card.add_row(None, ui.text_line(describe_lead(pursuit), width, 15, colour, "Bold"))
    card.add_row(None, _gauge(ui, view, pursuit, width))
    if advice := describe_wind_behind(view, pursuit):
        card.add_row(None, ui.text_line(advice, width, SMALL_FONT, palette.FAINT_INK))


def _gauge(ui: UiContext, view: View, pursuit: KnownPursuit, width: int) -> Surface:
    """Return the pursuer and the leader on a line, as far apart as the estimate."""
    image, size = Surface((width, ui.px(28)), SRCALPHA), ui.px(28)
    track = Rect(size // 2, ui.px(19), width - size, ui.px(6))
    share = min(pursuit.estimate / FULL_GAUGE_TURNS, 1)
    x = track.right - size - round((track.width - size) * share)
    fill = palette.RED if pursuit.estimate <= NEAR_TURNS else palette.GREEN
    pygame.draw.rect(image, palette.PARCHMENT, track, border_radius=4)
    pygame.draw.rect(image, fill, (x, track.top, track.right - x, track.height), border_radius=4)
    hunter = pursuer_picture(ui.content, pursuit)
    leader = member_picture(ui.content, view.me, "running")
    blit_centred(image, ui.sprite(hunter, 30), (x, size // 2 - 1))
    blit_centred(image, ui.sprite(leader, 26), (track.right, size // 2))
    return image
