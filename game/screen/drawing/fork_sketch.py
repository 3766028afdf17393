"""Draws a fork's ways over what is known of the ground, with the scent that one would give off."""

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.forks import way_tiles
from game.animal.story_view import Fork, ForkWay
from game.animal.view import View
from game.basics.grid import SURFACE, Place, distance
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.country_map import number_disc
from game.screen.drawing.portraits import contact_badge, creature_picture, member_picture
from game.screen.drawing.shapes import blit_centred, disc, glow, ring, rotation_degrees, unit_vector
from game.screen.drawing.small_map import draw_path, render_small_map
from game.screen.drawing.sprites import icon
from game.screen.land.air import plume_metres
from game.screen.land.camera import Camera

MARGIN_TILES, MAX_TILE_PIXELS = 3, 26
SCENT_SPACING = 4
"""A streak of scent leaves the way at every so many tiles."""
MAX_DOUBT_DRAWN = 14


def render_fork(
    ui: UiContext, view: View, fork: Fork, chosen: int | None, size: tuple[int, int]
) -> tuple[Surface, list[Vector2]]:
    """Return the sketch with one way highlighted, and where in it each way's number is."""
    room, here = Rect((0, 0), size), Place(*view.me.place[:2])
    camera = _camera(ui, [here, *(point.at for way in fork.ways for point in way.points)], room)
    image = render_small_map(ui, view.chart, camera, room)
    veil = Surface(size)
    veil.fill(palette.PARCHMENT)
    blit_centred(image, veil, room.center, 0.25)
    highlighted = fork.ways[chosen] if chosen is not None and chosen < len(fork.ways) else None
    if highlighted:
        _draw_scent(ui, image, view, camera, way_tiles(highlighted.points, here))
    for way in sorted(fork.ways, key=lambda way: way is highlighted):
        _draw_way(ui, image, camera, way, here, way is highlighted)
    _draw_animals(ui, image, view, camera)
    numbers = [camera.centre(_number_place(way, fork, here)) for way in fork.ways]
    for number, centre in enumerate(numbers, 1):
        blit_centred(image, number_disc(ui, number), centre)
    blit_centred(image, disc(ui.px(15), palette.WHITE, palette.INK, 2), camera.centre(here))
    blit_centred(image, ui.sprite(member_picture(ui.content, view.me), 24), camera.centre(here))
    pygame.draw.rect(image, palette.FUR, room, 2)
    return image, numbers


def _camera(ui: UiContext, places: list[Place], room: Rect) -> Camera:
    tiles = [Rect(place.x, place.y, 1, 1) for place in places]
    shown = tiles[0].unionall(tiles).inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)
    fits = min(room.width // shown.width, room.height // shown.height)
    tile = min(max(fits, 1), ui.px(MAX_TILE_PIXELS))
    x, y = (Vector2(shown.topleft) + Vector2(shown.size) / 2) * tile - room.center
    return Camera(room.size, (round(x), round(y)), tile, SURFACE)


def _number_place(way: ForkWay, fork: Fork, here: Place) -> Place:
    """Return the tile of a way nearest its middle that is clear of other ways and of pauses."""
    tiles = way_tiles(way.points, here) or [here]
    others = [
        tile for each in fork.ways if each is not way for tile in way_tiles(each.points, here)
    ]

    others += [point.at for point in way.points if point.pause]

    def rank(index: int) -> tuple[int, int]:
        gap = min((distance(tiles[index], tile) for tile in others), default=0)
        return min(gap, MARGIN_TILES), -abs(index - len(tiles) // 2)

    return tiles[max(range(len(tiles)), key=rank)]


def _draw_way(
    ui: UiContext, image: Surface, camera: Camera, way: ForkWay, here: Place, is_chosen: bool
) -> None:
    places = [here, *(point.at for point in way.points)]
    draw_path(image, camera, places, palette.INK, ui.px(9 if is_chosen else 6))
    fill = palette.GOLD if is_chosen else palette.WHITE
    draw_path(image, camera, places, fill, ui.px(6 if is_chosen else 3))
    last = way.points[-1]
    if not last.pause and (heading := places[-2].towards(last.at)):
        turn = rotation_degrees(unit_vector(heading))
        blit_centred(image, disc(ui.px(10), palette.FAINT_INK), camera.centre(last.at))
        arrow = ui.sprites.get(icon("mark_this_way"), ui.px(17), False, turn)
        blit_centred(image, arrow, camera.centre(last.at))
    for point in way.points:
        if point.pause:
            dot = ui.icon_dot("question", ui.px(9), palette.DARK_BLUE)
            blit_centred(image, dot, camera.centre(point.at))


def _draw_scent(
    ui: UiContext, image: Surface, view: View, camera: Camera, tiles: list[Place]
) -> None:
    """Draw streaks down the wind from a way, as far as a keen nose could smell the leader."""
    if not (view.sky.wind_from and (metres := plume_metres(ui, view))):
        return
    drift, layer = -unit_vector(view.sky.wind_from), Surface(image.get_size(), SRCALPHA)
    puff, dot = glow(2 * camera.tile, palette.LILAC), disc(ui.px(2), palette.PLUM)
    for step in range(1, round(metres)):
        strength = 1 - step / metres
        for index, tile in enumerate(tiles[1::2]):
            centre = camera.centre(tile) + drift * step * camera.tile
            blit_centred(layer, puff, centre, 0.35 * strength)
            if index % (SCENT_SPACING // 2) == 0:
                blit_centred(image, dot, centre, strength)
    blit_centred(image, layer, image.get_rect().center, 0.7)


def _draw_animals(ui: UiContext, image: Surface, view: View, camera: Camera) -> None:
    for contact in view.contacts:
        if contact.at and contact.seen and contact.kind and not contact.threat:
            picture = creature_picture(ui.content, contact.kind)
            blit_centred(image, ui.sprite(picture, 22), camera.centre(contact.at))
        elif contact.at and contact.threat:
            centre = camera.centre(contact.at)
            if 0 < contact.doubt <= MAX_DOUBT_DRAWN:
                blit_centred(image, ring(contact.doubt * camera.tile, palette.RED, 2), centre, 0.7)
            blit_centred(image, contact_badge(ui, contact, ui.px(14)), centre)
