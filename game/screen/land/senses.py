"""Draws sounds and smells, no more exactly than the party knows them."""

import math

from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.senses import SENSES
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import SENSE_ICONS, percept_picture
from game.screen.drawing.shapes import Canvas, blit_centred, draw_sector, glow, ring, unit_vector
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.notices import Notice, place_of

WEDGE_TILES, WEDGE_DEGREES = 7, 45


def notice_badge(ui: UiContext, notice: Notice, radius: int) -> Surface:
    picture = percept_picture(notice.percept, ui.content)
    return ui.badge(picture, radius, SENSE_ICONS[notice.percept.sense], notice.threat)


def notice_opacity(ui: UiContext, notice: Notice) -> float:
    """Return an opacity that falls as the notice gets older."""
    knowledge = ui.content.rules.knowledge
    lasts = knowledge.sound_turns if notice.percept.source == "sound" else knowledge.glimpse_turns
    return 1 - 0.7 * notice.age / max(lasts, 1)


def draw_source_areas(
    ui: UiContext, surface: Surface, camera: Camera, notices: list[Notice], lens_sense: str | None
) -> None:
    """Shade where each sound or smell may come from. Harmless ones show fully for `lens_sense`."""
    tile = camera.tile
    for notice in notices:
        percept, place = notice.percept, place_of(notice.percept)
        sense = SENSES[percept.sense]
        colour = palette.EMBER if notice.threat else getattr(palette, sense.colour)
        matters = _is_important(notice) or percept.sense == lens_sense
        if sense.drawn_as == "ripple" and place:
            if not (camera.shows(place) and matters):
                continue
            # A direction is good to an eighth of the compass, so doubt grows with distance.
            doubt = min(max((percept.distance or 0) * math.tan(math.pi / 8), 1), 5)
            opacity = notice_opacity(ui, notice)
            draw_ripple(
                surface, camera.centre(place), round(2 * doubt) * tile // 2, colour, opacity
            )
        elif sense.drawn_as == "glow" and place:
            blit_centred(surface, glow(tile, colour), camera.centre(place), 0.85)
        elif sense.drawn_as == "glow" and percept.direction:
            apex = camera.centre(percept.origin)
            reach, opacity = WEDGE_TILES * tile, 0.8 if matters else 0.35
            draw_sector(surface, apex, reach, percept.direction, WEDGE_DEGREES, colour, opacity)


def draw_badges(
    ui: UiContext, surface: Canvas, view: View, camera: Camera, notices: list[Notice]
) -> None:
    """Draw a badge for each notice that is not already drawn as an animal."""
    tile, vague = camera.tile, []
    for notice in notices:
        percept, place = notice.percept, place_of(notice.percept)
        if SENSES[percept.sense].drawn_as == "figure" and percept.kind:
            continue
        if place and place.layer != camera.layer and not _is_important(notice):
            continue
        if place:
            centre = camera.centre(place)
            # A badge never hides the leader.
            centre.y -= tile * 1.1 * (place[:2] == view.me.place[:2])
        elif percept.direction:
            centre = camera.centre(percept.origin) + unit_vector(percept.direction) * tile * 3.2
        else:
            vague += [notice] if _is_important(notice) else []
            continue
        blit_centred(
            surface, notice_badge(ui, notice, ui.px(16)), centre, notice_opacity(ui, notice) + 0.15
        )
    if vague:
        _draw_unlocated_badge(ui, surface, view, camera, vague[0])


def _draw_unlocated_badge(
    ui: UiContext, surface: Canvas, view: View, camera: Camera, notice: Notice
) -> None:
    """Draw a notice that has no direction over the leader's head, clear of other things."""
    here, tile = view.me.place, camera.tile
    taken = {
        percept.at for percept in (*view.remembered, *view.percepts) if percept.source != "trail"
    }
    direction = unit_vector(
        next(
            (direction for direction in ("n", "nw", "ne") if here.step(direction) not in taken), "n"
        )
    )
    head = camera.centre(here) - Vector2(0, tile * 0.1)
    blit_centred(
        surface, ui.sprites.get(icon("wisp"), round(tile * 0.5)), head + direction * tile * 0.62
    )
    badge = ui.badge(percept_picture(notice.percept, ui.content), ui.px(12), None, notice.threat)
    blit_centred(surface, badge, head + direction * (tile * 0.8 + ui.px(12)))


def _is_important(notice: Notice) -> bool:
    """Return whether a notice is a threat, prey or unidentified."""
    return notice.threat or notice.prey or not notice.percept.kind


def draw_ripple(
    surface: Surface, centre: Vector2, radius: int, colour: Colour, opacity: float
) -> None:
    blit_centred(surface, glow(radius, colour), centre, 0.2 * opacity)
    for share, weight in ((0.5, 0.95), (0.75, 0.7), (1, 0.45)):
        blit_centred(surface, ring(round(radius * share), colour, 2.5), centre, weight * opacity)
