"""An immutable grid of terrain codes: the true ground, or as much of it as an animal knows."""

from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from game.basics.grid import Place
from game.basics.values import Value

UNKNOWN = 0


class Chart(Value, frozen=True):
    width: int
    height: int
    tiles: bytes
    """A code for each tile, by layer, then row, then column."""

    def __repr__(self) -> str:
        return f"Chart({self.width} by {self.height}, {blake2b(self.tiles).hexdigest()[:32]})"

    def holds(self, place: Place) -> bool:
        return 0 <= place.x < self.width and 0 <= place.y < self.height

    def position(self, place: Place) -> int:
        return (place.layer * self.height + place.y) * self.width + place.x

    def code(self, place: Place) -> int:
        """Off the map is `UNKNOWN`."""
        x, y, layer = place
        width, height, tiles = self.width, self.height, self.tiles
        if 0 <= x < width and 0 <= y < height:
            return tiles[(layer * height + y) * width + x]
        return UNKNOWN

    def array(self) -> NDArray[np.uint8]:
        """Read-only, and indexed `[layer, y, x]`."""
        return np.frombuffer(self.tiles, np.uint8).reshape(2, self.height, self.width)

    def between(self, first: Place, last: Place) -> NDArray[np.uint8]:
        """The codes of a rectangle, from its top left to its bottom right, indexed `[y, x]`."""
        return self.array()[first.layer, first.y : last.y + 1, first.x : last.x + 1]

    def with_code(self, place: Place, code: int) -> "Chart":
        if not self.holds(place) or self.code(place) == code:
            return self
        position = self.position(place)
        tiles = self.tiles[:position] + bytes([code]) + self.tiles[position + 1 :]
        return self._replace(tiles=tiles)

    def blank(self) -> "Chart":
        return self._replace(tiles=bytes(len(self.tiles)))

    def window(self, place: Place, radius: int) -> tuple[slice, slice]:
        """The rows and columns of a square round a place, cropped to the map."""
        return (
            slice(max(place.y - radius, 0), min(place.y + radius + 1, self.height)),
            slice(max(place.x - radius, 0), min(place.x + radius + 1, self.width)),
        )


class Patch(Value, frozen=True):
    """A set of tiles on one layer, kept as a cropped mask."""

    corner: Place
    width: int
    mask: bytes

    def holds(self, place: Place) -> bool:
        x, y = place.x - self.corner.x, place.y - self.corner.y
        position = y * self.width + x
        inside = 0 <= x < self.width and 0 <= position < len(self.mask)
        return place.layer == self.corner.layer and inside and bool(self.mask[position])

    def array(self) -> NDArray[np.bool_]:
        """Read-only, and indexed `[y, x]` from the corner."""
        return np.frombuffer(self.mask, np.bool_).reshape(-1, self.width)
