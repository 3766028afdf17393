"""The hunter's story: the last turns before a kill, drawn from the hunter's own view."""

import pygame
from pygame import Rect, Surface, Vector2

from game.animal.percepts import Print
from game.animal.view import View
from game.basics.grid import Place
from game.basics.senses import SIGHT
from game.content.field_types import display_name
from game.play.hunt_stories import HuntStory
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import disc, stamp
from game.screen.keys import BACK, KeyHint, KeyPress
from game.screen.land.animals import AnimalFigure, draw_figure
from game.screen.land.camera import Camera, aim
from game.screen.land.map_renderer import MapOptions, MapRenderer
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Pixel, Scene
from game.screen.wild_views import as_drawn, prints_underfoot

STRIP = 104
_HINTS = (
    KeyHint("Left", "back a turn", KeyPress("left", "w")),
    KeyHint("Right", "on a turn", KeyPress("right", "e")),
    KeyHint("Space", "next turning point", KeyPress("space")),
    BACK,
)


class HunterStoryScene(Scene):
    def __init__(self, kit: UiContext, hunt: HuntStory, back: Scene) -> None:
        self._kit, self._hunt, self._back = kit, hunt, back
        self.caption = f"The {display_name(hunt.hunter)}'s story"
        self.index = 0
        self._scenery, self._drawn_for = MapRenderer(kit), object()
        self._camera = Camera((0, 0), (0, 0), 1, 0)

    def press(self, key: KeyPress) -> Scene:
        moments = self._hunt.moments
        index = self.index + {"w": -1, "n": -1, "e": 1, "s": 1}.get(key.direction or "", 0)
        if key.name in ("space", "return"):
            later = (
                at for at, one in enumerate(moments) if at > self.index and one.is_turning_point
            )
            index = next(later, 0)
        self.index = int(key.argument) if key.argument else min(max(index, 0), len(moments) - 1)
        return self._back if key.name == "escape" else self

    def click(self, pixel: Pixel) -> Scene:
        return self.press(KeyPress("right", "e"))

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, moment = self._kit, self._hunt.moments[self.index]
        window = kit.fit(surface)
        keys, gap = hint_area(kit, window), kit.px(10)
        land = Rect(0, 0, window.width, keys.top - kit.px(STRIP))
        title, sky = self._title(), sky_card(kit, moment.view, kit.px(262)).finish()
        cards = [
            (title, title.get_rect(topleft=(gap, gap))),
            (sky, sky.get_rect(topright=(land.right - gap, gap))),
        ]
        if (state := (self.index, land, kit.settings)) != self._drawn_for:
            self._drawn_for, self._camera = state, self._aimed(land)
            outlook = MapOptions(self._camera, [area for _, area in cards])
            self._scenery.compose(self._as_seen(), outlook, seconds)
        self._scenery.draw(surface, seconds)
        self._draw_truth(surface)
        surface.blits(cards)
        self._draw_strip(surface, Rect(0, land.bottom, land.width, kit.px(STRIP)))
        draw_hints(kit, surface, keys, _HINTS)

    def _aimed(self, land: Rect) -> Camera:
        """Between the two, and far enough off to show both."""
        moment = self._hunt.moments[self.index]
        hunter, victim = moment.view.me.place, moment.victim.place
        fits = min(
            land.width / (abs(hunter.x - victim.x) + 14),
            land.height / (abs(hunter.y - victim.y) + 6),
        )
        sizes = [round(size * self._kit.map_scale) for size in (14, 19, 26, 38)]
        tile = max((size for size in sizes if size <= fits), default=sizes[0])
        middle = Place((hunter.x + victim.x) // 2, (hunter.y + victim.y) // 2, hunter.layer)
        return aim(moment.view.chart, middle, land, land.scale_by(0.1), tile)

    def _as_seen(self) -> View:
        """With all the prints that it has found so far."""
        view, prints = self._hunt.moments[self.index].view, dict[Place, Print]()
        for moment in self._hunt.moments[: self.index + 1]:
            prints |= {one.at: one for one in prints_underfoot(moment.view)}
        return as_drawn(view, self._kit.content)._replace(prints=tuple(prints.values()))

    def _draw_truth(self, surface: Surface) -> None:
        kit, (view, victim, _, _), camera = self._kit, self._hunt.moments[self.index], self._camera
        centre = camera.centre(victim.place) + self._scenery.shift
        seen = any(one.at == victim.place and one.sense == SIGHT for one in view.percepts)
        if not seen:
            figure = AnimalFigure(victim.place, victim.kind, victim.doing, victim.facing, 0.65)
            draw_figure(kit, surface, figure, centre, camera.tile)
        last = self.index == len(self._hunt.moments) - 1
        words = victim.name if seen or last else f"{victim.name} was really here"
        kit.label(surface, words, centre + Vector2(0, camera.tile * 0.5 + kit.px(12)))

    def _title(self) -> Surface:
        kit, hunt = self._kit, self._hunt
        card = Card(kit, kit.px(270))
        picture = kit.picture(creature_picture(kit.content, hunt.hunter), 44)
        card.entry(picture, self.caption, "As it perceived things")
        card.rule()
        card.heading("What went wrong")
        card.write(hunt.verdict, SMALL)
        return card.finish()

    def _draw_strip(self, surface: Surface, strip: Rect) -> None:
        kit, moments = self._kit, self._hunt.moments
        surface.fill(palette.CREAM, strip)
        surface.fill(palette.FUR, (strip.topleft, (strip.width, 2)))
        room, moment = strip.inflate(-kit.px(48), 0), moments[self.index]
        step, y = room.width / len(moments), strip.top + kit.px(24)
        pygame.draw.line(
            surface, palette.FUR, (room.x + step / 2, y), (room.right - step / 2, y), 2
        )
        for index, one in enumerate(moments):
            area = Rect(room.x + index * step, strip.top, step + 1, kit.px(46))
            over = kit.button(area, KeyPress(argument=str(index)))
            if index == self.index or over:
                stamp(surface, disc(kit.px(13), palette.GOLD, palette.INK), (area.centerx, y))
            dot = (
                disc(kit.px(7), palette.DARK_RED)
                if one.is_turning_point
                else disc(kit.px(3), palette.FUR)
            )
            stamp(surface, dot, (area.centerx, y))
        words = f"Turn {moment.view.turn}. {moment.text}"
        text = kit.text(
            words, 18, palette.INK, "Bold" if moment.is_turning_point else "Regular", room.width
        )
        surface.blit(text, (room.x, strip.top + kit.px(48)))
