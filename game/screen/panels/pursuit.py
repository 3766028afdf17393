"""Adds the pursuer to a card, with a gauge of the party's estimated lead on it."""

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.pursuit_view import KnownPursuit
from game.animal.view import View
from game.basics.directions import OFFSETS, alignment
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import blit_centred

FULL_GAUGE_TURNS, NEAR_TURNS, CLOSE_TURNS = 110, 30, 10
ROUNDED_TO_TURNS = 5


def add_pursuit(card: Card, view: View, pursuit: KnownPursuit) -> None:
    ui, width = card.ui, card.inner_width
    if any(contact.seen and contact.name == pursuit.name for contact in view.contacts):
        # What is seen outranks any reckoning, such as of the time that it will spend feeding.
        pursuit = pursuit._replace(estimate=0)
    colour = palette.DARK_RED if pursuit.estimate <= NEAR_TURNS else palette.INK
    card.add_divider()
    card.add_row(None, ui.text_line(describe_lead(pursuit), width, 15, colour, "Bold"))
    card.add_row(None, _gauge(ui, view, pursuit, width))
    if advice := describe_wind_behind(view, pursuit):
        card.add_row(None, ui.text_line(advice, width, SMALL_FONT, palette.FAINT_INK))


def describe_lead(pursuit: KnownPursuit) -> str:
    if pursuit.estimate <= CLOSE_TURNS:
        return f"{pursuit.name} may be close"
    turns = round(pursuit.estimate / ROUNDED_TO_TURNS) * ROUNDED_TO_TURNS
    return f"{pursuit.name}: ~{turns} turns behind"


def describe_wind_behind(view: View, pursuit: KnownPursuit) -> str | None:
    """Return who would smell whom, if the wind blows along the way that the party came."""
    if not pursuit.behind or not view.sky.wind_from:
        return None
    from_behind = alignment(view.sky.wind_from, *OFFSETS[pursuit.behind])
    if abs(from_behind) < 0.5:
        return None
    return "You would smell it coming" if from_behind > 0 else "Your scent blows back to it"


def _gauge(ui: UiContext, view: View, pursuit: KnownPursuit, width: int) -> Surface:
    """Return the pursuer and the leader on a line, as far apart as the estimate."""
    image, size = Surface((width, ui.px(28)), SRCALPHA), ui.px(28)
    track = Rect(size // 2, ui.px(19), width - size, ui.px(6))
    share = min(pursuit.estimate / FULL_GAUGE_TURNS, 1)
    x = track.right - size - round((track.width - size) * share)
    fill = palette.RED if pursuit.estimate <= NEAR_TURNS else palette.GREEN
    pygame.draw.rect(image, palette.PARCHMENT, track, border_radius=4)
    pygame.draw.rect(image, fill, (x, track.top, track.right - x, track.height), border_radius=4)
    hunter = creature_picture(ui.content, pursuit.kind, "tracking")
    leader = creature_picture(ui.content, view.me.kind, "running")
    blit_centred(image, ui.sprite(hunter, 30), (x, size // 2 - 1))
    blit_centred(image, ui.sprite(leader, 26), (track.right, size // 2))
    return image
