"""Immutable grids: `Chart` holds terrain codes, and `Patch` holds a set of tiles."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from game.basics.grid import Place
from game.basics.values import Value

UNKNOWN = 0
"""The terrain code of a tile that is unexplored, or off the map."""


class Chart(Value, frozen=True):
    """The terrain of both layers: the true ground, or as much of it as an animal knows."""

    width: int
    height: int
    tiles: bytes
    """A code for each tile, by layer, then row, then column."""

    def __repr__(self) -> str:
        return f"Chart({self.width} by {self.height}, {blake2b(self.tiles).hexdigest()[:32]})"

    def holds(self, place: Place) -> bool:
        """Return whether a place is inside the map."""
        return 0 <= place[0] < self.width and 0 <= place[1] < self.height

    def position(self, place: Place) -> int:
        """Return the index of a place in `tiles`."""
        return (place.layer * self.height + place.y) * self.width + place.x

    def code(self, place: tuple[int, int, int]) -> int:
        """Return the terrain code at a place, or `UNKNOWN` if it is off the map."""
        x, y, layer = place
        width, height, tiles = self.width, self.height, self.tiles
        if 0 <= x < width and 0 <= y < height:
            return tiles[(layer * height + y) * width + x]
        return UNKNOWN

    def array(self) -> NDArray[np.uint8]:
        """Return the codes as a read-only array, indexed `[layer, y, x]`."""
        return np.ndarray((2, self.height, self.width), np.uint8, self.tiles)

    def between(self, first: Place, last: Place) -> NDArray[np.uint8]:
        """Return the codes of a rectangle, indexed `[y, x]`.

        `first` is its top left tile and `last` its bottom right. Both are included.
        """
        return self.array()[first.layer, first.y : last.y + 1, first.x : last.x + 1]

    def places_of(self, code: int) -> Iterator[Place]:
        """Yield each tile that has this code. That is quick for a code that few tiles have."""
        position = -1
        while (position := self.tiles.find(code, position + 1)) >= 0:
            row, x = divmod(position, self.width)
            yield Place(x, row % self.height, row // self.height)

    def with_code(self, place: Place, code: int) -> "Chart":
        """Return a chart with one tile changed. A place off the map changes nothing."""
        if not self.holds(place) or self.code(place) == code:
            return self
        position = self.position(place)
        tiles = self.tiles[:position] + bytes([code]) + self.tiles[position + 1 :]
        return self._replace(tiles=tiles)

    def with_codes(self, codes: Mapping[Place, int]) -> "Chart":
        """Return a chart with these tiles changed. All must be on the map."""
        tiles = bytearray(self.tiles)
        for place, code in codes.items():
            tiles[self.position(place)] = code
        return self._replace(tiles=bytes(tiles))

    def blank(self) -> "Chart":
        """Return a chart of the same size in which every tile is `UNKNOWN`."""
        return self._replace(tiles=bytes(len(self.tiles)))

    def window(self, place: Place, radius: int) -> tuple[slice, slice]:
        """Return the row and column slices of a square round a place, cropped to the map."""
        x, y, _ = place
        return (
            slice(y - radius if y > radius else 0, min(y + radius + 1, self.height)),
            slice(x - radius if x > radius else 0, min(x + radius + 1, self.width)),
        )


class Patch(Value, frozen=True):
    """A set of tiles on one layer, stored as a rectangular mask."""

    corner: Place
    """The top left tile of the rectangle."""
    width: int
    mask: bytes
    """One byte for each tile, row by row: 1 if the tile is in the set, and otherwise 0."""

    def holds(self, place: Place) -> bool:
        """Return whether a place is in the set."""
        (x, y, layer), (left, top, own_layer), width = place, self.corner, self.width
        position = (y - top) * width + x - left
        inside = 0 <= x - left < width and 0 <= position < len(self.mask)
        return inside and layer == own_layer and self.mask[position] != 0

    def array(self) -> NDArray[np.bool_]:
        """Return the mask as a read-only array, indexed `[y, x]` from the corner."""
        return np.frombuffer(self.mask, np.bool_).reshape(-1, self.width)
