"""Draws on the ground where hunters can strike, whom they want, and where unseen ones may be.

All of this lies under the animals, so it never hides one.
"""

import math
from collections.abc import Collection, Iterable

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import Place
from game.presenting.shown_contacts import direct_attackers
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import terrain_picture
from game.screen.drawing.shapes import blit_centred, glow
from game.screen.land.camera import Camera

MAX_DOUBT_DRAWN = 12
"""A ring wider than this many metres would say nothing, so only the label gives the doubt."""
DASH_PIXELS = 12
_SIDES = (("n", 0, 0, 1, 0), ("e", 1, 0, 1, 1), ("s", 0, 1, 1, 1), ("w", 0, 0, 0, 1))
"""Each side of a tile: its direction, and its two ends as fractions of the tile."""


def draw_reach(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """Hatch each tile that a seen hunter could strike, and fill those of an announced strike."""
    tiles: dict[str, set[Place]] = {"calm": set(), "hunting": set(), "striking": set()}
    for contact in view.contacts:
        if contact.threat:
            tiles.get(contact.stance or "", tiles["calm"]).update(contact.reach)
    tiles["hunting"] -= tiles["striking"]
    tiles["calm"] -= tiles["hunting"] | tiles["striking"]
    for style, places in tiles.items():
        draw_zone(ui, surface, camera, places, style)
    for place in sorted(tiles["striking"]):
        draw_hole(ui, surface, view, camera, place)


def draw_hole(
    ui: UiContext, surface: Surface, view: View, camera: Camera, place: Place, rise: float = 0
) -> None:
    """Draw the hole on a tile again, if there is one, over something that would hide it."""
    code, tile = view.chart.code(place), camera.tile
    if ui.content.terrains[code].mouth and camera.shows(place):
        centre = camera.centre(place) - Vector2(0, rise * tile)
        blit_centred(surface, ui.sprites.get(terrain_picture(ui.content, code, 0), tile), centre)


def draw_zone(
    ui: UiContext, surface: Surface, camera: Camera, places: Collection[Place], style: str
) -> None:
    """Draw tiles in the style `calm`, `hunting` or `striking`, with a line round them all."""
    tile, edges, image = camera.tile, [], ui.cached_image(_zone_tile, camera.tile, style)
    for place in sorted(filter(camera.shows, places)):
        x, y = place.x * tile - camera.corner[0], place.y * tile - camera.corner[1]
        surface.blit(image, (x, y))
        edges += [
            Rect(x + left * tile, y + top * tile, (right - left) * tile, (bottom - top) * tile)
            for direction, left, top, right, bottom in _SIDES
            if place.step(direction) not in places
        ]
    strokes = {
        "calm": [(palette.EMBER, 1)],
        "hunting": [(palette.DARK_RED, ui.px(3)), (palette.EMBER, 1)],
        "striking": [(palette.INK, ui.px(7)), (palette.WHITE, ui.px(3))],
    }
    for colour, width in strokes[style]:
        for edge in edges:
            surface.fill(colour, edge.inflate(width, width).clip(surface.get_rect()))


def _zone_tile(ui: UiContext, tile: int, style: str) -> Surface:
    """Return one tile: thinly striped if it is only in reach, solid and crossed under a strike."""
    side = 2 * tile
    image = Surface((side, side), SRCALPHA)
    if style == "striking":
        image.fill((*palette.RED, 225))
        near, far = side * 0.32, side * 0.68
        for start, end in (((near, near), (far, far)), ((near, far), (far, near))):
            pygame.draw.line(image, palette.EMBER, start, end, max(side // 9, 2))
    else:
        wash, stripe = (52, 140) if style == "hunting" else (0, 55)
        image.fill((*palette.RED, wash))
        for x in range(-side, 2 * side, tile):
            ends = (x - tile, side + tile), (x + side + tile, -tile)
            pygame.draw.line(image, (*palette.EMBER, stripe), *ends, max(side // 18, 2))
    return pygame.transform.smoothscale(image, (tile, tile))


def draw_pursuit_arrows(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """Draw an arrow from each hunter that is attacking to the member that it is after."""
    places = {member.name: member.place for member in view.party if member.alive}
    for contact in direct_attackers(view):
        target = places.get(contact.target or "")
        if contact.at and target and contact.at.layer == target.layer == camera.layer:
            draw_arrow(surface, camera.centre(contact.at), camera.centre(target), camera.tile)


def draw_arrow(surface: Surface, start: Vector2, end: Vector2, tile: int) -> None:
    """Draw a line of arrowheads between two animals, if there is room between them."""
    length = start.distance_to(end)
    if length < 1.4 * tile:
        return
    along = (end - start) / length
    back, aside = along * tile * 0.2, along.rotate(90) * tile * 0.18
    for step in range(int((length / tile - 1.2) / 0.45) + 1):
        tip = end - along * tile * (0.6 + 0.45 * step)
        corners = (tip, tip - 1.4 * back + aside, tip - back, tip - 1.4 * back - aside)
        pygame.draw.polygon(surface, palette.RED, corners)
        pygame.draw.aalines(surface, palette.WHITE, True, corners)


def draw_doubt_rings(
    ui: UiContext, surface: Surface, camera: Camera, contacts: Iterable[Contact]
) -> None:
    """Draw a dashed ring round the ground on which each of these unseen animals may be."""
    for contact in contacts:
        if contact.at and camera.shows(contact.at) and contact.doubt <= MAX_DOUBT_DRAWN:
            colour = palette.EMBER if contact.threat else palette.CREAM
            radius = (contact.doubt + 0.5) * camera.tile
            draw_doubt_ring(ui, surface, camera.centre(contact.at), radius, colour)


def draw_doubt_ring(
    ui: UiContext, surface: Surface, centre: Vector2, radius: float, colour: Colour
) -> None:
    blit_centred(surface, glow(min(round(radius), ui.px(60)), colour), centre, 0.35)
    dashes = max(round(math.pi * radius / ui.px(DASH_PIXELS)), 6)
    spoke, step = Vector2(radius, 0), 360 / dashes
    for index in range(dashes):
        start, end = (centre + spoke.rotate((index + part) * step) for part in (0, 0.5))
        pygame.draw.aaline(surface, colour, start, end, ui.px(2))
