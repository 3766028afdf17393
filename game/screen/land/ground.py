"""The known ground: joined blobs of colour with sprites on top, painted in chunks and kept."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface, Vector2

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import SURFACE
from game.content.kinds import Terrain
from game.screen.drawing.kit import Kit
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import Picture
from game.screen.land.camera import Camera
from game.screen.land.fields import cut, scatter, smooth

CHUNK = 6
MARGIN = 2
"""Tiles beyond a chunk whose colours and sprites reach into it."""
SAMPLES = 16
"""Pixels a tile at which colours are blended, whatever the zoom."""
VARIANTS = 3
OVERHEAD = (92, 68, 46)


class Ground:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._chunk = lru_cache(maxsize=256)(self._paint)

    def draw(self, surface: Surface, chart: Chart, camera: Camera) -> None:
        grid, shown = chart.array()[camera.layer], camera.tiles()
        for top in range(shown.top // CHUNK * CHUNK, shown.bottom, CHUNK):
            for left in range(shown.left // CHUNK * CHUNK, shown.right, CHUNK):
                codes = cut(grid, _with_margin(left, top))
                if codes.any():
                    image = self._chunk(left, top, camera.tile, codes.tobytes())
                    surface.blit(image, Vector2(left, top) * camera.tile - camera.corner)

    def draw_overhead(self, surface: Surface, chart: Chart, camera: Camera) -> None:
        """A faint trace of the fields above a burrow, to steer by."""
        above = Surface(camera.size)
        self.draw(above, chart, camera._replace(layer=SURFACE))
        above, tiles = pygame.transform.grayscale(above), camera.tiles()
        known = cut(chart.array()[SURFACE], tiles.inflate(2 * MARGIN, 2 * MARGIN)) != UNKNOWN
        shades = np.multiply.outer(smooth(known, 3, MARGIN, 0.5), OVERHEAD).astype(np.uint8)
        tint = pygame.surfarray.make_surface(shades).convert()
        tint = pygame.transform.smoothscale(tint, Vector2(tiles.size) * camera.tile)
        corner = Vector2(tiles.topleft) * camera.tile - camera.corner
        above.blit(tint, corner, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(above, special_flags=pygame.BLEND_RGB_MAX)

    def _paint(self, left: int, top: int, tile: int, known: bytes) -> Surface:
        tiles = _with_margin(left, top)
        codes = np.frombuffer(known, np.uint8).reshape(tiles.size)
        image = pygame.transform.smoothscale(self._wash(codes, tiles), (CHUNK * tile,) * 2)
        self._plant(image, codes, tiles, tile)
        return image

    def _wash(self, codes: NDArray[np.uint8], tiles: Rect) -> Surface:
        """Each pixel takes the colour of the terrain that is thickest round it."""
        wobble, side = 0.8 + 0.4 * scatter(tiles, 1), CHUNK * SAMPLES
        total, most = np.full((2, side, side), 1e-30, np.float32)
        colours = np.zeros((3, side, side), np.float32)
        for colour, share in self._shares(codes).items():
            weight = np.maximum(smooth(share * wobble, SAMPLES, MARGIN, 0.45), 1e-3) ** 9
            colours += np.multiply.outer(np.array(pygame.Color(colour)[:3], np.float32), weight)
            total, most = total + weight, np.maximum(most, weight)
        # Paint pools a little where two colours meet, and is never quite even.
        pooling = 0.8 + 0.2 * most / total
        mottle = 0.93 + 0.14 * smooth(scatter(tiles, 2), SAMPLES, MARGIN, 0.6)
        colours *= pooling * mottle / total
        pixels = np.clip(colours, 0, 255).astype(np.uint8).transpose(1, 2, 0)
        return pygame.surfarray.make_surface(pixels).convert()

    def _shares(self, codes: NDArray[np.uint8]) -> dict[str, NDArray[np.float64]]:
        shares: dict[str, NDArray[np.float64]] = {}
        for code in np.unique(codes[codes != UNKNOWN]).tolist():
            terrain = self._kit.content.terrains[code]
            # Solid ground gives way, so that a diagonal tunnel is not pinched shut.
            share = (codes == code) * (0.6 if terrain.solid else 1.0)
            shares[terrain.colour] = shares.get(terrain.colour, 0) + share
        return shares

    def _plant(self, image: Surface, codes: NDArray[np.uint8], tiles: Rect, tile: int) -> None:
        content = self._kit.content
        variants, across, down = (scatter(tiles, salt).tolist() for salt in (3, 4, 5))
        for y, x in np.argwhere(codes.T).tolist():
            terrain = content.terrains[codes[x, y]]
            name = f"terrain/{terrain.sprite or content.terrain_names[codes[x, y]]}"
            variant = int(variants[x][y] * VARIANTS * 2)
            picture = Picture((f"{name}-{variant // 2 + 1}", f"{name}-1", name), None)
            width, loose = _habit(terrain)
            flipped = bool(loose and variant % 2)
            sprite = self._kit.sprites.get(picture, round(tile * width), flipped)
            jitter = Vector2(across[x][y] - 0.5, down[x][y] - 0.5) * loose
            centre = Vector2(x - MARGIN + 0.5, y - MARGIN + 0.5 - (width - 1) * 0.3) + jitter
            # Rounded down here, so that both chunks put a sprite that they share on one pixel.
            stamp(image, sprite, centre * tile // 1)


def _with_margin(left: int, top: int) -> Rect:
    return Rect(left, top, CHUNK, CHUNK).inflate(2 * MARGIN, 2 * MARGIN)


def _habit(terrain: Terrain) -> tuple[float, float]:
    """The width of its sprite, and how far that may stray, in tiles."""
    if terrain.airtight or terrain.built:
        return 1, 0
    if terrain.mouth:
        return 1.3, 0
    if terrain.opaque:
        return (1.6, 0.2) if terrain.solid else (1.3, 0.12)
    return (1.2, 0.3) if terrain.concealment is not None else (1, 0.3)
