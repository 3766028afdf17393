"""Shows a map of all that is known of the region, with destinations and the player's notes."""

import pygame
from pygame import Rect, Surface, Vector2

from game.animal.wording import upper_first
from game.basics.grid import SURFACE
from game.presenting.destinations import known_destinations, position_from_leader
from game.screen.drawing import palette
from game.screen.drawing.context import SMALL_FONT
from game.screen.drawing.portraits import (
    contact_badge,
    destination_picture,
    member_picture,
)
from game.screen.drawing.shapes import blit_centred, disc, ring
from game.screen.drawing.small_map import fit_camera, render_small_map
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.land.camera import Camera
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler

ROW_HEIGHT, LIST_WIDTH = 44, 270


class RegionMapScene(Scene):
    caption = "Map of the region"

    def __init__(self, verb_handler: VerbHandler) -> None:
        self._verb_handler, self._ui, self._view = (
            verb_handler,
            verb_handler.ui,
            verb_handler.play_state.view,
        )
        self._destinations = known_destinations(self._view, self._ui.content)
        self._chosen, self._map_area = 0, Rect()
        self._camera, self._map_image = Camera((0, 0), (0, 0), 1, SURFACE), Surface((0, 0))

    def press(self, key: KeyPress) -> Scene:
        if key.argument:
            self._chosen = int(key.argument)
        if key.name == "return" and self._destinations:
            return self._verb_handler.go_to(
                self._destinations[self._chosen].place, self._verb_handler.play_state.gait
            )
        if key.command_id == "note":
            return self._verb_handler.start("note")
        if self._destinations:
            step = {"n": -1, "s": 1}.get(key.direction or "", 0)
            self._chosen = (self._chosen + step) % len(self._destinations)
        return self._verb_handler.back if key.name == "escape" or key.command_id == "map" else self

    def click(self, pixel: Pixel) -> Scene:
        place = self._camera.place_at(pixel)
        if self._map_area.collidepoint(pixel) and self._view.chart.holds(place):
            return self._verb_handler.go_to(place, self._verb_handler.play_state.gait)
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, view = self._ui, self._view
        hints = [KeyHint("Arrows", "choose a place"), fixed_hint("return", "go there")]
        hints += [
            KeyHint("Click", "go anywhere"),
            ui.keys.hint("note", "write a note where you are"),
        ]
        page = draw_page(ui, surface, view.map_name, [*hints, BACK_HINT])
        room = Rect(page.topleft, (page.width - ui.px(LIST_WIDTH + 14), page.height))
        if room != self._map_area:
            self._map_area, self._camera = room, fit_camera(ui, view.chart, view.me.place, room)
            camera = self._camera.moved(Vector2(room.topleft))
            self._map_image = render_small_map(ui, view.chart, camera, room)
        surface.blit(self._map_image, room)
        self._draw_destination_list(
            surface, Rect(room.right + ui.px(14), room.top, ui.px(LIST_WIDTH), room.height)
        )
        surface.set_clip(room)
        self._draw_markers(surface)
        surface.set_clip(None)

    def _draw_markers(self, surface: Surface) -> None:
        """Draw the destinations, notes, threats and leader, and ring the chosen destination."""
        ui, view, camera = self._ui, self._view, self._camera
        for entry in reversed(self._destinations):
            place, picture = entry.place, destination_picture(ui.content, entry)
            blit_centred(surface, ui.badge(picture, ui.px(11)), camera.centre(place))
        for note in view.notes:
            blit_centred(surface, ui.badge(icon("note"), ui.px(11)), camera.centre(note.at))
            text = note.text if len(note.text) <= 24 else f"{note.text[:23]}…"
            ui.draw_label(surface, text, camera.centre(note.at) + Vector2(0, ui.px(25)))
        for contact in view.contacts:
            if contact.threat and (at := contact.at):
                blit_centred(surface, contact_badge(ui, contact, ui.px(12)), camera.centre(at))
        me = camera.centre(view.me.place)
        blit_centred(surface, disc(ui.px(15), palette.GOLD, palette.INK, 2), me)
        blit_centred(surface, ui.sprite(member_picture(ui.content, view.me), 24), me)
        if self._destinations:
            centre = camera.centre(self._destinations[self._chosen].place)
            blit_centred(surface, ring(ui.px(17), palette.INK, 6), centre)
            blit_centred(surface, ring(ui.px(17), palette.GOLD, 3), centre)

    def _draw_destination_list(self, surface: Surface, room: Rect) -> None:
        ui, rows = self._ui, room.height // self._ui.px(ROW_HEIGHT)
        if not self._destinations:
            text = "Holes, water, marks, food and your notes are listed here as you find them."
            surface.blit(ui.text(text, 15, palette.FAINT_INK, "Italic", room.width), room)
        first = self._chosen // rows * rows
        for index, entry in enumerate(self._destinations[first : first + rows], first):
            place, label, picture = entry.place, entry.label, destination_picture(ui.content, entry)
            row = Rect(
                room.x, room.y + (index - first) * ui.px(ROW_HEIGHT), room.width, ui.px(ROW_HEIGHT)
            )
            over = ui.add_button(row, KeyPress("return", argument=str(index)))
            if over or index == self._chosen:
                fill = palette.GOLD if index == self._chosen else palette.PARCHMENT
                pygame.draw.rect(surface, fill, row, border_radius=ui.px(7))
            blit_centred(surface, ui.sprite(picture, 28), (row.x + ui.px(20), row.centery))
            title = ui.text_line(upper_first(label), row.width - ui.px(46), 15, style="Bold")
            surface.blit(title, row.move(ui.px(42), ui.px(3)))
            where = ui.text(position_from_leader(self._view, place), SMALL_FONT, palette.FAINT_INK)
            surface.blit(where, row.move(ui.px(42), ui.px(22)))
