"""The known ground: joined blobs of colour with sprites on top, painted in chunks and kept."""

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
from game.screen.drawing.shapes import stamp
from game.screen.land.camera import Camera
from game.screen.land.smoothing import Field, cut, scatter, smooth

CHUNK = 6
MARGIN = 2
"""Tiles beyond a chunk whose colours and sprites reach into it."""
SAMPLES = 12
"""Pixels a tile at which colours are blended, whatever the zoom."""
VARIANTS = 3
MOST_CHUNKS = 200
MOST_REPAINTS = 2
"""In the first frame after a key. A step that opens a view can change twenty chunks."""
_BANK, _FOAM = (112, 96, 62), (206, 230, 232)
_TO_JOIN = ((1, 0), (0, 1), (1, 1), (-1, 1))
OVERHEAD = (92, 68, 46)


class SpritePlacement(NamedTuple):
    """How one terrain's sprite is planted."""

    sprite: Surface
    width: float
    loose: float
    low: bool
    joins: bool


class GroundRenderer:
    def __init__(self, kit: UiContext) -> None:
        self._kit = kit
        self._plantings = lru_cache(maxsize=1024)(self._planting)
        self._chunks: dict[tuple[int, ...], tuple[bytes, Surface]] = {}
        """By corner, zoom and layer: what was known, and its picture. The last used are last."""

    def draw(self, surface: Surface, chart: Chart, camera: Camera, hurried: bool) -> bool:
        """In a hurry it may leave outer chunks blurred or out of date, and then returns False."""
        grid, shown, repaints = chart.array()[camera.layer], camera.tiles(), 0
        columns = range(shown.left // CHUNK * CHUNK, shown.right, CHUNK)
        rows = range(shown.top // CHUNK * CHUNK, shown.bottom, CHUNK)
        middle = Vector2(shown.center) - Vector2(CHUNK / 2)
        for left, top in sorted(product(columns, rows), key=middle.distance_to):
            codes = cut(grid, _with_margin(left, top))
            if not codes.any():
                continue
            known, image = self._chunk(which := (left, top, camera.tile, camera.layer))
            if known != codes.tobytes():
                repaints += 1
                if not hurried or repaints <= MOST_REPAINTS:
                    self._paint(image, codes, _with_margin(left, top), camera)
                    known = codes.tobytes()
                elif not known:
                    self._sketch(image, codes)
            self._chunks[which] = known, image
            surface.blit(image, Vector2(left, top) * camera.tile - camera.corner)
        return not hurried or repaints <= MOST_REPAINTS

    def draw_overhead(self, surface: Surface, chart: Chart, camera: Camera, hurried: bool) -> bool:
        """A faint trace of the fields above a burrow, to steer by."""
        above = Surface(camera.size)
        finished = self.draw(above, chart, camera._replace(layer=SURFACE), hurried)
        above, tiles = pygame.transform.grayscale(above), camera.tiles()
        known = cut(chart.array()[SURFACE], tiles.inflate(2 * MARGIN, 2 * MARGIN)) != UNKNOWN
        shades = np.multiply.outer(smooth(known, 3, MARGIN, 0.5), OVERHEAD).astype(np.uint8)
        tint = pygame.surfarray.make_surface(shades).convert()
        tint = pygame.transform.smoothscale(tint, Vector2(tiles.size) * camera.tile)
        corner = Vector2(tiles.topleft) * camera.tile - camera.corner
        above.blit(tint, corner, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(above, special_flags=pygame.BLEND_RGB_MAX)
        return finished

    def _chunk(self, which: tuple[int, int, int, int]) -> tuple[bytes, Surface]:
        """Old pictures are painted over, since fresh memory costs more than the painting."""
        size = (CHUNK * which[2],) * 2
        known, image = self._chunks.pop(which, (b"", None))
        if not image and len(self._chunks) >= MOST_CHUNKS:
            image = self._chunks.pop(next(iter(self._chunks)))[1]
        return known, image if image and image.get_size() == size else Surface(size).convert()

    def _sketch(self, image: Surface, codes: NDArray[np.uint8]) -> None:
        colours = np.array([pygame.Color(one.colour)[:3] for one in self._kit.content.terrains])
        tiles = colours.astype(np.uint8)[codes[MARGIN:-MARGIN, MARGIN:-MARGIN]]
        small = pygame.surfarray.make_surface(tiles).convert()
        pygame.transform.smoothscale(small, image.get_size(), image)

    def _paint(self, image: Surface, codes: NDArray[np.uint8], tiles: Rect, camera: Camera) -> None:
        tile, layer = camera.tile, camera.layer
        pygame.transform.smoothscale(self._wash(codes, tiles), image.get_size(), image)
        walls = self._where(codes, "airtight") if layer == SURFACE else np.zeros_like(codes, bool)
        _shade_walls(image, walls, tile)
        self._plant(image, codes, tiles, tile)
        _edge_walls(image, walls, tile)

    def _wash(self, codes: NDArray[np.uint8], tiles: Rect) -> Surface:
        """Each pixel takes the colour of the terrain that is thickest round it."""
        wobble, side = 0.8 + 0.4 * scatter(tiles, 1), CHUNK * SAMPLES
        total, most = np.full((2, side, side), 1e-30, np.float32)
        colours = np.zeros((3, side, side), np.float32)
        for colour, share in self._shares(codes).items():
            weight = _cubed(_cubed(np.maximum(smooth(share * wobble, SAMPLES, MARGIN, 0.45), 1e-3)))
            colours += np.multiply.outer(np.array(pygame.Color(colour)[:3], np.float32), weight)
            total, most = total + weight, np.maximum(most, weight)
        # Paint pools a little where two colours meet, and is never quite even.
        pooling = 0.8 + 0.2 * most / total
        mottle = 0.93 + 0.14 * smooth(scatter(tiles, 2), SAMPLES, MARGIN, 0.6)
        colours *= pooling * mottle / total
        if (water := self._where(codes, "water")).any():
            # Water that runs into the unknown has no bank there.
            known = smooth((codes != UNKNOWN) * wobble, SAMPLES, MARGIN, 0.45)
            depth = smooth(water * wobble, SAMPLES, MARGIN, 0.45) / np.maximum(known, 1e-3)
            for shore, middle, width in ((_BANK, 0.4, 0.13), (_FOAM, 0.58, 0.06)):
                band = 0.75 * np.exp(-(((depth - middle) / width) ** 2))
                colours += (np.array(shore, np.float32)[:, None, None] - colours) * band
        pixels = np.clip(colours, 0, 255).astype(np.uint8).transpose(1, 2, 0)
        return pygame.surfarray.make_surface(pixels).convert()

    def _where(self, codes: NDArray[np.uint8], feature: str) -> NDArray[np.bool_]:
        return np.array([getattr(ground, feature) for ground in self._kit.content.terrains])[codes]

    def _shares(self, codes: NDArray[np.uint8]) -> dict[str, NDArray[np.float64]]:
        shares: dict[str, NDArray[np.float64]] = {}
        for code in np.unique(codes[codes != UNKNOWN]).tolist():
            terrain = self._kit.content.terrains[code]
            # Solid ground gives way, so that a diagonal tunnel is not pinched shut.
            share = (codes == code) * (0.6 if terrain.solid else 1.0)
            shares[terrain.colour] = shares.get(terrain.colour, 0) + share
        return shares

    def _plant(self, image: Surface, codes: NDArray[np.uint8], tiles: Rect, tile: int) -> None:
        variants, across, down = (scatter(tiles, salt).tolist() for salt in (3, 4, 5))
        alike = _amid_its_like(codes).tolist()
        # No sprite reaches in from the outermost tiles.
        for y, x in (np.argwhere(codes.T[1:-1, 1:-1]) + 1).tolist():
            code, variant = codes.item(x, y), int(variants[x][y] * VARIANTS * 2)
            sprite, width, loose, low, joins = self._plantings(code, variant, tile)
            jitter = Vector2(across[x][y] - 0.5, down[x][y] - 0.5) * loose
            centre = Vector2(x - MARGIN + 0.5, y - MARGIN + 0.5 - (width - 1) * 0.3) + jitter
            # The middle of a field of cover is drawn faintly, or nothing in it could be made out.
            strength = (0.5 if alike[x][y] else 0.9) if low else 1
            # Rounded down here, so that both chunks put a sprite that they share on one pixel.
            stamp(image, sprite, centre * tile // 1, strength)
            for way in _gaps(codes, x, y) if joins else ():
                stamp(image, sprite, (centre + way / 2) * tile // 1)

    def _planting(self, code: int, variant: int, tile: int) -> SpritePlacement:
        terrain = self._kit.content.terrains[code]
        picture = terrain_picture(self._kit.content, code, variant // 2)
        width, loose = _habit(terrain)
        sprite = self._kit.sprites.get(picture, round(tile * width), bool(loose and variant % 2))
        low = terrain.concealment is not None and not terrain.opaque
        joins = terrain.opaque and terrain.fits < Terrain().fits and not terrain.airtight
        return SpritePlacement(sprite, width, loose, low, joins)


def _cubed(field: Field) -> Field:
    """Several times quicker than `**`."""
    return field * field * field


def _amid_its_like(codes: NDArray[np.uint8]) -> NDArray[np.bool_]:
    around = sliding_window_view(np.pad(codes, 1, "edge"), (3, 3))
    alike: NDArray[np.bool_] = np.asarray((around == codes[..., None, None]).all(axis=(2, 3)))
    return alike


def _gaps(codes: NDArray[np.uint8], x: int, y: int) -> list[Vector2]:
    """The ways to the next tiles of a hedge, so that it grows as one and not as a row of bushes."""

    def same(across: int, down: int) -> bool:
        inside = 0 <= x + across < len(codes) and y + down < len(codes)
        return bool(inside and codes[x + across, y + down] == codes[x, y])

    return [
        Vector2(across, down)
        for across, down in _TO_JOIN
        if same(across, down) and not (across and down and (same(across, 0) or same(0, down)))
    ]


def _shade_walls(image: Surface, walls: NDArray[np.bool_], tile: int) -> None:
    if walls.any():
        shade = Surface(image.get_size(), pygame.SRCALPHA)
        for x, y in np.argwhere(walls).tolist():
            box = Rect(Vector2(x - MARGIN + 0.12, y - MARGIN + 0.22) * tile // 1, (tile, tile))
            pygame.draw.rect(shade, (*INK, 80), box)
        image.blit(shade)


def _edge_walls(image: Surface, walls: NDArray[np.bool_], tile: int) -> None:
    """One outline round a whole run of wall."""
    width = max(tile // 20, 1)
    sides = {
        (0, -1): Rect(0, 0, tile, width),
        (0, 1): Rect(0, tile - 2 * width, tile, 2 * width),
        (-1, 0): Rect(0, 0, width, tile),
        (1, 0): Rect(tile - width, 0, width, tile),
    }
    for x, y in np.argwhere(walls[MARGIN:-MARGIN, MARGIN:-MARGIN]).tolist():
        for (across, down), side in sides.items():
            if not walls[x + MARGIN + across, y + MARGIN + down]:
                image.fill(INK, side.move(x * tile, y * tile))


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
