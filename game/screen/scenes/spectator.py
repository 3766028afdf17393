"""The base of the sandbox and replay scenes, which show the map from any animal's view."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface

from game.animal.view import Sky, View
from game.basics.grid import BURROW, Place
from game.content.field_types import display_name
from game.play.inspector import Inspection
from game.rules.sight import PITCH_DARK
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, ring
from game.screen.keys import KeyHint, KeyPress
from game.screen.land.area_outlines import draw_areas
from game.screen.land.bubbles import SUBJECT as SPEECH
from game.screen.land.camera import Camera, aim_camera
from game.screen.land.map_renderer import MapRenderer
from game.screen.land.marker_layer import MapOptions
from game.screen.panels.choice import choice_card
from game.screen.panels.mind import mind_card
from game.screen.panels.notices import notices_card
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Scene
from game.screen.settings import TILE_SIZES
from game.screen.sound.background import Background, background_of
from game.screen.sound.cues import Cue, cues_between
from game.screen.speech import latest_page, recent_lines
from game.screen.wild_views import fill_in_wild_view

PAN_TILES = 6
MAX_TURNS_HEARD = 4
"""A longer jump forward is silent, as is any step back."""


class SpectatorScene(Scene):
    strip_height = 94

    def __init__(self, ui: UiContext, inspection: Inspection) -> None:
        self.ui, self.inspection, self.running = ui, inspection, False
        self.zoom = ui.settings.zoom
        self.focus: Place | None = None
        """The tile that the camera is on, or None to follow the animal whose view is shown."""
        self.camera = Camera((0, 0), (0, 0), 1, 0)
        self._map_renderer, self._content = MapRenderer(ui), ui.content
        self._layout_key: object = None
        self._last_heard = inspection
        self._cards: list[tuple[Surface, Rect]] = []

    @abstractmethod
    def hints(self) -> Sequence[KeyHint]: ...

    @abstractmethod
    def draw_strip(self, surface: Surface, strip: Rect) -> None:
        """Draw the contents of the strip under the map."""

    def left_card(self, width: int, height: int) -> Card:
        """Return the card for the top left corner."""
        return mind_card(self.ui, self.inspection, width, height)

    def strip_top(self, strip: Rect) -> int:
        """Return the y that the strip's contents reach up to, which may be above the strip."""
        return strip.top

    def areas(self) -> Sequence[tuple[str, Place, Place]]:
        """Return the name and corners of each area to outline on the map."""
        return ()

    @property
    def busy(self) -> bool:
        return self.running

    @property
    def centre(self) -> Place:
        """Return the tile for the camera: the focus, the viewed animal, or the map's middle."""
        view = self.inspection.view
        whole = Place(view.chart.width // 2, view.chart.height // 2)
        return self.focus or (view.me.place if view.chart.holds(view.me.place) else whole)

    def move_camera(self, key: KeyPress) -> None:
        """Pan, zoom or switch layer, if the key is one that does so."""
        chart = self.inspection.view.chart
        if key.direction:
            x, y, layer = self.centre.step(key.direction, PAN_TILES)
            self.focus = Place(
                min(max(x, 0), chart.width - 1), min(max(y, 0), chart.height - 1), layer
            )
        elif key.name == "g":
            self.focus = self.centre.flipped()
        elif key.command_id in ("zoom_in", "zoom_out"):
            self.scroll(key.command_id == "zoom_in")

    def scroll(self, up: bool) -> Scene:
        """Zoom in or out by one step."""
        self.zoom = min(max(self.zoom + (1 if up else -1), 0), len(TILE_SIZES) - 1)
        return self

    def place_at(self, pixel: tuple[int, int]) -> Place | None:
        """Return the tile under a pixel, or None if it is off the map or a panel covers it."""
        place = self.camera.place_at(pixel)
        covered = pixel[1] >= self.camera.size[1] or any(
            area.collidepoint(pixel) for _, area in self._cards
        )
        return place if self.inspection.view.chart.holds(place) and not covered else None

    def sounds(self) -> tuple[list[Cue], Background]:
        """Return what the watched animal has heard. The whole truth has only the ambience."""
        before, self._last_heard = self._last_heard, self.inspection
        view, content = self.inspection.view, self.ui.content
        background = background_of(view, content)
        if self.inspection.name is None:
            return [], background._replace(music=None)
        turns = view.turn - before.view.turn
        follows_on = before.name == self.inspection.name and 0 <= turns <= MAX_TURNS_HEARD
        return cues_between(before.view, view, content) if follows_on else [], background

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, window = self.ui, self.ui.fit_to_window(surface)
        hint_bar = hint_area(ui, window)
        strip = Rect(
            0, hint_bar.top - ui.px(self.strip_height), window.width, ui.px(self.strip_height)
        )
        if self._content is not ui.content:
            self._map_renderer, self._content, self._layout_key = MapRenderer(ui), ui.content, None
        state = (self.inspection, self.centre, self.zoom, window.size, ui.settings)
        if state != self._layout_key:
            self._layout_key = state
            self._lay_out(Rect(0, 0, window.width, strip.top), self.strip_top(strip), seconds)
        self._map_renderer.draw(surface, seconds)
        self._draw_beliefs(surface)
        surface.blits(self._cards)
        # Speech goes over the outlines of areas, and over the cards if it found no free place.
        for marker in self._map_renderer.marker_layer.markers:
            if marker.subject == SPEECH:
                surface.blit(marker.image, marker.area.move(self._map_renderer.shift))
        surface.fill(palette.CREAM, strip)
        surface.fill(palette.FUR, (strip.topleft, (strip.width, 2)))
        self.draw_strip(surface, strip)
        draw_hints(ui, surface, hint_bar, self.hints())

    def _lay_out(self, map_area: Rect, bottom: int, seconds: float) -> None:
        """Rebuild the cards, aim the camera and prepare the map. Below `bottom` it is covered."""
        ui, gap = self.ui, self.ui.px(10)
        view: View = fill_in_wild_view(self.inspection.view, ui.content)
        if self.centre.layer == BURROW:
            view = view._replace(sky=Sky(view.sky.minute, PITCH_DARK))
        left = self.left_card(ui.px(250), map_area.height - 2 * gap).render()
        sky = sky_card(ui, view, ui.px(262)).render()
        corner = sky.get_rect(topright=(map_area.right - gap, gap))
        self._cards = [(left, left.get_rect(topleft=(gap, gap))), (sky, corner)]
        if view.me.kind:
            room = map_area.height - corner.bottom - 2 * gap
            card = notices_card(ui, view, corner.width, room).render()
            self._cards.append((card, card.get_rect(topleft=(corner.left, corner.bottom + gap))))
        clear = Rect(left.get_width(), 0, corner.left - left.get_width(), map_area.height)
        tile = round(TILE_SIZES[self.zoom] * ui.map_scale)
        self.camera = aim_camera(view.chart, self.centre, map_area, clear, tile)
        if view.choice:
            card = choice_card(ui, view.choice, min(ui.px(460), clear.width - 2 * gap))[0].render()
            self._cards.append((card, card.get_rect(midbottom=(clear.centerx, bottom - gap))))
        covered = [area for _, area in self._cards]
        covered.append(Rect(0, bottom, map_area.width, map_area.bottom - bottom))
        speech = latest_page(recent_lines(view))
        options = MapOptions(self.camera, covered, edge_markers=bool(view.me.kind), speech=speech)
        self._map_renderer.set_view(view, options, seconds)

    def _draw_beliefs(self, surface: Surface) -> None:
        """Mark where the animal believes things are, or else areas and each animal's behaviour."""
        camera = self.camera.moved(-self._map_renderer.shift)
        labels = [
            (place, display_name(doing)) for _, place, doing in self.inspection.animals if doing
        ]
        surface.set_clip(Rect((0, 0), camera.size))
        layer = self._map_renderer.marker_layer
        taken = [*layer.animals, *(marker.area for marker in layer.markers)]
        draw_areas(self.ui, surface, camera, self.areas(), taken + [at for _, at in self._cards])
        for role, _, place, doubt, _ in self.inspection.beliefs:
            labels.append((place, f"{role}?" if doubt else role))
            if camera.shows(place):
                radius = round(camera.tile * (min(doubt, 8) + 0.7))
                blit_centred(surface, ring(radius, palette.GOLD, 3), camera.centre(place))
        self._map_renderer.draw_labels(surface, labels)
        surface.set_clip(None)
