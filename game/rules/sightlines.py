"""Lines of sight over a chart: the true one for the systems, a remembered one for previews."""

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from game.basics.chart import UNKNOWN, Chart
from game.basics.directions import OFFSETS
from game.basics.grid import Place
from game.basics.lines import cached_line_offsets
from game.basics.masks import sector_mask
from game.content.catalogue import Content
from game.content.kinds import Terrain

_OPAQUE, _OCCUPIED = 1, 2
"""The bits of a tile's flags."""

MAX_CACHED_FIELDS, MAX_CACHED_LINES = 512, 4096


class SightLines:
    """Finds what blocks a line of sight: opaque terrain, and tiles with animals on them."""

    def __init__(self, chart: Chart, content: Content, unknown_blocks: bool = False) -> None:
        """Unknown ground is taken to be open, or with `unknown_blocks` to block sight."""
        self.chart, self._tiles, self._terrains = chart, chart.tiles, content.terrains
        self._width, self._height = chart.width, chart.height
        self._opaque = [kind.opaque for kind in self._terrains]
        self._opaque[UNKNOWN] = unknown_blocks
        self._stops_leaning = [
            is_opaque or kind.solid
            for is_opaque, kind in zip(self._opaque, self._terrains, strict=True)
        ]
        self._tile_flags = bytearray(chart.tiles.translate(bytes(self._opaque).ljust(256, b"\0")))
        self._transparent = (
            np.frombuffer(self._tile_flags, np.uint8).reshape(chart.array().shape) == 0
        )
        self._lean_cache: dict[Place, list[Place]] = {}
        self._fields: dict[tuple[Place, int, int], NDArray[np.bool_]] = {}
        """Recent fields of view, since a party walks in file and leans into the same tiles."""
        self._line = cached_line_offsets(chart.width)
        self._grazing_lines: dict[tuple[Place, Place], bool] = {}

    def at(self, place: Place) -> Terrain:
        """Return the terrain at a place. Off the map, that is the unknown terrain."""
        x, y, layer = place
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._terrains[self._tiles[(layer * self._height + y) * self._width + x]]
        return self._terrains[0]

    def update(self, chart: Chart, place: Place) -> None:
        """Switch to a new chart, which differs from the old one only at `place`."""
        self.chart, self._tiles, self._lean_cache, self._fields = chart, chart.tiles, {}, {}
        self._grazing_lines = {}
        opaque, position = self._opaque[chart.code(place)], chart.position(place)
        self._transparent[place.layer, place.y, place.x] = not opaque
        self._tile_flags[position] = self._tile_flags[position] & _OCCUPIED | _OPAQUE * opaque

    def occupy(self, place: Place, occupied: bool) -> None:
        """Record whether an animal is on a tile, for `sight_line` to report."""
        x, y, layer = place
        position = (layer * self._height + y) * self._width + x
        self._tile_flags[position] = self._tile_flags[position] & _OPAQUE | _OCCUPIED * occupied

    def field_of_view(self, place: Place, radius: int, lean: int = -1) -> NDArray[np.bool_]:
        """Return a mask of the tiles visible from a place, over `chart.window(place, radius)`.

        Within `lean` metres, it includes those seen by leaning. The caller must not change it.
        """
        if (field := self._fields.get((place, radius, lean))) is None:
            if len(self._fields) >= MAX_CACHED_FIELDS:
                self._fields.clear()
            window = rows, columns = self.chart.window(place, radius)
            field = tcod.map.compute_fov(
                self._transparent[place[2], rows, columns],
                (place[1] - rows.start, place[0] - columns.start),
                algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
            ).copy()
            if lean >= 0 and (hidden := sector_mask(window, place, lean) > field).any():
                field |= hidden & self._seen_by_leaning(place, lean)[window]
            self._fields[place, radius, lean] = field
        return field

    def _seen_by_leaning(self, place: Place, metres: int) -> NDArray[np.bool_]:
        """Return a mask of the whole layer, which is right within this distance of the place."""
        seen = np.zeros((self._height, self._width), np.bool_)
        for eye in self.lean_tiles(place):
            seen[self.chart.window(eye, metres + 1)] |= self.field_of_view(eye, metres + 1)
        return seen

    def sight_line(self, eye: Place, target: Place) -> tuple[Place, ...] | None:
        """Return the occupied tiles between eye and target, or None if terrain blocks the line.

        Walking the line gives the same answer as tcod far sooner, unless it grazes something.
        """
        x, y, layer = eye
        flags, width = self._tile_flags, self._width
        start = (layer * self._height + y) * width + x
        crossed, grazed = self._line(target[0] - x, target[1] - y)
        occupied: tuple[Place, ...] = ()
        for offset in crossed:
            if flags[start + offset]:
                if flags[start + offset] & _OPAQUE:
                    return None
                row, column = divmod(start + offset, width)
                occupied += (Place(column, row % self._height, layer),)
        for first, second in grazed:
            if (flags[start + first] | flags[start + second]) & _OPAQUE:
                return occupied if self._is_grazing_line_clear(eye, target) else None
        return occupied

    def _is_grazing_line_clear(self, eye: Place, target: Place) -> bool:
        if (is_clear := self._grazing_lines.get((eye, target))) is None:
            if len(self._grazing_lines) >= MAX_CACHED_LINES:
                self._grazing_lines.clear()
            is_clear = self._grazing_lines[eye, target] = self._visible_by_tcod(eye, target)
        return is_clear

    def lean_tiles(self, place: Place) -> list[Place]:
        """Return the neighbouring tiles that an animal can lean into, to look round a corner.

        They are open, and do not lie diagonally between two blocked tiles.
        """
        if place not in self._lean_cache:
            (x, y, _), chart = place, self.chart
            is_open = {
                (tile[0] - x, tile[1] - y): tile
                for tile in place.around()
                if chart.holds(tile) and not self._stops_leaning[chart.code(tile)]
            }
            self._lean_cache[place] = [
                is_open[dx, dy]
                for dx, dy in OFFSETS.values()
                if (dx, dy) in is_open
                if not (dx and dy) or (dx, 0) in is_open or (0, dy) in is_open
            ]
        return self._lean_cache[place]

    def _visible_by_tcod(self, eye: Place, target: Place) -> bool:
        """Return whether tcod's shadowcasting finds the target visible from the eye."""
        top, left = min(eye.y, target.y), min(eye.x, target.x)
        bottom, right = max(eye.y, target.y), max(eye.x, target.x)
        transparent = self._transparent[eye.layer, top : bottom + 1, left : right + 1].copy()
        # An opaque end tile would break the symmetry.
        transparent[target.y - top, target.x - left] = True
        field = tcod.map.compute_fov(
            transparent,
            (eye.y - top, eye.x - left),
            algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
        )
        return bool(field[target.y - top, target.x - left])
