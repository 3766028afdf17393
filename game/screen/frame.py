"""Puts the whole picture of a run together, and keeps the part that is still between turns."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.basics.grid import BURROW, Place
from game.screen.drawing import palette
from game.screen.drawing.kit import Kit
from game.screen.drawing.shapes import ring, stamp
from game.screen.land import air, animals, senses
from game.screen.land.camera import Camera, aim
from game.screen.land.edges import draw_edges
from game.screen.land.ground import Ground
from game.screen.land.light import draw_light, draw_veil
from game.screen.land.things import draw_things
from game.screen.noticing import Notice, notices
from game.screen.panels.notices import notices_card
from game.screen.panels.party import party_card
from game.screen.panels.sky import sky_card
from game.screen.panels.strips import Hint, draw_hints, draw_narration, hint_area
from game.screen.panels.tile import tile_card
from game.screen.sitting import Sitting

TILE_SIZES = (18, 24, 30, 38, 48, 60)
CLOSER_BELOW = 1.4
"""Whiskers reach only one tile, so a burrow is drawn larger."""


class Frame:
    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self.kit, self.sitting = kit, sitting
        self._ground = Ground(kit)
        self._zoom = TILE_SIZES.index(38)
        self._drawn_for: object = None
        self._still = Surface((0, 0))
        self._cards: list[tuple[Surface, Rect]] = []
        self._camera = Camera((0, 0), (0, 0), 1, 0)

    def zoom(self, steps: int) -> None:
        self._zoom = min(max(self._zoom + steps, 0), len(TILE_SIZES) - 1)

    def place_at(self, pixel: tuple[int, int]) -> Place | None:
        """The tile that was last drawn there, unless a card or a strip covers it."""
        covered = any(area.collidepoint(pixel) for _, area in self._cards)
        inside = Rect((0, 0), self._camera.size).collidepoint(pixel)
        return self._camera.place_at(pixel) if inside and not covered else None

    def draw(
        self, surface: Surface, seconds: float, hints: Sequence[Hint], focus: Place | None = None
    ) -> None:
        kit, sitting, view = self.kit, self.sitting, self.sitting.view
        window = kit.fit(surface)
        keys = hint_area(kit, window)
        story = Rect(0, keys.top - kit.px(94), window.width, kit.px(94))
        state = (view, sitting.gait, self._zoom, window.size, focus)
        if state != self._drawn_for:
            self._drawn_for = state
            self._compose(Rect(0, 0, window.width, story.top), focus or view.me.place)
        surface.blit(self._still)
        air.draw_drift(kit, surface, view, self._camera, seconds)
        surface.blits(self._cards)
        draw_narration(kit, surface, story, sitting.seat.lines, sitting.fresh, sitting.refusal)
        draw_hints(kit, surface, keys, hints)

    def point_out(self, surface: Surface, place: Place) -> None:
        """Rings a tile, and tells what is known of it."""
        centre, tile = self._camera.centre(place), self._camera.tile
        stamp(surface, ring(round(tile * 0.62), palette.INK, 6), centre)
        stamp(surface, ring(round(tile * 0.62), palette.GOLD, 3), centre)
        card = tile_card(self.kit, self.sitting.view, place)
        area = card.get_rect(midleft=centre + Vector2(tile, 0))
        if area.right > self._camera.size[0] or area.colliderect(self._cards[-1][1]):
            area.right = round(centre.x - tile)
        surface.blit(card, area.clamp(Rect((0, 0), self._camera.size).inflate(-8, -8)))

    def _compose(self, area: Rect, focus: Place) -> None:
        kit, view = self.kit, self.sitting.view
        noticed, gap = notices(view, kit.content), kit.px(10)
        party = party_card(kit, view, self.sitting.gait, kit.px(226), area.height - 2 * gap)
        sky = sky_card(kit, view, kit.px(262))
        sky_area = sky.get_rect(topright=(area.right - gap, gap))
        room = area.height - sky_area.bottom - 2 * gap
        news = notices_card(kit, view, noticed, sky_area.width, room)
        self._cards = [
            (party, party.get_rect(topleft=(gap, gap))),
            (sky, sky_area),
            (news, news.get_rect(topleft=(sky_area.left, sky_area.bottom + gap))),
        ]
        clear = area.inflate(-2 * (sky_area.width + gap), 0)
        tile = TILE_SIZES[self._zoom] * (CLOSER_BELOW if focus.layer == BURROW else 1)
        self._camera = aim(view.chart, focus, area, clear, kit.px(tile))
        self._still = Surface(area.size)
        self._draw_land(self._still, noticed)

    def _draw_land(self, surface: Surface, noticed: list[Notice]) -> None:
        kit, view, camera = self.kit, self.sitting.view, self._camera
        fog = view.sky.weather is not None and kit.content.weather[view.sky.weather].fog
        self._ground.draw(surface, view.chart, camera)
        draw_light(surface, view.sky.light)
        air.draw_plume(kit, surface, view, camera)
        draw_veil(surface, view, camera, fog)
        if camera.layer == BURROW:
            self._ground.draw_overhead(surface, view.chart, camera)
        air.draw_noise(kit, surface, view, camera, self.sitting.gait)
        senses.draw_reaches(kit, surface, camera, noticed)
        draw_things(kit, surface, view, camera)
        animals.draw_animals(kit, surface, view, camera, animals.figures(kit, view, noticed))
        senses.draw_badges(kit, surface, view, camera, noticed)
        draw_edges(kit, surface, view, camera, noticed, [area for _, area in self._cards])
