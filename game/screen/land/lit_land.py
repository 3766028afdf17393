"""Paints the ground, trees and roofs of a view in its light, and keeps the last painting."""

from pygame import Rect, Surface, Vector2

from game.animal.view import View
from game.basics.grid import BURROW
from game.screen.drawing.context import UiContext
from game.screen.land import light, weather
from game.screen.land.camera import Camera
from game.screen.land.canopy import draw_canopy
from game.screen.land.ground import GroundRenderer
from game.screen.land.styles import Styles


class LitLand:
    def __init__(self, ui: UiContext, map_name: str = "") -> None:
        self._ui, self.styles = ui, Styles(ui, map_name)
        self._ground = GroundRenderer(self.styles)
        self._image, self._camera = Surface((0, 0)), Camera((0, 0), (0, 0), 1, 0)

    def covers(self, camera: Camera) -> bool:
        """Return whether the last painting has all that a camera shows."""
        own = self._camera
        is_alike = (own.tile, own.layer) == (camera.tile, camera.layer)
        return is_alike and Rect(own.corner, own.size).contains(camera.corner, camera.size)

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the last painting, as this camera sees it."""
        surface.blit(self._image, Vector2(self._camera.corner) - camera.corner)

    def paint(self, view: View, camera: Camera, max_repaints: float) -> bool:
        """Paint a view, and return False if `max_repaints` left some of it unfinished."""
        content = self._ui.content
        if self._image.size != camera.size:
            self._image = Surface(camera.size)
        image, self._camera = self._image, camera
        fog = view.sky.weather is not None and content.weather[view.sky.weather].fog
        lighting = light.light_for_sky(view.sky, content)
        exposure = light.ground_weather(view.sky, content)
        finished = self._ground.draw(image, view.chart, camera, exposure, max_repaints)
        if camera.layer != BURROW:
            finished &= draw_canopy(image, self.styles, view, camera, exposure, not max_repaints)
        light.apply_tint(image, lighting.tint)
        light.draw_shade(image, view, camera, lighting, fog)
        weather.draw_stars(self._ui, image, view, camera)
        return finished
