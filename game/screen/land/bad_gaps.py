"""Draws a warning on each tile that the party knows would hurt whoever steps on it."""

from pygame import Surface, Vector2

from game.animal.nests import nest_tiles
from game.animal.snare_runs import lurkers, trapped_tiles
from game.animal.view import View
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.threat_zones import draw_zone

INSECTS = 3


def draw_bad_gaps(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    nests, tile = nest_tiles(view, ui.content), camera.tile
    doubtful = nests if len(nests) > 1 else set()
    draw_zone(ui, surface, camera, doubtful, "calm")
    draw_zone(ui, surface, camera, trapped_tiles(view, ui.content) - doubtful, "hunting")
    placed = {contact.at for contact in view.contacts if contact.sensed_now and not contact.doubt}
    for lurker in lurkers(view):
        if lurker.at and lurker.at not in placed and camera.shows(lurker.at):
            picture = creature_picture(ui.content, lurker.kind) if lurker.kind else icon("question")
            blit_centred(
                surface, ui.sprites.get(picture, round(tile * 0.7)), camera.centre(lurker.at)
            )
    for place in filter(camera.shows, nests - doubtful):
        for index in range(INSECTS):
            offset = Vector2(tile * 0.5, 0).rotate(360 * index / INSECTS + 50 * view.turn)
            insect = ui.sprites.get(icon("wasp"), round(tile * 0.6), offset.y > 0)
            blit_centred(surface, insect, camera.centre(place) + offset)
