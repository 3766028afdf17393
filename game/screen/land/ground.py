"""Draws the known terrain as blended colours with sprites on top, in cached chunks."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Rect, Surface, Vector2

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import SURFACE
from game.content.kinds import Terrain
from game.screen.drawing.context import UiContext
from game.screen.drawing.palette import INK
from game.screen.drawing.portraits import terrain_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.land.camera import Camera
from game.screen.land.smoothing import Field, crop_grid, smooth, tile_noise

CHUNK_TILES = 6
MARGIN_TILES = 2
"""The tiles beyond a chunk whose colours and sprites reach into it."""
SAMPLES_PER_TILE = 12
"""Colours are blended at this resolution, whatever the zoom."""
SPRITE_VARIANTS = 3
MAX_CACHED_CHUNKS = 200
MAX_REPAINTS = 1
"""The limit for the first frame after a key, since one step can change twenty chunks."""
_BANK_COLOUR, _FOAM_COLOUR = (112, 96, 62), (206, 230, 232)
_JOIN_OFFSETS = ((1, 0), (0, 1), (1, 1), (-1, 1))
OVERHEAD_TINT = (92, 68, 46)


class SpritePlacement(NamedTuple):
    """How one terrain's sprite is placed on its tile. Lengths are in tiles."""

    sprite: Surface
    width: float
    max_jitter: float
    low_cover: bool
    joins: bool
    """Whether extra sprites fill the gaps between neighbouring tiles, as in a hedge."""


class GroundRenderer:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._placements = lru_cache(maxsize=1024)(self._make_placement)
        self._chunks: dict[tuple[int, ...], tuple[bytes, Surface]] = {}
        """The terrain codes and image of each chunk, by corner, zoom and layer, oldest use first.
        """

    def draw(self, surface: Surface, chart: Chart, camera: Camera, limit_repaints: bool) -> bool:
        """Draw the ground, and return False if `limit_repaints` left chunks blurred or stale."""
        grid, shown, repaints = chart.array()[camera.layer], camera.visible_tiles(), 0
        columns = range(shown.left // CHUNK_TILES * CHUNK_TILES, shown.right, CHUNK_TILES)
        rows = range(shown.top // CHUNK_TILES * CHUNK_TILES, shown.bottom, CHUNK_TILES)
        middle = Vector2(shown.center) - Vector2(CHUNK_TILES / 2)
        for left, top in sorted(product(columns, rows), key=middle.distance_to):
            codes = crop_grid(grid, _chunk_with_margin(left, top))
            if not codes.any():
                continue
            known, image = self._take_chunk(chunk_key := (left, top, camera.tile, camera.layer))
            if known != codes.tobytes():
                repaints += 1
                if not limit_repaints or repaints <= MAX_REPAINTS:
                    self._paint_chunk(image, codes, _chunk_with_margin(left, top), camera)
                    known = codes.tobytes()
                elif not known:
                    self._paint_placeholder(image, codes)
            self._chunks[chunk_key] = known, image
            surface.blit(image, Vector2(left, top) * camera.tile - camera.corner)
        return not limit_repaints or repaints <= MAX_REPAINTS

    def draw_overhead(
        self, surface: Surface, chart: Chart, camera: Camera, limit_repaints: bool
    ) -> bool:
        """Draw the surface faintly over a burrow, to steer by. Return False if unfinished."""
        above = Surface(camera.size)
        finished = self.draw(above, chart, camera._replace(layer=SURFACE), limit_repaints)
        above, tiles = pygame.transform.grayscale(above), camera.visible_tiles()
        known = (
            crop_grid(chart.array()[SURFACE], tiles.inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES))
            != UNKNOWN
        )
        shades = np.multiply.outer(smooth(known, 3, MARGIN_TILES, 0.5), OVERHEAD_TINT).astype(
            np.uint8
        )
        tint = pygame.surfarray.make_surface(shades).convert()
        tint = pygame.transform.smoothscale(tint, Vector2(tiles.size) * camera.tile)
        corner = Vector2(tiles.topleft) * camera.tile - camera.corner
        above.blit(tint, corner, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(above, special_flags=pygame.BLEND_RGB_MAX)
        return finished

    def _take_chunk(self, chunk_key: tuple[int, int, int, int]) -> tuple[bytes, Surface]:
        """Remove a chunk from the cache and return its codes and image, or a spare image.

        Old images are reused, since allocating memory costs more than the painting.
        """
        size = (CHUNK_TILES * chunk_key[2],) * 2
        known, image = self._chunks.pop(chunk_key, (b"", None))
        if not image and len(self._chunks) >= MAX_CACHED_CHUNKS:
            image = self._chunks.pop(next(iter(self._chunks)))[1]
        return known, image if image and image.get_size() == size else Surface(size).convert()

    def _paint_placeholder(self, image: Surface, codes: NDArray[np.uint8]) -> None:
        """Paint a chunk quickly, as blurred colours with no sprites."""
        colours = np.array(
            [pygame.Color(terrain.colour)[:3] for terrain in self._ui.content.terrains]
        )
        tiles = colours.astype(np.uint8)[
            codes[MARGIN_TILES:-MARGIN_TILES, MARGIN_TILES:-MARGIN_TILES]
        ]
        small = pygame.surfarray.make_surface(tiles).convert()
        pygame.transform.smoothscale(small, image.get_size(), image)

    def _paint_chunk(
        self, image: Surface, codes: NDArray[np.uint8], tiles: Rect, camera: Camera
    ) -> None:
        tile, layer = camera.tile, camera.layer
        pygame.transform.smoothscale(self._blend_colours(codes, tiles), image.get_size(), image)
        walls = (
            self._terrain_mask(codes, "airtight")
            if layer == SURFACE
            else np.zeros_like(codes, bool)
        )
        _draw_wall_shadows(image, walls, tile)
        self._draw_sprites(image, codes, tiles, tile)
        _draw_wall_outlines(image, walls, tile)

    def _blend_colours(self, codes: NDArray[np.uint8], tiles: Rect) -> Surface:
        """Return a chunk's background, where each pixel has the colour of the dominant terrain."""
        wobble, side = 0.8 + 0.4 * tile_noise(tiles, 1), CHUNK_TILES * SAMPLES_PER_TILE
        total, most = np.full((2, side, side), 1e-30, np.float32)
        colours = np.zeros((3, side, side), np.float32)
        for colour, share in self._colour_weights(codes).items():
            weight = _cubed(
                _cubed(
                    np.maximum(smooth(share * wobble, SAMPLES_PER_TILE, MARGIN_TILES, 0.45), 1e-3)
                )
            )
            colours += np.multiply.outer(np.array(pygame.Color(colour)[:3], np.float32), weight)
            total, most = total + weight, np.maximum(most, weight)
        # Darken the borders between colours a little, and add some uneven texture.
        pooling = 0.8 + 0.2 * most / total
        mottle = 0.93 + 0.14 * smooth(tile_noise(tiles, 2), SAMPLES_PER_TILE, MARGIN_TILES, 0.6)
        colours *= pooling * mottle / total
        if (water := self._terrain_mask(codes, "water")).any():
            # Water that runs into the unknown has no bank there.
            known = smooth((codes != UNKNOWN) * wobble, SAMPLES_PER_TILE, MARGIN_TILES, 0.45)
            depth = smooth(water * wobble, SAMPLES_PER_TILE, MARGIN_TILES, 0.45) / np.maximum(
                known, 1e-3
            )
            for shore, middle, width in ((_BANK_COLOUR, 0.4, 0.13), (_FOAM_COLOUR, 0.58, 0.06)):
                band = 0.75 * np.exp(-(((depth - middle) / width) ** 2))
                colours += (np.array(shore, np.float32)[:, None, None] - colours) * band
        pixels = np.clip(colours, 0, 255).astype(np.uint8).transpose(1, 2, 0)
        return pygame.surfarray.make_surface(pixels).convert()

    def _terrain_mask(self, codes: NDArray[np.uint8], feature: str) -> NDArray[np.bool_]:
        """Return which tiles have a terrain with the attribute `feature`."""
        return np.array([getattr(ground, feature) for ground in self._ui.content.terrains])[codes]

    def _colour_weights(self, codes: NDArray[np.uint8]) -> dict[str, NDArray[np.float64]]:
        """Return, for each terrain colour, a grid of its weight on each tile."""
        shares: dict[str, NDArray[np.float64]] = {}
        for code in np.unique(codes[codes != UNKNOWN]).tolist():
            terrain = self._ui.content.terrains[code]
            # Solid ground gives way, so that a diagonal tunnel is not pinched shut.
            share = (codes == code) * (0.6 if terrain.solid else 1.0)
            shares[terrain.colour] = shares.get(terrain.colour, 0) + share
        return shares

    def _draw_sprites(
        self, image: Surface, codes: NDArray[np.uint8], tiles: Rect, tile: int
    ) -> None:
        variants, across, down = (tile_noise(tiles, salt).tolist() for salt in (3, 4, 5))
        alike = _interior_mask(codes).tolist()
        # No sprite reaches in from the outermost tiles.
        for y, x in (np.argwhere(codes.T[1:-1, 1:-1]) + 1).tolist():
            code, variant = codes.item(x, y), int(variants[x][y] * SPRITE_VARIANTS * 2)
            sprite, width, max_jitter, low_cover, joins = self._placements(code, variant, tile)
            if self._ui.content.terrains[code].lines_up and _runs_north_south(codes, x, y):
                sprite = pygame.transform.rotate(sprite, 90)
            jitter = Vector2(across[x][y] - 0.5, down[x][y] - 0.5) * max_jitter
            centre = (
                Vector2(x - MARGIN_TILES + 0.5, y - MARGIN_TILES + 0.5 - (width - 1) * 0.3) + jitter
            )
            # The middle of a field of cover is drawn faintly, or nothing in it could be made out.
            opacity = (0.5 if alike[x][y] else 0.9) if low_cover else 1
            # Rounded down here, so that both chunks put a sprite that they share on one pixel.
            blit_centred(image, sprite, centre * tile // 1, opacity)
            for offset in _hedge_join_offsets(codes, x, y) if joins else ():
                blit_centred(image, sprite, (centre + offset / 2) * tile // 1)

    def _make_placement(self, code: int, variant: int, tile: int) -> SpritePlacement:
        terrain = self._ui.content.terrains[code]
        picture = terrain_picture(self._ui.content, code, variant // 2)
        width, max_jitter = _sprite_width_and_jitter(terrain)
        sprite = self._ui.sprites.get(
            picture, round(tile * width), bool(max_jitter and variant % 2)
        )
        low_cover = terrain.concealment is not None and not terrain.opaque
        joins = terrain.opaque and terrain.fits < Terrain().fits and not terrain.airtight
        return SpritePlacement(sprite, width, max_jitter, low_cover, joins)


def _cubed(field: Field) -> Field:
    """Return `field ** 3`, several times faster than `**` does."""
    return field * field * field


def _interior_mask(codes: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Return which tiles have the same terrain as all eight of their neighbours."""
    around = sliding_window_view(np.pad(codes, 1, "edge"), (3, 3))
    alike: NDArray[np.bool_] = np.asarray((around == codes[..., None, None]).all(axis=(2, 3)))
    return alike


def _runs_north_south(codes: NDArray[np.uint8], x: int, y: int) -> bool:
    """Return whether more of a tile's own terrain lies above and below it than to its sides."""
    alike = codes[x - 1 : x + 2, y - 1 : y + 2] == codes[x, y]
    return bool(alike[1].sum() > alike[:, 1].sum())


def _hedge_join_offsets(codes: NDArray[np.uint8], x: int, y: int) -> list[Vector2]:
    """Return the offsets to the neighbours that a hedge tile joins, so that it looks unbroken."""

    def is_same_terrain(across: int, down: int) -> bool:
        inside = 0 <= x + across < len(codes) and y + down < len(codes)
        return bool(inside and codes[x + across, y + down] == codes[x, y])

    return [
        Vector2(across, down)
        for across, down in _JOIN_OFFSETS
        if is_same_terrain(across, down)
        and not (across and down and (is_same_terrain(across, 0) or is_same_terrain(0, down)))
    ]


def _draw_wall_shadows(image: Surface, walls: NDArray[np.bool_], tile: int) -> None:
    if walls.any():
        shade = Surface(image.get_size(), pygame.SRCALPHA)
        for x, y in np.argwhere(walls).tolist():
            box = Rect(
                Vector2(x - MARGIN_TILES + 0.12, y - MARGIN_TILES + 0.22) * tile // 1, (tile, tile)
            )
            pygame.draw.rect(shade, (*INK, 80), box)
        image.blit(shade)


def _draw_wall_outlines(image: Surface, walls: NDArray[np.bool_], tile: int) -> None:
    """Draw one outline round each connected run of wall."""
    width = max(tile // 20, 1)
    sides = {
        (0, -1): Rect(0, 0, tile, width),
        (0, 1): Rect(0, tile - 2 * width, tile, 2 * width),
        (-1, 0): Rect(0, 0, width, tile),
        (1, 0): Rect(tile - width, 0, width, tile),
    }
    for x, y in np.argwhere(walls[MARGIN_TILES:-MARGIN_TILES, MARGIN_TILES:-MARGIN_TILES]).tolist():
        for (across, down), side in sides.items():
            if not walls[x + MARGIN_TILES + across, y + MARGIN_TILES + down]:
                image.fill(INK, side.move(x * tile, y * tile))


def _chunk_with_margin(left: int, top: int) -> Rect:
    return Rect(left, top, CHUNK_TILES, CHUNK_TILES).inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)


def _sprite_width_and_jitter(terrain: Terrain) -> tuple[float, float]:
    """Return the width of a terrain's sprite and how far it may be offset, both in tiles."""
    if terrain.airtight or terrain.built or terrain.lines_up:
        return 1, 0
    if terrain.mouth:
        return 1.3, 0
    if terrain.opaque:
        return (1.6, 0.2) if terrain.solid else (1.3, 0.12)
    return (1.2, 0.3) if terrain.concealment is not None else (1, 0.3)
