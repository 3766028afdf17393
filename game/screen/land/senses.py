"""Draws single sounds and smells, no more exactly than the party knows them."""

import math

from pygame import Surface, Vector2

from game.animal.view import Member, View
from game.basics.senses import HEARING, SENSES
from game.content.catalogue import Content
from game.presenting.notices import Notice, place_of
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import SENSE_ICONS, percept_picture
from game.screen.drawing.shapes import blit_centred, draw_sector, glow, ring
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera

WEDGE_TILES, WEDGE_DEGREES = 7, 45
MAX_DIM_SOURCES = 3
OVERHEAD_TURNS = 2


def notice_badge(ui: UiContext, notice: Notice, radius: int) -> Surface:
    picture = percept_picture(notice.percept, ui.content)
    return ui.badge(picture, radius, SENSE_ICONS[notice.percept.sense], notice.threat)


def notice_opacity(ui: UiContext, notice: Notice) -> float:
    """Return an opacity that falls as the notice gets older."""
    knowledge = ui.content.rules.knowledge
    lasts = knowledge.sound_turns if notice.percept.source == "sound" else knowledge.glimpse_turns
    return 1 - 0.7 * notice.age / max(lasts, 1)


def is_dim(view: View, content: Content) -> bool:
    """Return whether sight is poor, so that what is heard and smelled is drawn more strongly."""
    weather = content.weather.get(view.sky.weather or "")
    return weather is not None and (weather.fog or view.sky.light == "night")


def draw_source_areas(
    ui: UiContext,
    surface: Surface,
    camera: Camera,
    notices: list[Notice],
    lens_sense: str | None,
    dim: bool,
) -> None:
    """Shade where each sound or smell of `lens_sense` may come from.

    With no lens, shade only the direction of a smell that has been sniffed, and any call that means
    `danger` or `come`. If it is `dim`, add the first few of this turn's sounds and smells.
    """
    fresh = [each for each in notices if SENSES[each.percept.sense].drawn_as != "figure"]
    fresh = [each for each in fresh if dim and not lens_sense and not each.age][:MAX_DIM_SOURCES]
    tile = camera.tile
    for notice in notices:
        percept, place = notice.percept, place_of(notice.percept)
        sense, in_lens = SENSES[percept.sense], percept.sense == lens_sense or notice in fresh
        colour = palette.EMBER if notice.threat else getattr(palette, sense.colour)
        if sense.drawn_as == "ripple" and place and camera.shows(place):
            means = percept.fact("means")
            if in_lens or means == "come" or (means == "danger" and not percept.familiar):
                # A direction is good to an eighth of the compass, so doubt grows with distance.
                doubt = min(max((percept.distance or 0) * math.tan(math.pi / 8), 1), 5)
                radius, opacity = round(2 * doubt) * tile // 2, notice_opacity(ui, notice)
                opacity *= 0.45 if notice in fresh and not (notice.threat or means) else 1
                draw_ripple(surface, camera.centre(place), radius, colour, opacity)
        elif sense.drawn_as == "glow" and place and in_lens:
            blit_centred(surface, glow(tile, colour), camera.centre(place), 0.85)
        elif sense.drawn_as == "glow" and percept.direction and not place:
            apex, opacity = camera.centre(percept.origin), 0.7 if in_lens or notice.threat else 0.3
            reach = WEDGE_TILES * tile
            draw_sector(surface, apex, reach, percept.direction, WEDGE_DEGREES, colour, opacity)


def draw_steps_overhead(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """Below ground, draw paw prints and rings where each animal on the surface was just heard."""
    for contact in view.contacts:
        is_heard = HEARING in contact.senses and view.turn - contact.turn <= OVERHEAD_TURNS
        if contact.at and contact.at.layer < camera.layer and is_heard:
            centre, tile = camera.centre(contact.at), camera.tile
            colour = palette.EMBER if contact.threat else palette.CREAM
            draw_ripple(surface, centre, min(max(contact.doubt, 2), 3) * tile, colour, 0.8)
            # They go round the place, since the way that it is heading is not known.
            for step in range(6):
                paw = ui.sprites.get(icon("paw"), round(tile * 0.5), False, 180 - 60 * step, colour)
                spot = Vector2(tile * (0.95 + 0.3 * (step % 2)), 0).rotate(60 * step)
                blit_centred(surface, paw, centre + spot, 0.4 + 0.1 * step)


def thumping_members(view: View) -> list[Member]:
    """Return those of the party that have just thumped."""
    new = (each for each in view.happenings if each.turn >= view.turn - 1)
    names = {each.by for each in new if each.key == "thumped"}
    return [member for member in view.party if member.name in names]


def draw_thumps(surface: Surface, view: View, camera: Camera) -> None:
    for member in thumping_members(view):
        if camera.shows(member.place):
            draw_ripple(surface, camera.centre(member.place), 3 * camera.tile, palette.WHITE, 1)


def draw_ripple(
    surface: Surface, centre: Vector2, radius: int, colour: Colour, opacity: float
) -> None:
    blit_centred(surface, glow(radius, colour), centre, 0.2 * opacity)
    for share, weight in ((0.5, 0.95), (0.75, 0.7), (1, 0.45)):
        blit_centred(surface, ring(round(radius * share), colour, 2.5), centre, weight * opacity)
