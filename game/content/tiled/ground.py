"""Paints a map's tile layers into a chart."""

from math import floor

import numpy as np
from numpy.typing import NDArray

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import BURROW, LAYERS, SURFACE
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.problems import unknown_message
from game.content.tiled.document import Document, Vector
from game.content.tiled.layers import Layer
from game.content.tiled.source import TiledSource
from game.content.tiled.tile_data import read_gids, read_size
from game.content.tiled.tilesets import TILE_ID_MASK, Tilesets
from game.content.tiled.values import ROLES

MAX_TILE_LAYERS = 16
MAX_WRONG_TILES = 200


class ChartBuilder:
    def __init__(
        self, document: Document, source: TiledSource, tilesets: Tilesets, content: Content
    ) -> None:
        self._document, self._source = document, source
        self._tilesets, self._content = tilesets, content
        self._width, self._height = read_size(document, document.root)
        self._codes = np.zeros((len(LAYERS), self._height, self._width), np.uint8)
        self._wrong_tiles = 0

    def build(self, layers: list[Layer], tile_size: Vector) -> Chart:
        """Return the chart of the tile layers.

        Empty tiles are grass above and earth below, with a hole under each mouth.
        """
        document, content = self._document, self._content
        if not 0 < len(layers) <= MAX_TILE_LAYERS:
            fix = f"give it 1 to {MAX_TILE_LAYERS}, with one called surface"
            raise document.error(document.root, f"this map has {len(layers)} tile layers; {fix}")
        # All are decoded before any is painted, so that a damaged one is refused quickly.
        decoded = []
        for layer in layers:
            with document.reading(layer.node):
                decoded.append(read_gids(document, layer.node))
        for layer, gids in zip(layers, decoded, strict=True):
            if layer.levels or len(layers) == 1:
                self._paint(
                    layer, self._apply_offset(layer, gids & np.uint32(TILE_ID_MASK), tile_size)
                )
            else:
                message = "this tile layer has no level; put surface or burrow in its name"
                self._source.add_error(document.line(layer.node), message)
        above, below = self._codes
        above[above == UNKNOWN] = content.terrain_code("grass")
        mouths = np.array([kind.mouth for kind in content.terrains])[above]
        below[:] = np.where(below, below, np.where(mouths, above, content.terrain_code("earth")))
        return Chart(self._width, self._height, self._codes.tobytes())

    def _apply_offset(
        self, layer: Layer, gids: NDArray[np.uint32], size: Vector
    ) -> NDArray[np.uint32]:
        """Return the layer at the map's size, with each tile where its centre is drawn."""
        line = self._document.line(layer.node)
        x, y = self._document.vector(layer.node, "x", "y")
        exact = x + layer.offset[0] / size[0], y + layer.offset[1] / size[1]
        right, down = (floor(part + 0.5) for part in exact)
        if (right, down) != exact:
            why = f"is offset by part of a tile, and counts as moved by [{right}, {down}] tiles"
            self._source.add_note(line, f"{layer.title} {why}")
        moved = np.zeros((self._height, self._width), np.uint32)
        top, bottom = max(down, 0), min(down + gids.shape[0], self._height)
        left, end = max(right, 0), min(right + gids.shape[1], self._width)
        if top < bottom and left < end:
            kept = gids[top - down : bottom - down, left - right : end - right]
            moved[top:bottom, left:end] = kept
        if lost := np.count_nonzero(gids) - np.count_nonzero(moved):
            why = f"lies partly off the map, and {lost} of its tiles cannot be used"
            self._source.add_note(line, f"{layer.title} {why}")
        return moved

    def _paint(self, layer: Layer, gids: NDArray[np.uint32]) -> None:
        """Paint a layer's tiles over the surface or the burrow, and report any invalid tiles."""
        index, line = (
            BURROW if "burrow" in layer.levels else SURFACE,
            self._document.line(layer.node),
        )
        self._source.lines.setdefault((LAYERS[index],), line)
        if self._wrong_tiles >= MAX_WRONG_TILES:
            return
        used, firsts, which = np.unique(gids, return_index=True, return_inverse=True)
        table = np.zeros(used.size, np.uint8)
        for entry in used.nonzero()[0]:
            y, x = divmod(int(firsts[entry]), self._width)
            try:
                table[entry] = self._terrain_code(int(used[entry]), line)
            except ValueError as error:
                self._source.add_error(line, f"the tile at {[x, y]} {error}")
                self._wrong_tiles += 1
                if self._wrong_tiles >= MAX_WRONG_TILES:
                    break
        codes = table[which].reshape(gids.shape)
        self._codes[index] = np.where(codes, codes, self._codes[index])

    def _terrain_code(self, gid: int, line: int) -> int:
        """Return a tile's terrain code, or raise `ValueError` with the end of a sentence."""
        if not (found := self._tilesets.find(gid)):
            raise ValueError("is in none of the map's tilesets; paint it again")
        (tileset, tile), terrain = found, self._content.terrain
        if tile.role in ROLES:
            fix = "rub it out, and place it on an object layer with Insert Tile"
            raise ValueError(f"is a {tile.role}; {fix}")
        kind = ""
        for entry in tile.properties:
            if entry.name == "kind":
                kind = normalise_name(str(entry.value))
            else:
                what = f"the property {entry.name[:60]!r} of a tile of ground"
                self._source.add_note(entry.line or line, f"{what} is ignored; only `kind` counts")
        if not kind:
            fix = "in its tileset give it a property `kind`, such as grass"
            raise ValueError(f"stands for nothing; {fix}")
        if kind not in terrain:
            raise ValueError(f"has an {unknown_message('terrain', kind, terrain)}")
        if any(tileset.offset):
            why = "is ignored on tile layers: a tile counts where it was painted"
            self._source.add_note(line, f"the drawing offset of the tileset {tileset.name!r} {why}")
        return self._content.terrain_code(kind)
