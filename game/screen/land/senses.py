"""Sounds and smells, drawn no more exactly than they are known."""

import math

from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.senses import SENSES
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import SENSE_ICONS, picture_of
from game.screen.drawing.shapes import Canvas, fan, glow, heading, ring, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.notices import Notice, place_of

WEDGE_TILES, WEDGE_DEGREES = 7, 45


def badge_of(kit: UiContext, notice: Notice, radius: int) -> Surface:
    picture = picture_of(notice.percept, kit.content)
    return kit.badge(picture, radius, SENSE_ICONS[notice.percept.sense], notice.threat)


def strength_of(kit: UiContext, notice: Notice) -> float:
    knowledge = kit.content.rules.knowledge
    lasts = knowledge.sound_turns if notice.percept.source == "sound" else knowledge.glimpse_turns
    return 1 - 0.7 * notice.age / max(lasts, 1)


def draw_reaches(
    kit: UiContext, surface: Surface, camera: Camera, noticed: list[Notice], forward: str | None
) -> None:
    """The ground that each may be on. Of the sense that is `forward`, even the harmless show."""
    tile = camera.tile
    for notice in noticed:
        percept, place = notice.percept, place_of(notice.percept)
        sense = SENSES[percept.sense]
        colour = palette.EMBER if notice.threat else getattr(palette, sense.colour)
        matters = _matters(notice) or percept.sense == forward
        if sense.drawn_as == "ripple" and place:
            if not (camera.shows(place) and matters):
                continue
            # A direction is good to an eighth of the compass, so doubt grows with distance.
            doubt = min(max((percept.distance or 0) * math.tan(math.pi / 8), 1), 5)
            strength = strength_of(kit, notice)
            ripple(surface, camera.centre(place), round(2 * doubt) * tile // 2, colour, strength)
        elif sense.drawn_as == "glow" and place:
            stamp(surface, glow(tile, colour), camera.centre(place), 0.85)
        elif sense.drawn_as == "glow" and percept.direction:
            apex = camera.centre(percept.origin)
            reach, strength = WEDGE_TILES * tile, 0.8 if matters else 0.35
            fan(surface, apex, reach, percept.direction, WEDGE_DEGREES, colour, strength)


def draw_badges(
    kit: UiContext, surface: Canvas, view: View, camera: Camera, noticed: list[Notice]
) -> None:
    tile, vague = camera.tile, []
    for notice in noticed:
        percept, place = notice.percept, place_of(notice.percept)
        if SENSES[percept.sense].drawn_as == "figure" and percept.kind:
            continue
        if place and place.layer != camera.layer and not _matters(notice):
            continue
        if place:
            centre = camera.centre(place)
            # A badge never hides the leader.
            centre.y -= tile * 1.1 * (place[:2] == view.me.place[:2])
        elif percept.direction:
            centre = camera.centre(percept.origin) + heading(percept.direction) * tile * 3.2
        else:
            vague += [notice] if _matters(notice) else []
            continue
        stamp(surface, badge_of(kit, notice, kit.px(16)), centre, strength_of(kit, notice) + 0.15)
    if vague:
        _draw_wisp(kit, surface, view, camera, vague[0])


def _draw_wisp(kit: UiContext, surface: Canvas, view: View, camera: Camera, notice: Notice) -> None:
    """Over the leader's head, and leaning away from whatever it would hide."""
    here, tile = view.me.place, camera.tile
    taken = {one.at for one in (*view.remembered, *view.percepts) if one.source != "trail"}
    way = heading(next((way for way in ("n", "nw", "ne") if here.step(way) not in taken), "n"))
    head = camera.centre(here) - Vector2(0, tile * 0.1)
    stamp(surface, kit.sprites.get(icon("wisp"), round(tile * 0.5)), head + way * tile * 0.62)
    badge = kit.badge(picture_of(notice.percept, kit.content), kit.px(12), None, notice.threat)
    stamp(surface, badge, head + way * (tile * 0.8 + kit.px(12)))


def _matters(notice: Notice) -> bool:
    return notice.threat or notice.prey or not notice.percept.kind


def ripple(surface: Surface, centre: Vector2, radius: int, colour: Colour, strength: float) -> None:
    stamp(surface, glow(radius, colour), centre, 0.2 * strength)
    for share, weight in ((0.5, 0.95), (0.75, 0.7), (1, 0.45)):
        stamp(surface, ring(round(radius * share), colour, 2.5), centre, weight * strength)
