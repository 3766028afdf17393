"""Sounds and smells, drawn no more exactly than they are known."""

import math

from pygame import Surface, Vector2

from game.animal.view import View
from game.screen.drawing import palette
from game.screen.drawing.kit import Kit
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import SENSE_ICONS, picture_of
from game.screen.drawing.shapes import fan, glow, heading, ring, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.noticing import Notice, place_of

WEDGE_TILES, WEDGE_DEGREES = 7, 45
MOST_WISPS = 3
_DANGER = (255, 105, 80)


def badge_of(kit: Kit, notice: Notice, radius: int) -> Surface:
    picture = picture_of(notice.percept, kit.content)
    return kit.badge(picture, radius, SENSE_ICONS[notice.percept.sense], notice.threat)


def strength_of(kit: Kit, notice: Notice) -> float:
    knowledge = kit.content.rules.knowledge
    lasts = knowledge.sound_turns if notice.percept.source == "sound" else knowledge.glimpse_turns
    return 1 - 0.7 * notice.age / max(lasts, 1)


def draw_reaches(kit: Kit, surface: Surface, camera: Camera, noticed: list[Notice]) -> None:
    """The ground that each may be on. This goes under the animals."""
    tile = camera.tile
    for notice in noticed:
        percept, place = notice.percept, place_of(notice.percept)
        colour = _DANGER if notice.threat else palette.GOLD
        if percept.source == "sound" and place and camera.shows(place):
            # A direction is good to an eighth of the compass, so doubt grows with distance.
            doubt = min(max((percept.distance or 0) * math.tan(math.pi / 8), 1), 5)
            colour = _DANGER if notice.threat else palette.WHITE
            strength = strength_of(kit, notice)
            ripple(surface, camera.centre(place), round(doubt * tile), colour, strength)
        elif percept.sense == "smell" and place:
            stamp(surface, glow(tile, colour), camera.centre(place), 0.85)
        elif percept.sense == "smell" and percept.direction:
            apex = camera.centre(percept.origin)
            fan(surface, apex, WEDGE_TILES * tile, percept.direction, WEDGE_DEGREES, colour, 0.8)


def draw_badges(
    kit: Kit, surface: Surface, view: View, camera: Camera, noticed: list[Notice]
) -> None:
    tile, radius, wisps = camera.tile, kit.px(16), 0
    for notice in noticed:
        percept, place = notice.percept, place_of(notice.percept)
        if percept.sense in ("sight", "touch") and percept.kind:
            continue
        if place:
            centre = camera.centre(place)
            # A badge never hides the leader.
            centre.y -= tile * 1.1 * (place[:2] == view.me.place[:2])
        elif percept.direction:
            centre = camera.centre(percept.origin) + heading(percept.direction) * tile * 3.2
        elif wisps < MOST_WISPS:
            side = -1 if heading(view.me.facing).x < 0 else 1
            nose = camera.centre(view.me.place) + Vector2(side * 0.62, -0.6) * tile
            stamp(surface, kit.sprites.get(icon("wisp"), round(tile * 0.6)), nose)
            centre = nose + Vector2(side * (0.4 + wisps * 2.4), -1.6) * radius
            wisps += 1
        else:
            continue
        stamp(surface, badge_of(kit, notice, radius), centre, strength_of(kit, notice) + 0.15)


def ripple(surface: Surface, centre: Vector2, radius: int, colour: Colour, strength: float) -> None:
    stamp(surface, glow(radius, colour), centre, 0.2 * strength)
    for share, weight in ((0.5, 0.95), (0.75, 0.7), (1, 0.45)):
        stamp(surface, ring(round(radius * share), colour, 2.5), centre, weight * strength)
