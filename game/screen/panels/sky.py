"""Builds the card of the time, the weather, the wind and the pursuer."""

import pygame
from pygame import Surface, Vector2

from game.animal.view import Sky, View
from game.presenting.sky_wording import describe_sky, describe_wind
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc, rotation_degrees, unit_vector
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.panels.din import add_din
from game.screen.panels.pursuit import add_pursuit

_LIGHT_ICONS = {"day": "sun", "dawn": "dusk", "dusk": "dusk", "night": "moon", "dark": "goal"}
_ICON_WIDTH = 42


def sky_card(ui: UiContext, view: View, width: int) -> Card:
    card, sky = Card(ui, width), view.sky
    picture = sky_icon(ui, sky.light, sky.weather)
    card.add_entry(ui.sprite(picture, 30), *describe_sky(sky), slot=_ICON_WIDTH)
    if sky.weather:
        card.add_entry(_wind_arrow(ui, sky), *describe_wind(sky), slot=_ICON_WIDTH)
    if sky.din and not view.outcome:
        add_din(card, sky.din)
    if view.pursuit and not view.outcome:
        add_pursuit(card, view, view.pursuit)
    return card


def sky_icon(ui: UiContext, light: str, weather: str | None) -> SpriteSpec:
    kind = ui.content.weather.get(weather or "")
    return icon("fog" if kind and kind.fog else (kind and kind.falls) or _LIGHT_ICONS[light])


def _wind_arrow(ui: UiContext, sky: Sky) -> Surface:
    """Return a dial whose arrow points the way that the wind blows."""
    image = Surface((ui.px(_ICON_WIDTH),) * 2, pygame.SRCALPHA)
    centre = Vector2(image.get_rect().center)
    blit_centred(image, disc(ui.px(19), palette.BLUE, palette.INK), centre)
    if sky.wind_from:
        turn = rotation_degrees(-unit_vector(sky.wind_from))
        blit_centred(image, ui.sprites.get(icon("mark_this_way"), ui.px(30), False, turn), centre)
    else:
        blit_centred(image, disc(ui.px(5), palette.CREAM, palette.INK), centre)
    return image
