"""Describes one square of ground that is painted and cached as a whole."""

from typing import NamedTuple

from pygame import Rect

from game.screen.drawing.palette import Colour
from game.screen.land.smoothing import Codes

CHUNK_TILES = 6
MARGIN_TILES = 2
"""The tiles beyond a chunk whose colours and sprites reach into it."""
SAMPLES_PER_TILE = 16
"""Colours are blended at this resolution, whatever the zoom."""


class GroundWeather(NamedTuple):
    """What the sky does to the painted ground. Any change repaints every chunk."""

    lean: int = 0
    """The steps by which plants lean to the east."""
    shadow: tuple[float, float] = (0.14, 0.2)
    """Where a bush's shadow falls, in tiles."""
    snow: bool = False
    page: Colour = (236, 226, 200)
    """The colour of what is unknown."""


class Chunk(NamedTuple):
    tiles: Rect
    """The tiles that it shows."""
    tile: int
    """The size of a tile, in pixels."""
    codes: Codes
    """The known terrain, with the margin."""
    weather: GroundWeather
    overhead: Codes | None
    """Below ground, the known terrain of the surface."""

    @property
    def with_margin(self) -> Rect:
        return self.tiles.inflate(2 * MARGIN_TILES, 2 * MARGIN_TILES)

    @property
    def signature(self) -> tuple[object, ...]:
        """Return what the picture depends on, besides its place and size."""
        overhead = None if self.overhead is None else self.overhead.tobytes()
        return self.codes.tobytes(), self.weather, overhead
