"""One view as a picture of the land: painted once, and then slid and stirred in each frame."""

from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import BURROW
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import PlacedImage, paste
from game.screen.land import air, animals, ground_animation, lenses, senses, sight_cones
from game.screen.land.camera import Camera
from game.screen.land.edge_markers import draw_edges
from game.screen.land.ground import GroundRenderer
from game.screen.land.ground_objects import draw_things
from game.screen.land.light import LightTint, draw_veil, light_of, shine
from game.screen.notices import Notice, notices

SLIDE_SECONDS = 0.13
QUICK_FRAME, SLOW_FRAME = 1 / 60, 1 / 18


class MapOptions(NamedTuple):
    """How a view is to be shown."""

    camera: Camera
    covered: list[Rect]
    """The cards, which markers keep clear of."""
    gait: str | None = None
    """None shows nothing about the next step."""
    lens: str | None = None
    pointers: bool = True
    """At the edges, to what lies beyond them."""


class MapRenderer:
    def __init__(self, kit: UiContext) -> None:
        self._kit, self._ground = kit, GroundRenderer(kit)
        self._view: View | None = None
        self._camera = Camera((0, 0), (0, 0), 1, 0)
        self._still, self._light = Surface((0, 0)), LightTint()
        self._sprigs: list[ground_animation.AnimatedSprite] = []
        self._figures: list[animals.AnimalFigure] = []
        self._markers: list[PlacedImage] = []
        self._began, self._lag = 0.0, Vector2()
        self._unfinished: tuple[MapOptions, list[Notice]] | None = None
        """What it was painted from, if that was in a hurry."""
        self._shown = False
        self.shift = Vector2()
        """How far the land, as last drawn, was from where it will come to rest."""

    def compose(self, view: View, outlook: MapOptions, seconds: float) -> None:
        kit, camera, old = self._kit, outlook.camera, self._camera
        noticed = notices(view, kit.content)
        same_map = bool(self._view and self._view.map_name == view.map_name)
        joins = same_map and not kit.settings.reduced_motion
        joins &= (old.size, old.tile, old.layer) == (camera.size, camera.tile, camera.layer)
        lag = self.shift + camera.corner - Vector2(old.corner) if joins else Vector2()
        # The painting is a tile wider than the window, so it can lag by no more than that.
        self._lag = Vector2([min(max(part, -camera.tile), camera.tile) for part in lag])
        cast = animals.figures(kit, view, noticed)
        self._figures = animals.set_going(cast, self._figures) if joins else cast
        # It starts a frame in, so that the first picture after a key already shows the step.
        self._view, self._camera, self._began = view, camera, seconds - QUICK_FRAME
        self._light = light_of(view.sky, kit.content)
        finished = self._paint(view, outlook, noticed, hurried=same_map)
        self._unfinished, self._shown = None if finished else (outlook, noticed), False
        self._sprigs = [] if outlook.lens else ground_animation.sprigs_in(kit, view, camera)
        self._markers = []
        senses.draw_badges(kit, self._markers, view, camera, noticed)
        if outlook.gait:
            air.draw_exposure(kit, self._markers, view, camera, outlook.gait)
        animals.draw_names(kit, self._markers, camera, cast)
        if outlook.pointers:
            draw_edges(kit, self._markers, view, camera, noticed, outlook.covered)
        if outlook.lens and outlook.gait:
            choice = (outlook.lens, outlook.gait)
            lenses.label_lens(kit, self._markers, view, camera, noticed, choice, outlook.covered)

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, view, camera = self._kit, self._view, self._camera
        if not view:
            return
        if self._unfinished and self._shown:
            self._paint(view, *self._unfinished, hurried=False)
            self._unfinished = None
        self._shown = True
        moving = self._lag or any(figure.came_from for figure in self._figures)
        left = min(max(1 - (seconds - self._began) / SLIDE_SECONDS, 0), 1) * bool(moving)
        self.shift = self._lag * left // 1
        surface.set_clip(Rect((0, 0), camera.size))
        surface.blit(self._still, self.shift - Vector2(camera.tile))
        clock = 0 if kit.settings.reduced_motion else seconds
        look = (camera.tile, self._light.tint)
        ground_animation.draw_sprigs(kit, surface, view, self._sprigs, look, self.shift, clock)
        slid = camera.moved(-self.shift)
        animals.draw_animals(kit, surface, view, slid, self._figures, left)
        if not kit.settings.reduced_motion:
            air.draw_drift(kit, surface, view, slid, seconds)
        paste(surface, self._markers, self.shift)
        surface.set_clip(None)
        if left or self._unfinished:
            kit.draw_again(QUICK_FRAME)
        elif view.sky.weather and not kit.settings.reduced_motion:
            kit.draw_again(SLOW_FRAME)

    def _paint(self, view: View, outlook: MapOptions, noticed: list[Notice], hurried: bool) -> bool:
        kit, tile = self._kit, outlook.camera.tile
        width, height = outlook.camera.size
        size = (width + 2 * tile, height + 2 * tile)
        camera = outlook.camera.moved(Vector2(-tile))._replace(size=size)
        surface = self._still if self._still.get_size() == size else Surface(size)
        fog = view.sky.weather is not None and kit.content.weather[view.sky.weather].fog
        finished = self._ground.draw(surface, view.chart, camera, hurried)
        shine(surface, self._light)
        if not outlook.lens:
            air.draw_plume(kit, surface, view, camera)
        draw_veil(surface, view, camera, fog)
        if camera.layer == BURROW:
            finished &= self._ground.draw_overhead(surface, view.chart, camera, hurried)
        if outlook.lens and outlook.gait:
            surface = lenses.greyed(surface, outlook.lens)
            lenses.draw_lens(kit, surface, view, camera, outlook.lens, outlook.gait)
        if outlook.lens == "nose":
            air.draw_plume(kit, surface, view, camera)
        if outlook.gait and outlook.lens != "nose":
            air.draw_noise(kit, surface, view, camera, outlook.gait)
        senses.draw_reaches(kit, surface, camera, noticed, lenses.SENSES.get(outlook.lens or ""))
        sight_cones.draw_gazes(kit, surface, view, camera, self._figures)
        draw_things(kit, surface, view, camera, outlook.lens)
        self._still = surface
        return finished
