"""Draws the map of a view with no window and no panels, for programs that want pixels."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.animal.view import View
from game.content.catalogue import Content
from game.screen.drawing.context import UiContext
from game.screen.land.camera import Camera
from game.screen.land.map_renderer import MapRenderer
from game.screen.land.marker_layer import MapOptions
from game.screen.startup import init_display

SIDE_PIXELS, TILE_PIXELS = 640, 30


class ViewPainter:
    def __init__(self, content: Content) -> None:
        # Sprites need a display for their format. It is a real one where there is one, since the
        # program may go on to open a window, as Gymnasium's `human` mode does.
        init_display()
        if not pygame.display.get_surface():
            pygame.display.set_mode((SIDE_PIXELS, SIDE_PIXELS), pygame.HIDDEN)
        self._ui = UiContext(content)
        self._ui.settings_store.change(reduced_motion=True)
        self._renderer = MapRenderer(self._ui)

    def pixels(self, view: View) -> NDArray[np.uint8]:
        """Return a square picture with the leader in its middle, by `[y, x, colour]`."""
        surface, (x, y, layer) = pygame.Surface((SIDE_PIXELS, SIDE_PIXELS)), view.me.place
        margin = (SIDE_PIXELS - TILE_PIXELS) // 2
        corner = (x * TILE_PIXELS - margin, y * TILE_PIXELS - margin)
        camera = Camera(surface.get_size(), corner, TILE_PIXELS, layer)
        self._renderer.set_view(view, MapOptions(camera, []), 0)
        self._renderer.draw(surface, 0)
        while not self._renderer.is_finished:
            self._renderer.draw(surface, 0)
        return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))
