"""Draws one view of the map: the static layers once, and the animation in each frame."""

import math
from itertools import count

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place
from game.presenting.notices import Notice, collect_notices
from game.presenting.shown_contacts import attackers
from game.screen.allocator import release_free_memory
from game.screen.drawing.context import UiContext
from game.screen.drawing.image_caches import clear_image_caches, drop_unused_images
from game.screen.drawing.placement import Layout, centres_around
from game.screen.drawing.sprites import SpriteSpec
from game.screen.land import (
    air,
    animals,
    lenses,
    light,
    senses,
    sight_cones,
    threat_zones,
    weather,
    wind,
)
from game.screen.land.bad_gaps import draw_bad_gaps
from game.screen.land.camera import Camera
from game.screen.land.dodges import draw_landings
from game.screen.land.ground_animation import GroundAnimation
from game.screen.land.ground_objects import draw_ground_objects
from game.screen.land.lit_land import LitLand
from game.screen.land.marker_layer import MapOptions, MarkerLayer, lay_out_markers, unseen_contacts
from game.screen.land.markers import draw_marker_lines, draw_markers

MAX_REPAINTS = 8
"""The chunks painted in one frame. A change of zoom or wind repaints them all, and must not hold
up the next key."""
CATCH_UP_REPAINTS = 2
"""Those painted for a new view that comes before the last one was finished."""
VIEWS_PER_SWEEP = 25
"""An image that so many views in a row have not used may be dropped."""
SLIDE_SECONDS = 0.13
SLIDE_FRAME_SECONDS, AMBIENT_FRAME_SECONDS = 1 / 60, 1 / 18


class MapRenderer:
    def __init__(self, ui: UiContext) -> None:
        self._ui, self._land = ui, LitLand(ui)
        self._view: View | None = None
        self._camera = Camera((0, 0), (0, 0), 1, 0)
        self._static_image = Surface((0, 0))
        self._animation: GroundAnimation | None = None
        self._blown: tuple[SpriteSpec, ...] = ()
        self._gust_start = -wind.GUST_SECONDS
        self._figures: list[animals.AnimalFigure] = []
        self.marker_layer = MarkerLayer([], [], [])
        self._slide_start, self._slide_offset = 0.0, Vector2()
        self._unfinished: tuple[MapOptions, list[Notice]] | None = None
        """The arguments to paint with again, if the land is not yet as it should be."""
        self._shown, self._view_count = False, count(1)
        self.shift = Vector2()
        """How far the map, as last drawn, was from its position at the end of the slide."""

    @property
    def is_finished(self) -> bool:
        """Return whether the last frame showed all the land as it should be."""
        return not self._unfinished

    def set_view(self, view: View, options: MapOptions, seconds: float) -> None:
        """Paint the static layers for a new view, and start sliding from the previous one.

        The land is left as it was until the second frame, if it can be, so that a key shows sooner.
        """
        ui, camera, old = self._ui, options.camera, self._camera
        notices = collect_notices(view, ui.content)
        same_map = bool(self._view and self._view.map_name == view.map_name)
        if self._view and not same_map:
            # The last map's images would only take up memory.
            clear_image_caches()
            release_free_memory()
        if not same_map:
            self._land = LitLand(ui, view.map_name)
        if next(self._view_count) % VIEWS_PER_SWEEP == 0:
            drop_unused_images()
        can_slide = same_map and not ui.settings.reduced_motion
        can_slide &= (old.size, old.tile, old.layer) == (camera.size, camera.tile, camera.layer)
        lag = self.shift + camera.corner - Vector2(old.corner) if can_slide else Vector2()
        # The painting is a tile wider than the window, so it can lag by no more than that.
        self._slide_offset = Vector2([min(max(part, -camera.tile), camera.tile) for part in lag])
        figures = animals.animal_figures(ui, view)
        self._figures = animals.with_slide_origins(figures, self._figures) if can_slide else figures
        if self._view and same_map and _has_wind_changed(self._view, view):
            self._gust_start = seconds
        # It starts a frame in, so that the first picture after a key already shows the step.
        self._view, self._camera, self._slide_start = view, camera, seconds - SLIDE_FRAME_SECONDS
        first_frame = camera.moved(-self._shift_at(self._slide_left(seconds)))
        can_wait = self.is_finished and self._land.covers(first_frame)
        repaints = math.inf if not same_map else 0 if self.is_finished else CATCH_UP_REPAINTS
        finished = not can_wait and self._land.paint(view, _with_margin(camera), repaints)
        self._paint_static(view, options, notices)
        self._unfinished, self._shown = None if finished else (options, notices), False
        tint = light.light_for_sky(view.sky, ui.content).tint
        self._animation = (
            None if options.lens else GroundAnimation(self._land.styles, view, camera, tint)
        )
        self._blown = wind.blown_pictures(self._land.styles, view, camera)
        self.marker_layer = lay_out_markers(ui, view, options, figures, notices)

    def draw(self, surface: Surface, seconds: float) -> None:
        """Draw one frame of the current view, and request another if anything is moving."""
        ui, view, camera = self._ui, self._view, self._camera
        if not view:
            return
        if self._shown and self._unfinished:
            finished = self._land.paint(view, _with_margin(camera), MAX_REPAINTS)
            self._paint_static(view, *self._unfinished)
            self._unfinished = None if finished else self._unfinished
        self._shown, remaining = True, self._slide_left(seconds)
        self.shift = self._shift_at(remaining)
        surface.set_clip(Rect((0, 0), camera.size))
        surface.blit(self._static_image, self.shift - Vector2(camera.tile))
        self._draw_air(surface, view, seconds)
        draw_marker_lines(surface, self.marker_layer.markers, self.shift)
        self.draw_animals(surface, remaining, 0 if ui.settings.reduced_motion else seconds)
        draw_markers(surface, self.marker_layer.markers, self.shift)
        surface.set_clip(None)
        ui.keep_clear = self.marker_layer.keep_clear
        if self._unfinished:
            ui.request_frame(0)
        elif remaining:
            ui.request_frame(SLIDE_FRAME_SECONDS)
        elif view.sky.weather and not ui.settings.reduced_motion:
            ui.request_frame(AMBIENT_FRAME_SECONDS)

    def draw_labels(self, surface: Surface, labels: list[tuple[Place, str]]) -> None:
        """Draw more labels, each beside its tile and clear of the animals and their markers."""
        camera, (animal_areas, markers, _) = self._camera, self.marker_layer
        taken = [*animal_areas, *(marker.area for marker in markers)]
        layout = Layout(Rect((0, 0), camera.size), taken)
        for place, text in labels:
            if camera.shows(place):
                image = self._ui.label(text)
                centres = centres_around(camera.area(place), image.get_size(), below_first=True)
                if area := layout.place(image.get_size(), centres, camera.tile):
                    surface.blit(image, area.move(self.shift))

    def draw_animals(self, surface: Surface, remaining: float = 0, clock: float = 0) -> None:
        """Draw the animals, with this fraction of their slide still to go."""
        if self._view:
            camera = self._camera.moved(-self.shift)
            animals.draw_animals(
                self._ui, surface, self._view, camera, self._figures, remaining, clock
            )

    def _slide_left(self, seconds: float) -> float:
        """Return the fraction of the slide that is still to go."""
        moving = self._slide_offset or any(figure.came_from for figure in self._figures)
        return min(max(1 - (seconds - self._slide_start) / SLIDE_SECONDS, 0), 1) * bool(moving)

    def _shift_at(self, remaining: float) -> Vector2:
        return self._slide_offset * remaining // 1

    def _draw_air(self, surface: Surface, view: View, seconds: float) -> None:
        """Draw what the wind and the weather move. With reduced motion, it all stands still."""
        ui, camera, blowing = self._ui, self._camera.moved(-self.shift), wind.wind_vector(view.sky)
        is_still = ui.settings.reduced_motion
        clock = 0 if is_still else seconds
        if self._animation:
            self._animation.draw(surface, self.shift, clock)
        if not is_still:
            air.draw_scent_puffs(ui, surface, view, camera, seconds)
        weather.draw_weather(ui, surface, view, camera, clock)
        if blowing:
            wind.draw_wind(ui, surface, blowing, camera, self._blown, clock)
            progress = (seconds - self._gust_start) / wind.GUST_SECONDS
            if progress < 1 and not is_still:
                wind.draw_gust(ui, surface, blowing, camera.size, self._blown, progress)
                ui.request_frame(2 * SLIDE_FRAME_SECONDS)

    def _paint_static(self, view: View, options: MapOptions, notices: list[Notice]) -> None:
        """Paint what lies on the land and does not move."""
        ui, camera, surface = self._ui, _with_margin(options.camera), self._static_image
        surface = surface if surface.size == camera.size else Surface(camera.size)
        self._land.draw(surface, camera)
        # To a hunter that is already attacking, scent, noise and being seen give nothing away.
        attacked = bool(attackers(view))
        if not options.lens and not attacked:
            air.draw_scent_plume(ui, surface, view, camera)
        if options.lens and options.gait:
            surface = lenses.greyscale_for_lens(surface, options.lens)
            lenses.draw_lens(ui, surface, view, camera, options.lens, options.gait)
        if options.lens == "nose":
            air.draw_scent_plume(ui, surface, view, camera)
        if options.gait and options.lens != "nose" and not attacked:
            air.draw_noise_ring(ui, surface, view, camera, options.gait)
        lens_sense, dim = (
            lenses.SENSE_BY_LENS.get(options.lens or ""),
            senses.is_dim(view, ui.content),
        )
        senses.draw_source_areas(ui, surface, camera, notices, lens_sense, dim and not attacked)
        senses.draw_steps_overhead(ui, surface, view, camera)
        senses.draw_thumps(surface, view, camera)
        sight_cones.draw_sight_cones(ui, surface, view, camera, self._figures)
        draw_bad_gaps(ui, surface, view, camera)
        draw_ground_objects(ui, surface, view, camera, options.lens)
        threat_zones.draw_doubt_rings(ui, surface, camera, unseen_contacts(view))
        threat_zones.draw_reach(ui, surface, view, camera)
        threat_zones.draw_pursuit_arrows(ui, surface, view, camera)
        draw_landings(ui, surface, view, camera, options.dodges)
        if options.gait and not attacked and not options.dodges:
            air.draw_step_visibility(ui, surface, view, camera, options.gait)
        self._static_image = surface


def _with_margin(camera: Camera) -> Camera:
    """Return a camera that shows a tile more on each side, for the map to slide by."""
    (width, height), tile = camera.size, camera.tile
    return camera.moved(Vector2(-tile))._replace(size=(width + 2 * tile, height + 2 * tile))


def _has_wind_changed(before: View, after: View) -> bool:
    """Return whether the wind has changed, as against being felt again on coming up a hole."""
    return bool(before.sky.weather) and wind.wind_vector(before.sky) != wind.wind_vector(after.sky)
