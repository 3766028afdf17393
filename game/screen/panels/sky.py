"""The card of the hour, the weather and the wind."""

import pygame
from pygame import Surface, Vector2

from game.animal.view import Sky, View
from game.basics.clock import HOUR
from game.basics.directions import LONG_NAMES, turned
from game.content.field_types import display_name
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import degrees_of, disc, heading, stamp
from game.screen.drawing.sprites import icon

_LIGHT_ICONS = {"day": "sun", "dawn": "dusk", "dusk": "dusk", "night": "moon", "dark": "goal"}
_SLOT = 42


def sky_card(kit: UiContext, view: View, width: int) -> Card:
    card, sky = Card(kit, width), view.sky
    clock = f"{sky.minute // HOUR}:{sky.minute % HOUR:02}"
    picture, light, detail = _LIGHT_ICONS[sky.light], "below ground", "No wind, and no light"
    if sky.weather:
        weather = kit.content.weather[sky.weather]
        picture = "fog" if weather.fog else weather.falls or picture
        light, detail = sky.light, capital(display_name(sky.weather))
        detail += f", turning to {display_name(sky.coming_weather)}" if sky.coming_weather else ""
    card.entry(kit.picture(icon(picture), 30), f"{clock}, {light}", detail, slot=_SLOT)
    if sky.weather:
        card.entry(_vane(kit, sky), *_wind_words(sky), slot=_SLOT)
    return card


def _wind_words(sky: Sky) -> tuple[str, str]:
    title, detail = "Still air", "Scent spreads all round"
    if sky.wind_from:
        name = "High wind" if sky.wind_speed == "high" else "Wind"
        title = f"{name} from {LONG_NAMES[sky.wind_from]}"
        detail = f"Your scent goes {LONG_NAMES[turned(sky.wind_from, 4)]}"
    return title, f"Soon from {LONG_NAMES[sky.coming_wind]}" if sky.coming_wind else detail


def _vane(kit: UiContext, sky: Sky) -> Surface:
    """The arrow flies with the wind."""
    image = Surface((kit.px(_SLOT),) * 2, pygame.SRCALPHA)
    centre = Vector2(image.get_rect().center)
    stamp(image, disc(kit.px(19), palette.BLUE, palette.INK), centre)
    if sky.wind_from:
        turn = degrees_of(-heading(sky.wind_from))
        stamp(image, kit.sprites.get(icon("mark_this_way"), kit.px(30), False, turn), centre)
    else:
        stamp(image, disc(kit.px(5), palette.CREAM, palette.INK), centre)
    return image
