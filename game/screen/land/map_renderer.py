"""Draws one view of the map: the static layers once, and the animation in each frame."""

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import BURROW, Place
from game.presenting.notices import Notice, collect_notices
from game.presenting.shown_contacts import attackers
from game.screen.drawing.context import UiContext
from game.screen.drawing.placement import Layout, centres_around
from game.screen.land import (
    air,
    animals,
    ground_animation,
    lenses,
    senses,
    sight_cones,
    threat_zones,
)
from game.screen.land.camera import Camera
from game.screen.land.dodges import draw_landings
from game.screen.land.ground import GroundRenderer
from game.screen.land.ground_objects import draw_ground_objects
from game.screen.land.light import LightTint, apply_tint, draw_fog_of_war, tint_for_sky
from game.screen.land.marker_layer import MapOptions, MarkerLayer, lay_out_markers, unseen_contacts
from game.screen.land.markers import draw_marker_lines, draw_markers

SLIDE_SECONDS = 0.13
SLIDE_FRAME_SECONDS, AMBIENT_FRAME_SECONDS = 1 / 60, 1 / 18


class MapRenderer:
    def __init__(self, ui: UiContext) -> None:
        self._ui, self._ground = ui, GroundRenderer(ui)
        self._view: View | None = None
        self._camera = Camera((0, 0), (0, 0), 1, 0)
        self._static_image, self._light = Surface((0, 0)), LightTint()
        self._animated_sprites: list[ground_animation.AnimatedSprite] = []
        self._figures: list[animals.AnimalFigure] = []
        self.marker_layer = MarkerLayer([], [], [])
        self._slide_start, self._slide_offset = 0.0, Vector2()
        self._unfinished: tuple[MapOptions, list[Notice]] | None = None
        """The arguments to paint with again, if the last painting skipped some chunks."""
        self._shown = False
        self.shift = Vector2()
        """How far the map, as last drawn, was from its position at the end of the slide."""

    def set_view(self, view: View, options: MapOptions, seconds: float) -> None:
        """Paint the static layers for a new view, and start sliding from the previous one."""
        ui, camera, old = self._ui, options.camera, self._camera
        notices = collect_notices(view, ui.content)
        same_map = bool(self._view and self._view.map_name == view.map_name)
        can_slide = same_map and not ui.settings.reduced_motion
        can_slide &= (old.size, old.tile, old.layer) == (camera.size, camera.tile, camera.layer)
        lag = self.shift + camera.corner - Vector2(old.corner) if can_slide else Vector2()
        # The painting is a tile wider than the window, so it can lag by no more than that.
        self._slide_offset = Vector2([min(max(part, -camera.tile), camera.tile) for part in lag])
        figures = animals.animal_figures(ui, view)
        self._figures = animals.with_slide_origins(figures, self._figures) if can_slide else figures
        # It starts a frame in, so that the first picture after a key already shows the step.
        self._view, self._camera, self._slide_start = view, camera, seconds - SLIDE_FRAME_SECONDS
        self._light = tint_for_sky(view.sky, ui.content)
        finished = self._paint_static(view, options, notices, limit_repaints=same_map)
        self._unfinished, self._shown = None if finished else (options, notices), False
        self._animated_sprites = (
            [] if options.lens else ground_animation.place_animated_sprites(ui, view, camera)
        )
        self.marker_layer = lay_out_markers(ui, view, options, figures, notices)

    def draw(self, surface: Surface, seconds: float) -> None:
        """Draw one frame of the current view, and request another if anything is moving."""
        ui, view, camera = self._ui, self._view, self._camera
        if not view:
            return
        if self._unfinished and self._shown:
            self._paint_static(view, *self._unfinished, limit_repaints=False)
            self._unfinished = None
        self._shown = True
        moving = self._slide_offset or any(figure.came_from for figure in self._figures)
        remaining = min(max(1 - (seconds - self._slide_start) / SLIDE_SECONDS, 0), 1) * bool(moving)
        self.shift = self._slide_offset * remaining // 1
        surface.set_clip(Rect((0, 0), camera.size))
        surface.blit(self._static_image, self.shift - Vector2(camera.tile))
        clock = 0 if ui.settings.reduced_motion else seconds
        tile_and_tint = (camera.tile, self._light.tint)
        ground_animation.draw_animated_sprites(
            ui, surface, view, self._animated_sprites, tile_and_tint, self.shift, clock
        )
        slid = camera.moved(-self.shift)
        if not ui.settings.reduced_motion:
            air.draw_particles(ui, surface, view, slid, seconds)
        draw_marker_lines(surface, self.marker_layer.markers, self.shift)
        self.draw_animals(surface, remaining, clock)
        draw_markers(surface, self.marker_layer.markers, self.shift)
        surface.set_clip(None)
        ui.keep_clear = self.marker_layer.keep_clear
        if remaining or self._unfinished:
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

    def _paint_static(
        self, view: View, options: MapOptions, notices: list[Notice], limit_repaints: bool
    ) -> bool:
        """Paint the layers that do not move. Return False if some ground is unfinished."""
        ui, tile = self._ui, options.camera.tile
        width, height = options.camera.size
        size = (width + 2 * tile, height + 2 * tile)
        camera = options.camera.moved(Vector2(-tile))._replace(size=size)
        surface = self._static_image if self._static_image.get_size() == size else Surface(size)
        fog = view.sky.weather is not None and ui.content.weather[view.sky.weather].fog
        finished = self._ground.draw(surface, view.chart, camera, limit_repaints)
        apply_tint(surface, self._light)
        # To a hunter that is already attacking, scent, noise and being seen give nothing away.
        attacked = bool(attackers(view))
        if not options.lens and not attacked:
            air.draw_scent_plume(ui, surface, view, camera)
        draw_fog_of_war(surface, view, camera, fog)
        if camera.layer == BURROW:
            finished &= self._ground.draw_overhead(surface, view.chart, camera, limit_repaints)
        if options.lens and options.gait:
            surface = lenses.greyscale_for_lens(surface, options.lens)
            lenses.draw_lens(ui, surface, view, camera, options.lens, options.gait)
        if options.lens == "nose":
            air.draw_scent_plume(ui, surface, view, camera)
        if options.gait and options.lens != "nose" and not attacked:
            air.draw_noise_ring(ui, surface, view, camera, options.gait)
        senses.draw_source_areas(
            ui, surface, camera, notices, lenses.SENSE_BY_LENS.get(options.lens or "")
        )
        sight_cones.draw_sight_cones(ui, surface, view, camera, self._figures)
        draw_ground_objects(ui, surface, view, camera, options.lens)
        threat_zones.draw_doubt_rings(ui, surface, camera, unseen_contacts(view))
        threat_zones.draw_reach(ui, surface, view, camera)
        threat_zones.draw_pursuit_arrows(ui, surface, view, camera)
        draw_landings(ui, surface, view, camera, options.dodges)
        if options.gait and not attacked and not options.dodges:
            air.draw_step_visibility(ui, surface, view, camera, options.gait)
        self._static_image = surface
        return finished
