"""What the sandbox and replays share: the land through anyone's eyes, and time that can be run."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.animal.view import Sky, View
from game.basics.grid import BURROW, Place
from game.content.field_types import display_name
from game.play.inspector import Inspection
from game.rules.sight import PITCH_DARK
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import ring, stamp
from game.screen.keys import KeyHint, KeyPress
from game.screen.land.camera import Camera, aim
from game.screen.land.map_renderer import MapOptions, MapRenderer
from game.screen.notices import notices
from game.screen.panels.mind import mind_card
from game.screen.panels.notices import notices_card
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import Scene
from game.screen.settings import TILE_SIZES
from game.screen.wild_views import as_drawn

PAN_TILES = 6


class SpectatorScene(Scene):
    strip_height = 94

    def __init__(self, kit: UiContext, insight: Inspection) -> None:
        self.kit, self.insight, self.running = kit, insight, False
        self.zoom = kit.settings.zoom
        self.focus: Place | None = None
        """None follows the animal whose view it is."""
        self.camera = Camera((0, 0), (0, 0), 1, 0)
        self._scenery, self._content = MapRenderer(kit), kit.content
        self._drawn_for: object = None
        self._cards: list[tuple[Surface, Rect]] = []

    @abstractmethod
    def hints(self) -> Sequence[KeyHint]: ...

    @abstractmethod
    def draw_strip(self, surface: Surface, strip: Rect) -> None: ...

    def left_card(self, width: int, height: int) -> Card:
        return mind_card(self.kit, self.insight, width, height)

    @property
    def busy(self) -> bool:
        return self.running

    @property
    def centre(self) -> Place:
        view = self.insight.view
        whole = Place(view.chart.width // 2, view.chart.height // 2)
        return self.focus or (view.me.place if view.chart.holds(view.me.place) else whole)

    def steer(self, key: KeyPress) -> None:
        """The keys that move the camera."""
        chart = self.insight.view.chart
        if key.direction:
            x, y, layer = self.centre.step(key.direction, PAN_TILES)
            self.focus = Place(
                min(max(x, 0), chart.width - 1), min(max(y, 0), chart.height - 1), layer
            )
        elif key.name == "g":
            self.focus = self.centre.flipped()
        elif key.word in ("zoom_in", "zoom_out"):
            self.scroll(key.word == "zoom_in")

    def scroll(self, up: bool) -> Scene:
        self.zoom = min(max(self.zoom + (1 if up else -1), 0), len(TILE_SIZES) - 1)
        return self

    def place_at(self, pixel: tuple[int, int]) -> Place | None:
        place = self.camera.place_at(pixel)
        covered = pixel[1] >= self.camera.size[1] or any(
            area.collidepoint(pixel) for _, area in self._cards
        )
        return place if self.insight.view.chart.holds(place) and not covered else None

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, window = self.kit, self.kit.fit(surface)
        keys = hint_area(kit, window)
        strip = Rect(
            0, keys.top - kit.px(self.strip_height), window.width, kit.px(self.strip_height)
        )
        if self._content is not kit.content:
            self._scenery, self._content, self._drawn_for = MapRenderer(kit), kit.content, None
        state = (self.insight, self.centre, self.zoom, window.size, kit.settings)
        if state != self._drawn_for:
            self._drawn_for = state
            self._compose(Rect(0, 0, window.width, strip.top), seconds)
        self._scenery.draw(surface, seconds)
        self._draw_minds(surface)
        surface.blits(self._cards)
        surface.fill(palette.CREAM, strip)
        surface.fill(palette.FUR, (strip.topleft, (strip.width, 2)))
        self.draw_strip(surface, strip)
        draw_hints(kit, surface, keys, self.hints())

    def _compose(self, land: Rect, seconds: float) -> None:
        kit, gap = self.kit, self.kit.px(10)
        view: View = as_drawn(self.insight.view, kit.content)
        if self.centre.layer == BURROW:
            view = view._replace(sky=Sky(view.sky.minute, PITCH_DARK))
        left = self.left_card(kit.px(250), land.height - 2 * gap).finish()
        sky = sky_card(kit, view, kit.px(262)).finish()
        corner = sky.get_rect(topright=(land.right - gap, gap))
        self._cards = [(left, left.get_rect(topleft=(gap, gap))), (sky, corner)]
        if view.me.kind:
            room = land.height - corner.bottom - 2 * gap
            card = notices_card(kit, view, notices(view, kit.content), corner.width, room).finish()
            self._cards.append((card, card.get_rect(topleft=(corner.left, corner.bottom + gap))))
        clear = Rect(left.get_width(), 0, corner.left - left.get_width(), land.height)
        tile = round(TILE_SIZES[self.zoom] * kit.map_scale)
        self.camera = aim(view.chart, self.centre, land, clear, tile)
        covered = [area for _, area in self._cards]
        self._scenery.compose(
            view, MapOptions(self.camera, covered, pointers=bool(view.me.kind)), seconds
        )

    def _draw_minds(self, surface: Surface) -> None:
        """Where it believes things to be; or in the whole truth, what each animal is about."""
        kit, camera = self.kit, self.camera.moved(-self._scenery.shift)
        labels = [(place, display_name(doing)) for _, place, doing in self.insight.animals if doing]
        surface.set_clip(Rect((0, 0), camera.size))
        for role, _, place, doubt, _ in self.insight.beliefs:
            labels.append((place, f"{role}?" if doubt else role))
            if camera.shows(place):
                radius = round(camera.tile * (min(doubt, 8) + 0.7))
                stamp(surface, ring(radius, palette.GOLD, 3), camera.centre(place))
        for place, words in labels:
            if camera.shows(place):
                below = Vector2(0, camera.tile * 0.5 + kit.px(12))
                kit.label(surface, words, camera.centre(place) + below)
        surface.set_clip(None)
