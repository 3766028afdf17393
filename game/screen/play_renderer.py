"""Puts the whole picture of a run together, and keeps the parts that are still between turns."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface, Vector2

from game.animal.sight_preview import Seen
from game.basics.grid import BURROW, Place
from game.play.routes import route_near
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import disc, ring, stamp
from game.screen.keys import KeyHint, KeyPress
from game.screen.land.air import seen_pip
from game.screen.land.camera import Camera, aim
from game.screen.land.map_renderer import MapOptions, MapRenderer
from game.screen.notices import notices
from game.screen.panels.notices import notices_card
from game.screen.panels.party import party_card
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area, narration_strip
from game.screen.panels.tile import tile_card
from game.screen.panels.tools import draw_tools, tools_width
from game.screen.play_state import PlayState
from game.screen.settings import TILE_SIZES
from game.screen.step_risks import RiskEstimator

NARRATION = 94
CLOSER_BELOW = 1.4
"""Whiskers reach only one tile, so a burrow is drawn larger."""
FARTHER_BY_NOSE_OR_EAR = 0.7
Banner = Callable[[int], Card]
"""Makes a card of a given width, to go at the top between the others."""


class PlayRenderer:
    def __init__(self, kit: UiContext, play_state: PlayState) -> None:
        self.kit, self.play_state = kit, play_state
        self.banner: Banner | None = None
        self.camera = Camera((0, 0), (0, 0), 1, 0)
        self._scenery = MapRenderer(kit)
        self._drawn_for: object = None
        self._told_for: object = None
        self._narration = Surface((0, 0))
        self._cards: list[tuple[Surface, Rect]] = []
        self._buttons: list[tuple[Rect, KeyPress]] = []
        self._pointed: tuple[Place, Surface, list[tuple[Place, Seen]]] | None = None

    def place_at(self, pixel: tuple[int, int]) -> Place | None:
        """The tile that comes to rest there, unless a card or a strip covers it."""
        covered = any(area.collidepoint(pixel) for _, area in self._cards)
        place, inside = self.camera.place_at(pixel), Rect((0, 0), self.camera.size)
        on_map = self.play_state.view.chart.holds(place)
        return place if on_map and inside.collidepoint(pixel) and not covered else None

    def draw(
        self, surface: Surface, seconds: float, hints: Sequence[KeyHint], focus: Place | None = None
    ) -> None:
        kit, play_state, view = self.kit, self.play_state, self.play_state.view
        window = kit.fit(surface)
        keys = hint_area(kit, window)
        story = Rect(0, keys.top - kit.px(NARRATION), window.width, kit.px(NARRATION))
        told = (story, len(play_state.session.lines), play_state.fresh, play_state.refusal)
        if told != self._told_for:
            self._told_for = told
            self._narration = narration_strip(
                kit,
                story.size,
                tools_width(kit),
                play_state.session.lines,
                play_state.fresh,
                play_state.refusal,
            )
        state = (
            view,
            play_state.gait,
            play_state.lens,
            kit.settings,
            window.size,
            focus,
            self.banner,
        )
        if state != self._drawn_for:
            self._drawn_for, self._pointed = state, None
            self._compose(Rect(0, 0, window.width, story.top), focus or view.me.place, seconds)
        self._scenery.draw(surface, seconds)
        if play_state.long_command:
            self._draw_route(surface, [(place, Seen.NO) for place in play_state.long_command.route])
        surface.blits(self._cards)
        surface.blit(self._narration, self._narration.get_rect(bottom=story.bottom))
        kit.buttons += self._buttons
        if not view.outcome:
            draw_tools(kit, surface, story, play_state.lens)
        draw_hints(kit, surface, keys, hints)

    def point_out(self, surface: Surface, place: Place) -> None:
        """Rings a tile, shows the way there, and tells what is known of it."""
        kit, view, gait = self.kit, self.play_state.view, self.play_state.gait
        if not self._pointed or self._pointed[0] != place:
            ahead = RiskEstimator(view, kit.content)
            route = route_near(view, kit.content, place)
            risks = ahead.risks(place, gait, route) if place in route else []
            steps = list(zip(route, ahead.seen_along(route, gait), strict=True))
            self._pointed = (place, tile_card(kit, view, place, risks), steps)
        _, card, steps = self._pointed
        self._draw_route(surface, steps)
        centre, tile = self.camera.centre(place) + self._scenery.shift, self.camera.tile
        stamp(surface, ring(round(tile * 0.62), palette.INK, 6), centre)
        stamp(surface, ring(round(tile * 0.62), palette.GOLD, 3), centre)
        room = Rect((0, 0), self.camera.size).inflate(-8, -8)
        right = card.get_rect(midleft=centre + Vector2(tile, 0)).clamp(room)
        left = card.get_rect(midright=centre - Vector2(tile, 0)).clamp(room)
        under = card.get_rect(midtop=centre + Vector2(0, tile)).clamp(room)
        over = card.get_rect(midbottom=centre - Vector2(0, tile)).clamp(room)
        # It goes where it hides least: never the tile or the leader, and by choice not the way.
        dear = [(centre, 10**7), (self.camera.centre(view.me.place), 10**6)]
        dear += [(self.camera.centre(step), 4000) for step, _ in steps]

        def hides(area: Rect) -> int:
            cards = sum(part.w * part.h for _, other in self._cards if (part := area.clip(other)))
            return cards + sum(
                cost for at, cost in dear if area.inflate(tile, tile).collidepoint(at)
            )

        surface.blit(card, min((right, left, under, over), key=hides))

    def _draw_route(self, surface: Surface, steps: list[tuple[Place, Seen]]) -> None:
        """Marks each step that a known hunter would or might see."""
        kit, camera = self.kit, self.camera.moved(-self._scenery.shift)
        dot = disc(max(camera.tile // 9, 3), palette.GOLD, palette.INK, 1)
        for place, seen in steps:
            centre = camera.centre(place)
            if place.layer == camera.layer and self.place_at((int(centre.x), int(centre.y))):
                stamp(surface, seen_pip(kit, seen, camera.tile) if seen else dot, centre)

    def _compose(self, area: Rect, focus: Place, seconds: float) -> None:
        kit, play_state, view = self.kit, self.play_state, self.play_state.view
        gap, self._cards, self._buttons = kit.px(10), [], []
        party = party_card(kit, view, play_state.gait, kit.px(226), area.height - 2 * gap)
        left = self._lay(party, (gap, gap))
        width = kit.px(262)
        sky = self._lay(sky_card(kit, view, width), (area.right - gap - width, gap))
        room = area.height - sky.bottom - 2 * gap
        if not view.outcome:
            news = notices_card(kit, view, notices(view, kit.content), width, room)
            self._lay(news, (sky.left, sky.bottom + gap))
        clear = Rect(left.right, 0, sky.left - left.right, area.height)
        if self.banner:
            width = min(clear.width - 2 * gap, kit.px(620))
            top = self._lay(self.banner(width), (clear.centerx - width // 2, gap)).bottom
            clear.update(clear.x, top, clear.width, area.height - top)
        tile = TILE_SIZES[kit.settings.zoom] * kit.map_scale
        tile *= CLOSER_BELOW if focus.layer == BURROW else 1
        tile *= FARTHER_BY_NOSE_OR_EAR if play_state.lens else 1
        self.camera = aim(view.chart, focus, area, clear, round(tile))
        covered = [card for _, card in self._cards]
        covered.append(self._narration.get_rect(bottom=area.bottom + kit.px(NARRATION)))
        outlook = MapOptions(
            self.camera, covered, None if view.outcome else play_state.gait, play_state.lens
        )
        self._scenery.compose(view, outlook, seconds)

    def _lay(self, card: Card, corner: tuple[int, int]) -> Rect:
        image = card.finish()
        self._cards.append((image, image.get_rect(topleft=corner)))
        self._buttons += [(area.move(corner), key) for area, key in card.buttons]
        return self._cards[-1][1]
