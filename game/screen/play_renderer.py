"""Draws the whole play screen, and caches the parts that do not change between turns."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface, Vector2

from game.animal.abilities import unusable_commands
from game.animal.forks import way_tiles
from game.animal.sight_preview import Seen
from game.animal.view import View
from game.basics.grid import BURROW, Place
from game.play.routes import route_near
from game.presenting.destinations import exits_and_goal
from game.presenting.shown_contacts import attackers
from game.presenting.step_risks import RiskEstimator
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.image_caches import clear_image_caches
from game.screen.drawing.placement import place_dialog
from game.screen.drawing.shapes import blit_centred, disc, ring
from game.screen.keys import KeyHint, KeyPress
from game.screen.land.air import seen_icon
from game.screen.land.camera import Camera, aim_camera, shifted_to_show
from game.screen.land.framing import places_to_keep_in_view
from game.screen.land.map_renderer import MapRenderer
from game.screen.land.marker_layer import MapOptions, MarkerLayer
from game.screen.offers import keyed_dodges
from game.screen.panels.characters import character_card
from game.screen.panels.knacks import knacks_card
from game.screen.panels.notices import notices_card
from game.screen.panels.party import party_card
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area, load_narration_fonts, narration_strip
from game.screen.panels.tile import tile_card
from game.screen.panels.tools import draw_toolbar, toolbar_width
from game.screen.play_state import PlayState
from game.screen.settings import TILE_SIZES

NARRATION_HEIGHT = 94
BURROW_ZOOM = 1.4
"""Whiskers reach only one tile, so a burrow is drawn larger."""
LENS_ZOOM = 0.7
Banner = Callable[[int], Card]
"""A function that makes a card of a given width, shown at the top between the side cards."""


class PlayRenderer:
    def __init__(self, ui: UiContext, play_state: PlayState) -> None:
        self.ui, self.play_state = ui, play_state
        self.banner: Banner | None = None
        self.banner_bottom = 0
        self.dodge_verb: str | None = None
        """While a direction is asked for, the verb whose every landing is to be shown."""
        self.camera = Camera((0, 0), (0, 0), 1, 0)
        self._map_renderer = MapRenderer(ui)
        self._layout_key: object = None
        self._narration_key: object = None
        self._narration = Surface((0, 0))
        self._cards: list[tuple[Surface, Rect]] = []
        self._buttons: list[tuple[Rect, KeyPress]] = []
        self._tile_preview: tuple[Place, Surface, list[tuple[Place, Seen]]] | None = None

    def drop_images(self) -> None:
        """Free the memory of the map, before something else fills the window."""
        self._map_renderer, self._layout_key = MapRenderer(self.ui), None
        clear_image_caches()

    def place_at(self, pixel: tuple[int, int]) -> Place | None:
        """Return the tile under a pixel once scrolling has ended, or None if a panel covers it."""
        covered = any(area.collidepoint(pixel) for _, area in self._cards)
        place, inside = self.camera.place_at(pixel), Rect((0, 0), self.camera.size)
        on_map = self.play_state.view.chart.holds(place)
        return place if on_map and inside.collidepoint(pixel) and not covered else None

    def destination_at(self, pixel: tuple[int, int]) -> Place | None:
        """Return the goal or way out whose marker at the edge of the screen is under a pixel."""
        hit = {each.subject for each in self.marker_layer.markers if each.area.collidepoint(pixel)}
        places = exits_and_goal(self.play_state.view, self.ui.content)
        return next((each.place for each in places if each.label in hit), None)

    @property
    def marker_layer(self) -> MarkerLayer:
        """Return where the animals and their markers were last drawn."""
        return self._map_renderer.marker_layer

    @property
    def narration_top(self) -> int:
        """Return the y of the narration's top edge, as it was last drawn."""
        return self.camera.size[1] + self.ui.px(NARRATION_HEIGHT) - self._narration.get_height()

    def redraw_animals(self, surface: Surface) -> None:
        """Draw the animals again, over whatever has been drawn round the leader since."""
        near = Rect(0, 0, 5 * self.camera.tile, 5 * self.camera.tile)
        surface.set_clip(near.move_to(center=self.camera.centre(self.play_state.view.me.place)))
        self._map_renderer.draw_animals(surface)
        surface.set_clip(None)

    def has_animal_at(self, place: Place) -> bool:
        """Return whether the picture of an animal covers the middle of a tile."""
        centre = self.camera.centre(place)
        return any(area.collidepoint(centre) for area in self.marker_layer.animals)

    def draw(
        self,
        surface: Surface,
        seconds: float,
        hints: Sequence[KeyHint],
        focus: Place | None = None,
        view: View | None = None,
    ) -> None:
        """Draw the map, cards, narration and hints of `view`, which by default is the current one.

        The camera is on `focus`, or on the leader.
        """
        ui, play_state, view = self.ui, self.play_state, view or self.play_state.view
        window = ui.fit_to_window(surface)
        hint_bar = hint_area(ui, window)
        narration_area = Rect(
            0, hint_bar.top - ui.px(NARRATION_HEIGHT), window.width, ui.px(NARRATION_HEIGHT)
        )
        narration_key = (
            narration_area,
            len(play_state.session.lines),
            play_state.first_new_line,
            play_state.refusal,
        )
        if narration_key != self._narration_key:
            if not self._narration_key:
                load_narration_fonts(ui)
            self._narration_key = narration_key
            self._narration = narration_strip(
                ui,
                narration_area.size,
                toolbar_width(ui),
                play_state.session.lines,
                play_state.first_new_line,
                play_state.refusal,
            )
        layout_key = (
            view,
            play_state.gait,
            play_state.lens,
            ui.settings,
            window.size,
            focus,
            self.banner,
            self.dodge_verb,
            len(play_state.story.pages),
            self._narration.get_height(),
        )
        if layout_key != self._layout_key:
            self._layout_key, self._tile_preview = layout_key, None
            map_area = Rect(0, 0, window.width, narration_area.top)
            self._lay_out(view, map_area, focus or view.me.place, seconds)
        self._map_renderer.draw(surface, seconds)
        if view is play_state.view and not attackers(view):
            way = way_tiles(play_state.way_ahead, view.me.place)
            self._draw_route(surface, [(place, Seen.NO) for place in way[1::2]])
        if play_state.long_command:
            self._draw_route(surface, [(place, Seen.NO) for place in play_state.long_command.route])
        surface.blits(self._cards)
        # Speech that found no free place lies over the cards.
        for marker in self.marker_layer.markers:
            if any(marker.area.colliderect(area) for _, area in self._cards):
                surface.blit(marker.image, marker.area)
        surface.blit(self._narration, self._narration.get_rect(bottom=narration_area.bottom))
        ui.buttons += self._buttons
        self._draw_character_card(surface, view)
        if view.me.alive and not view.outcome:
            unusable = unusable_commands(view.me.traits, ui.content)
            draw_toolbar(ui, surface, narration_area, play_state.lens, unusable)
        draw_hints(ui, surface, hint_bar, hints)

    def draw_tile_preview(self, surface: Surface, place: Place) -> None:
        """Draw a ring on a tile, the route to it, and a card of what is known about it."""
        ui, view, gait = self.ui, self.play_state.view, self.play_state.gait
        if not self._tile_preview or self._tile_preview[0] != place:
            estimator = RiskEstimator(view, ui.content)
            route = route_near(view, ui.content, place)
            risks = estimator.risks(place, gait, route) if place in route else []
            steps = list(zip(route, estimator.seen_along(route, gait), strict=True))
            self._tile_preview = (place, tile_card(ui, view, place, risks), steps)
        _, card, steps = self._tile_preview
        self._draw_route(surface, steps)
        centre, tile = self.draw_ring(surface, place), self.camera.tile
        # The card avoids the tile most, then the animals, then the other cards and the route.
        pointed = Rect(0, 0, 2 * tile, 2 * tile).move_to(center=centre)
        dots = [pointed.scale_by(0.3).move_to(center=self.camera.centre(at)) for at, _ in steps]
        keep_clear = [pointed, *ui.keep_clear, *(area for _, area in self._cards)]
        keep_clear += [dots[0].unionall(dots)] if dots else []
        wanted = card.get_rect(midleft=pointed.midright)
        room = Rect((0, 0), self.camera.size).inflate(-8, -8)
        surface.blit(card, place_dialog(wanted, room, keep_clear))

    def draw_ring(self, surface: Surface, place: Place) -> Vector2:
        """Draw a ring on a tile, and return its centre."""
        centre, tile = self.camera.centre(place) + self._map_renderer.shift, self.camera.tile
        blit_centred(surface, ring(round(tile * 0.62), palette.INK, 6), centre)
        blit_centred(surface, ring(round(tile * 0.62), palette.GOLD, 3), centre)
        return centre

    def _draw_character_card(self, surface: Surface, view: View) -> None:
        """Draw the card of the companion whose row in the party panel is under the mouse."""
        members = {member.name: member for member in view.party}
        for area, key in self._buttons:
            if key.command_id == "switch" and self.ui.mouse and area.collidepoint(self.ui.mouse):
                card = character_card(self.ui, members[key.argument or ""])
                wanted = card.get_rect(midleft=(area.right + self.ui.px(6), area.centery))
                surface.blit(card, wanted.clamp(Rect((0, 0), self.camera.size)))

    def _draw_route(self, surface: Surface, steps: list[tuple[Place, Seen]]) -> None:
        """Draw a dot on each step, or a warning icon if a known hunter would or might see it."""
        ui, camera = self.ui, self.camera.moved(-self._map_renderer.shift)
        dot = disc(max(camera.tile // 9, 3), palette.GOLD, palette.INK, 1)
        for place, seen in steps:
            centre = camera.centre(place)
            if self.has_animal_at(place):
                continue
            if place.layer == camera.layer and self.place_at((int(centre.x), int(centre.y))):
                blit_centred(surface, seen_icon(ui, seen, camera.tile) if seen else dot, centre)

    def _lay_out(self, view: View, area: Rect, focus: Place, seconds: float) -> None:
        """Rebuild the cards, aim the camera and prepare the map for a view."""
        ui, play_state = self.ui, self.play_state
        gap, self._cards, self._buttons = ui.px(10), [], []
        changed = play_state.story.changed_objectives(view)
        party = party_card(ui, view, play_state.gait, ui.px(226), area.height - 2 * gap, changed)
        left = self._add_card(party, (gap, gap))
        width = ui.px(262)
        sky = self._add_card(sky_card(ui, view, width), (area.right - gap - width, gap))
        room = area.height - sky.bottom - 2 * gap
        if view.me.alive and not view.outcome:
            if knacks := knacks_card(ui, view, width):
                # A long narration rises over the map.
                room -= max(self._narration.get_height() - ui.px(NARRATION_HEIGHT), 0)
                room -= knacks.y + knacks.margin + gap
                self._add_card(knacks, (sky.left, sky.bottom + room + 2 * gap + ui.px(3)))
            notice_card = notices_card(ui, view, width, room)
            self._add_card(notice_card, (sky.left, sky.bottom + gap))
        clear = Rect(left.right, 0, sky.left - left.right, area.height)
        self.banner_bottom = 0
        if self.banner and view.me.alive:
            width = min(clear.width - 2 * gap, ui.px(620))
            top = self._add_card(self.banner(width), (clear.centerx - width // 2, gap)).bottom
            self.banner_bottom = top
            clear.update(clear.x, top, clear.width, area.height - top)
        # A long narration rises over the map.
        clear.height -= max(self._narration.get_height() - ui.px(NARRATION_HEIGHT), 0)
        tile = TILE_SIZES[ui.settings.zoom] * ui.map_scale
        tile *= BURROW_ZOOM if focus.layer == BURROW else 1
        tile *= LENS_ZOOM if play_state.lens else 1
        self.camera = aim_camera(view.chart, focus, area, clear, round(tile))
        if focus == view.me.place:
            self.camera = shifted_to_show(self.camera, focus, places_to_keep_in_view(view), clear)
        covered = [card for _, card in self._cards]
        covered.append(self._narration.get_rect(bottom=area.bottom + ui.px(NARRATION_HEIGHT)))
        gait = play_state.gait if view.me.alive and not view.outcome else None
        dodges = keyed_dodges(view, ui.content, ui.keys, self.dodge_verb) if gait else []
        speech = play_state.story.lines_to_show(view)
        options = MapOptions(self.camera, covered, gait, play_state.lens, True, dodges, speech)
        self._map_renderer.set_view(view, options, seconds)

    def _add_card(self, card: Card, corner: tuple[int, int]) -> Rect:
        """Render a card, register it and its buttons at this corner, and return its area."""
        image = card.render()
        self._cards.append((image, image.get_rect(topleft=corner)))
        self._buttons += [(area.move(corner), key) for area, key in card.buttons]
        return self._cards[-1][1]
