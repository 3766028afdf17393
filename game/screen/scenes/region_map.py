"""A map of all that is known of the region, with its landmarks and the player's notes."""

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import BURROW, SURFACE, Place
from game.screen.destinations import bearing, landmarks
from game.screen.drawing import palette
from game.screen.drawing.card import capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.portraits import creature_picture, terrain_picture
from game.screen.drawing.shapes import disc, ring, stamp
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK, KeyHint, KeyPress, fixed_hint
from game.screen.land.camera import Camera
from game.screen.land.senses import badge_of
from game.screen.notices import notices, place_of
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.verbs import VerbHandler

ROW, LIST_WIDTH, LARGEST_TILE, BORDER = 44, 270, 26, 5


class RegionMapScene(Scene):
    caption = "Map of the region"

    def __init__(self, verbs: VerbHandler) -> None:
        self._verbs, self._kit, self._view = verbs, verbs.kit, verbs.play_state.view
        self._places = landmarks(self._view, self._kit.content)
        self._chosen, self._room = 0, Rect()
        self._camera, self._land = Camera((0, 0), (0, 0), 1, SURFACE), Surface((0, 0))

    def press(self, key: KeyPress) -> Scene:
        if key.argument:
            self._chosen = int(key.argument)
        if key.name == "return" and self._places:
            return self._verbs.go_to(self._places[self._chosen].place, self._verbs.play_state.gait)
        if key.word == "note":
            return self._verbs.start("note")
        if self._places:
            step = {"n": -1, "s": 1}.get(key.direction or "", 0)
            self._chosen = (self._chosen + step) % len(self._places)
        return self._verbs.back if key.name == "escape" or key.word == "map" else self

    def click(self, pixel: Pixel) -> Scene:
        place = self._camera.place_at(pixel)
        if self._room.collidepoint(pixel) and self._view.chart.holds(place):
            return self._verbs.go_to(place, self._verbs.play_state.gait)
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, view = self._kit, self._view
        hints = [KeyHint("Arrows", "choose a place"), fixed_hint("return", "go there")]
        hints += [
            KeyHint("Click", "go anywhere"),
            kit.keys.hint("note", "write a note where you are"),
        ]
        page = draw_page(kit, surface, view.map_name, [*hints, BACK])
        room = Rect(page.topleft, (page.width - kit.px(LIST_WIDTH + 14), page.height))
        if room != self._room:
            self._room, self._camera = room, _fitted(kit, view, room)
            self._land = _painted(kit, view, self._camera.moved(Vector2(room.topleft)), room)
        surface.blit(self._land, room)
        self._list(
            surface, Rect(room.right + kit.px(14), room.top, kit.px(LIST_WIDTH), room.height)
        )
        surface.set_clip(room)
        self._mark(surface)
        surface.set_clip(None)

    def _mark(self, surface: Surface) -> None:
        kit, view, camera = self._kit, self._view, self._camera
        for place, _, picture in reversed(self._places):
            stamp(surface, kit.badge(picture, kit.px(11)), camera.centre(place))
        for note in view.notes:
            stamp(surface, kit.badge(icon("note"), kit.px(11)), camera.centre(note.at))
            words = note.text if len(note.text) <= 24 else f"{note.text[:23]}…"
            kit.label(surface, words, camera.centre(note.at) + Vector2(0, kit.px(25)))
        for notice in notices(view, kit.content):
            if notice.threat and (at := place_of(notice.percept)):
                stamp(surface, badge_of(kit, notice, kit.px(12)), camera.centre(at))
        me = camera.centre(view.me.place)
        stamp(surface, disc(kit.px(15), palette.GOLD, palette.INK, 2), me)
        stamp(surface, kit.picture(creature_picture(kit.content, view.me.kind), 24), me)
        if self._places:
            centre = camera.centre(self._places[self._chosen].place)
            stamp(surface, ring(kit.px(17), palette.INK, 6), centre)
            stamp(surface, ring(kit.px(17), palette.GOLD, 3), centre)

    def _list(self, surface: Surface, room: Rect) -> None:
        kit, rows = self._kit, room.height // self._kit.px(ROW)
        if not self._places:
            words = "Holes, water, marks, food and your notes are listed here as you find them."
            surface.blit(kit.text(words, 15, palette.FAINT_INK, "Italic", room.width), room)
        first = self._chosen // rows * rows
        for index, (place, label, picture) in list(enumerate(self._places))[first : first + rows]:
            row = Rect(room.x, room.y + (index - first) * kit.px(ROW), room.width, kit.px(ROW))
            over = kit.button(row, KeyPress("return", argument=str(index)))
            if over or index == self._chosen:
                fill = palette.GOLD if index == self._chosen else palette.PARCHMENT
                pygame.draw.rect(surface, fill, row, border_radius=kit.px(7))
            stamp(surface, kit.picture(picture, 28), (row.x + kit.px(20), row.centery))
            title = kit.line(capital(label), row.width - kit.px(46), 15, style="Bold")
            surface.blit(title, row.move(kit.px(42), kit.px(3)))
            where = kit.text(bearing(self._view, place), SMALL, palette.FAINT_INK)
            surface.blit(where, row.move(kit.px(42), kit.px(22)))


def _fitted(kit: UiContext, view: View, room: Rect) -> Camera:
    """As large as will show all the known ground."""
    rows, columns = np.nonzero(view.chart.array().max(axis=0))
    across, down = [*columns.tolist(), view.me.place.x], [*rows.tolist(), view.me.place.y]
    known = Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
    fits = min(room.width // (known.width + BORDER), room.height // (known.height + BORDER))
    tile = min(max(fits, 1), kit.px(LARGEST_TILE))
    x, y = (Vector2(known.topleft) + Vector2(known.size) / 2 + Vector2(0.5)) * tile - room.center
    return Camera(room.size, (round(x), round(y)), tile, SURFACE)


def _painted(kit: UiContext, view: View, camera: Camera, room: Rect) -> Surface:
    content, (above, below), tile = kit.content, view.chart.array(), camera.tile
    colours = np.array([pygame.Color(one.colour)[:3] for one in content.terrains], np.uint8)
    colours[0] = palette.PARCHMENT
    flat = pygame.surfarray.make_surface(colours[above.T].repeat(3, 0).repeat(3, 1)).convert()
    image = Surface(room.size)
    image.fill(palette.PARCHMENT)
    corner, size = -Vector2(camera.corner), Vector2(above.shape[::-1]) * tile
    image.blit(pygame.transform.smoothscale(flat, size), corner)
    stands = np.array(
        [one.opaque or one.mouth or one.concealment is not None for one in content.terrains]
    )
    for y, x in np.argwhere(stands[above]).tolist():
        picture = terrain_picture(content, above[y, x], (x * 7 + y * 5) % 3)
        width = 1 if content.terrains[above[y, x]].airtight else 1.4
        stamp(image, kit.sprites.get(picture, round(tile * width)), camera.centre(Place(x, y)))
    hollow = np.array([bool(code) and not one.solid for code, one in enumerate(content.terrains)])
    for y, x in np.argwhere(hollow[below]).tolist():
        dot = disc(max(tile // 4, 2), palette.BARK, palette.CREAM, 1)
        stamp(image, dot, camera.centre(Place(x, y, BURROW)))
    pygame.draw.rect(image, palette.FAINT_INK, (corner, size), 1)
    pygame.draw.rect(image, palette.FUR, image.get_rect(), 2)
    return image
