"""Draws the known terrain in cached chunks, on the blank page of what is unknown."""

from itertools import product

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import SURFACE
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.palette import Colour
from game.screen.land import burrow, chunk, ground_colours
from game.screen.land.camera import Camera
from game.screen.land.chunk import MARGIN_TILES, Chunk, GroundWeather
from game.screen.land.ground_sprites import draw_ground_sprites
from game.screen.land.smoothing import NOISE_PERIOD, Field, cloud_noise, crop_grid, tile_noise
from game.screen.land.styles import Styles

PAGE_TILES = NOISE_PERIOD // chunk.SAMPLES_PER_TILE
"""The blank page repeats after this many tiles."""
CACHED_SCREENS = 1.25
"""The cache holds this many times the pixels that are on screen."""


class GroundRenderer:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._chunks: dict[tuple[int, ...], tuple[object, Surface]] = {}
        """The signature and image of each chunk, by corner, zoom and layer, oldest use first."""

    def draw(
        self,
        surface: Surface,
        chart: Chart,
        camera: Camera,
        weather: GroundWeather,
        max_repaints: float,
    ) -> bool:
        """Draw the ground, and return False if `max_repaints` left chunks blurred or stale."""
        grids, shown, side, repaints = chart.array(), camera.visible_tiles(), chunk.CHUNK_TILES, 0
        columns = range(shown.left // side * side, shown.right, side)
        rows = range(shown.top // side * side, shown.bottom, side)
        middle = Vector2(shown.center) - Vector2(side / 2)
        for left, top in sorted(product(columns, rows), key=middle.distance_to):
            tiles = Rect(left, top, side, side)
            around = tiles.inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)
            overhead = None if camera.layer == SURFACE else crop_grid(grids[SURFACE], around)
            codes = crop_grid(grids[camera.layer], around)
            corner = Vector2(left, top) * camera.tile - camera.corner
            if overhead is None and not codes.any():
                place = (left % PAGE_TILES, top % PAGE_TILES, side, side)
                surface.blit(_blank_page(place, camera.tile, weather.page), corner)
                continue
            piece = Chunk(tiles, camera.tile, codes, weather, overhead)
            key = (left, top, camera.tile, camera.layer)
            painted, image = self._take(key, side * camera.tile)
            if painted != piece.signature:
                repaints += 1
                if repaints <= max_repaints:
                    self._paint(image, piece)
                    painted = piece.signature
                elif not painted:
                    self._paint_placeholder(image, piece)
            self._chunks[key] = painted, image
            surface.blit(image, corner)
        self._trim(CACHED_SCREENS * len(columns) * len(rows) * camera.tile**2)
        return repaints <= max_repaints

    def _take(self, key: tuple[int, ...], side: int) -> tuple[object, Surface]:
        """Remove a chunk from the cache and return its signature and image, or a blank image."""
        return self._chunks.pop(key) if key in self._chunks else (None, Surface((side, side)))

    def _trim(self, limit: float) -> None:
        """Drop the oldest chunks, until the squares of their tile sizes add up to `limit`."""
        total = sum(key[2] ** 2 for key in self._chunks)
        while total > limit:
            oldest = next(iter(self._chunks))
            total -= oldest[2] ** 2
            del self._chunks[oldest]

    def _paint_placeholder(self, image: Surface, piece: Chunk) -> None:
        """Paint a chunk quickly, as blurred colours with no sprites."""
        codes = piece.codes[MARGIN_TILES:-MARGIN_TILES, MARGIN_TILES:-MARGIN_TILES]
        colours = self._styles.colours[codes]
        colours[codes == UNKNOWN] = piece.weather.page if piece.overhead is None else burrow.EARTH
        small = pygame.surfarray.make_surface(colours).convert()
        pygame.transform.smoothscale(small, image.get_size(), image)

    def _paint(self, image: Surface, piece: Chunk) -> None:
        is_below = piece.overhead is not None
        blend = burrow.earth_colours if is_below else ground_colours.surface_colours
        _wash(image, blend(self._styles, piece))
        if is_below:
            burrow.draw_buried_things(image, self._styles, piece)
        draw_ground_sprites(image, self._styles, piece)


def _wash(image: Surface, colours: Field) -> None:
    """Fill a chunk's image with these colours, on the grain of the paper."""
    small = pygame.surfarray.make_surface(colours.clip(0, 255).astype(np.uint8).transpose(1, 2, 0))
    pygame.transform.smoothscale(small.convert(), image.get_size(), image)
    image.blit(_grain(image.get_width()), special_flags=pygame.BLEND_RGB_MULT)


@image_cache(16)
def _blank_page(place: tuple[int, int, int, int], tile: int, colour: Colour) -> Surface:
    tiles = Rect(place)
    _wash(image := Surface((tiles.w * tile,) * 2), ground_colours.page_colours(tiles, colour))
    return image


@image_cache(4)
def _grain(side: int) -> Surface:
    """Return the texture of the paper, to multiply a chunk by."""
    area = Rect(0, 0, side, side)
    shades = 246 + 7 * cloud_noise(area, 1, 3, 0)[1:, 1:] + 4 * (tile_noise(area, 1) - 0.5)
    return pygame.surfarray.make_surface(np.dstack([shades.astype(np.uint8)] * 3)).convert()
