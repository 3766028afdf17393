"""Draws a whole chart small enough to fit on a page."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.basics.chart import Chart
from game.basics.grid import BURROW, SURFACE, Place
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import Colour
from game.screen.drawing.portraits import terrain_picture
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.land.camera import Camera

MAX_TILE_PIXELS, BORDER_TILES = 26, 5
OVERSAMPLING = 2


def fit_camera(ui: UiContext, chart: Chart, here: Place, room: Rect) -> Camera:
    """Return the most zoomed-in camera that shows all the known ground, and `here`."""
    rows, columns = np.nonzero(chart.array().max(axis=0))
    across, down = [*columns.tolist(), here.x], [*rows.tolist(), here.y]
    known = Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
    fits = min(
        room.width // (known.width + BORDER_TILES), room.height // (known.height + BORDER_TILES)
    )
    tile = min(max(fits, 1), ui.px(MAX_TILE_PIXELS))
    x, y = (Vector2(known.topleft) + Vector2(known.size) / 2 + Vector2(0.5)) * tile - room.center
    return Camera(room.size, (round(x), round(y)), tile, SURFACE)


def render_small_map(ui: UiContext, chart: Chart, camera: Camera, room: Rect) -> Surface:
    """Return an image of the known surface, with a dot on each known tunnel tile."""
    content, (above, below), tile = ui.content, chart.array(), camera.tile
    colours = np.array([pygame.Color(terrain.colour)[:3] for terrain in content.terrains], np.uint8)
    colours[0] = palette.PARCHMENT
    flat = pygame.surfarray.make_surface(colours[above.T].repeat(3, 0).repeat(3, 1)).convert()
    image = Surface(room.size)
    image.fill(palette.PARCHMENT)
    corner, size = -Vector2(camera.corner), Vector2(above.shape[::-1]) * tile
    image.blit(pygame.transform.smoothscale(flat, size), corner)
    has_sprite = np.array(
        [
            terrain.opaque or terrain.mouth or terrain.concealment is not None
            for terrain in content.terrains
        ]
    )
    for y, x in np.argwhere(has_sprite[above]).tolist():
        picture = terrain_picture(content, above[y, x], (x * 7 + y * 5) % 3)
        width = 1 if content.terrains[above[y, x]].airtight else 1.4
        blit_centred(
            image, ui.sprites.get(picture, round(tile * width)), camera.centre(Place(x, y))
        )
    is_tunnel = np.array(
        [bool(code) and not terrain.solid for code, terrain in enumerate(content.terrains)]
    )
    for y, x in np.argwhere(is_tunnel[below]).tolist():
        dot = disc(max(tile // 4, 2), palette.BARK, palette.CREAM, 1)
        blit_centred(image, dot, camera.centre(Place(x, y, BURROW)))
    pygame.draw.rect(image, palette.FAINT_INK, (corner, size), 1)
    pygame.draw.rect(image, palette.FUR, image.get_rect(), 2)
    return image


def draw_path(
    image: Surface, camera: Camera, path: Sequence[Place], colour: Colour, width: int
) -> None:
    if len(path) < 2:
        return
    # pygame's wide lines have no smoothing.
    large = Surface(Vector2(image.get_size()) * OVERSAMPLING, SRCALPHA)
    large.fill((*colour, 0))
    points = [camera.centre(place) * OVERSAMPLING for place in path]
    pygame.draw.lines(large, colour, False, points, width * OVERSAMPLING)
    for point in points:
        pygame.draw.circle(large, colour, point, width * OVERSAMPLING // 2)
    image.blit(pygame.transform.smoothscale(large, image.get_size()))
