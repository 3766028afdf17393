"""Shows the last turns before a kill, from the hunter's own view."""

import pygame
from pygame import Rect, Surface

from game.animal.percepts import Print
from game.animal.view import View
from game.basics.grid import Place
from game.basics.senses import SIGHT
from game.content.field_types import display_name
from game.play.hunt_stories import HuntStory
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.keys import BACK_HINT, KeyHint, KeyPress
from game.screen.land.animals import AnimalFigure, draw_figure
from game.screen.land.camera import Camera, aim_camera
from game.screen.land.map_renderer import MapRenderer
from game.screen.land.marker_layer import MapOptions
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Pixel, Scene
from game.screen.wild_views import fill_in_wild_view, prints_underfoot

TIMELINE_HEIGHT = 104
_HINTS = (
    KeyHint("Left", "back a turn", KeyPress("left", "w")),
    KeyHint("Right", "on a turn", KeyPress("right", "e")),
    KeyHint("Space", "next turning point", KeyPress("space")),
    BACK_HINT,
)


class HunterStoryScene(Scene):
    def __init__(self, ui: UiContext, hunt: HuntStory, back: Scene) -> None:
        self._ui, self._hunt, self._back = ui, hunt, back
        self.caption = f"The {display_name(hunt.hunter)}'s story"
        self.index = 0
        self._map_renderer, self._layout_key = MapRenderer(ui), object()
        self._camera = Camera((0, 0), (0, 0), 1, 0)

    def press(self, key: KeyPress) -> Scene:
        moments = self._hunt.moments
        index = self.index + {"w": -1, "n": -1, "e": 1, "s": 1}.get(key.direction or "", 0)
        if key.name in ("space", "return"):
            later = (
                at
                for at, moment in enumerate(moments)
                if at > self.index and moment.is_turning_point
            )
            index = next(later, 0)
        self.index = int(key.argument) if key.argument else min(max(index, 0), len(moments) - 1)
        return self._back if key.name == "escape" else self

    def click(self, pixel: Pixel) -> Scene:
        return self.press(KeyPress("right", "e"))

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, moment = self._ui, self._hunt.moments[self.index]
        window = ui.fit_to_window(surface)
        keys, gap = hint_area(ui, window), ui.px(10)
        map_area = Rect(0, 0, window.width, keys.top - ui.px(TIMELINE_HEIGHT))
        title, sky = self._title_card(), sky_card(ui, moment.view, ui.px(262)).render()
        cards = [
            (title, title.get_rect(topleft=(gap, gap))),
            (sky, sky.get_rect(topright=(map_area.right - gap, gap))),
        ]
        if (state := (self.index, map_area, ui.settings)) != self._layout_key:
            self._layout_key, self._camera = state, self._camera_on_both(map_area)
            options = MapOptions(self._camera, [area for _, area in cards])
            self._map_renderer.set_view(self._hunter_view(), options, seconds)
        self._map_renderer.draw(surface, seconds)
        self._draw_victim(surface)
        surface.blits(cards)
        self._draw_timeline(
            surface, Rect(0, map_area.bottom, map_area.width, ui.px(TIMELINE_HEIGHT))
        )
        draw_hints(ui, surface, keys, _HINTS)

    def _camera_on_both(self, map_area: Rect) -> Camera:
        """Return a camera between the hunter and the victim, zoomed out to show both."""
        moment = self._hunt.moments[self.index]
        hunter, victim = moment.view.me.place, moment.victim.place
        fits = min(
            map_area.width / (abs(hunter.x - victim.x) + 14),
            map_area.height / (abs(hunter.y - victim.y) + 6),
        )
        sizes = [round(size * self._ui.map_scale) for size in (14, 19, 26, 38)]
        tile = max((size for size in sizes if size <= fits), default=sizes[0])
        middle = Place((hunter.x + victim.x) // 2, (hunter.y + victim.y) // 2, hunter.layer)
        return aim_camera(moment.view.chart, middle, map_area, map_area.scale_by(0.1), tile)

    def _hunter_view(self) -> View:
        """Return the hunter's current view, with all the prints that it has found so far."""
        view, prints = self._hunt.moments[self.index].view, dict[Place, Print]()
        for moment in self._hunt.moments[: self.index + 1]:
            prints |= {track_print.at: track_print for track_print in prints_underfoot(moment.view)}
        return fill_in_wild_view(view, self._ui.content)._replace(prints=tuple(prints.values()))

    def _draw_victim(self, surface: Surface) -> None:
        """Label the victim's real position, and draw it faintly if the hunter cannot see it."""
        ui, (view, victim, _, _), camera = self._ui, self._hunt.moments[self.index], self._camera
        centre = camera.centre(victim.place) + self._map_renderer.shift
        seen = any(
            percept.at == victim.place and percept.sense == SIGHT and percept.source != "trail"
            for percept in view.percepts
        )
        if not seen:
            figure = AnimalFigure(victim.place, victim.kind, victim.doing, victim.facing, 0.65)
            draw_figure(ui, surface, figure, centre, camera.tile)
        last = self.index == len(self._hunt.moments) - 1
        text = victim.name if seen or last else f"{victim.name} was really here"
        self._map_renderer.draw_labels(surface, [(victim.place, text)])

    def _title_card(self) -> Surface:
        ui, hunt = self._ui, self._hunt
        card = Card(ui, ui.px(270))
        name = hunt.moments[-1].view.me.name
        picture = ui.sprite(creature_picture(ui.content, hunt.hunter, name=name), 44)
        card.add_entry(picture, self.caption, "As it perceived things")
        card.add_divider()
        card.add_heading("What went wrong")
        card.add_text(hunt.verdict, SMALL_FONT)
        return card.render()

    def _draw_timeline(self, surface: Surface, strip: Rect) -> None:
        ui, moments = self._ui, self._hunt.moments
        surface.fill(palette.CREAM, strip)
        surface.fill(palette.FUR, (strip.topleft, (strip.width, 2)))
        room, moment = strip.inflate(-ui.px(48), 0), moments[self.index]
        step, y = room.width / len(moments), strip.top + ui.px(24)
        pygame.draw.line(
            surface, palette.FUR, (room.x + step / 2, y), (room.right - step / 2, y), 2
        )
        for index, entry in enumerate(moments):
            area = Rect(room.x + index * step, strip.top, step + 1, ui.px(46))
            over = ui.add_button(area, KeyPress(argument=str(index)))
            if index == self.index or over:
                blit_centred(surface, disc(ui.px(13), palette.GOLD, palette.INK), (area.centerx, y))
            dot = (
                disc(ui.px(7), palette.DARK_RED)
                if entry.is_turning_point
                else disc(ui.px(3), palette.FUR)
            )
            blit_centred(surface, dot, (area.centerx, y))
        label = f"Turn {moment.view.turn}. {moment.text}"
        text = ui.text(
            label, 18, palette.INK, "Bold" if moment.is_turning_point else "Regular", room.width
        )
        surface.blit(text, (room.x, strip.top + ui.px(48)))
