"""Lines of sight over a chart: the true one for the systems, a remembered one for previews."""

from functools import cache, partial

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from game.basics.chart import UNKNOWN, Chart
from game.basics.directions import OFFSETS
from game.basics.grid import Place
from game.basics.lines import line_offsets
from game.content.catalogue import Content
from game.content.kinds import Terrain

_OPAQUE, _OCCUPIED = 1, 2


class SightLines:
    def __init__(self, chart: Chart, content: Content, unknown_blocks: bool = False) -> None:
        """Unknown ground is taken to be open, or with `unknown_blocks` to block sight."""
        self.chart, self._tiles, self._terrains = chart, chart.tiles, content.terrains
        self._width, self._height = chart.width, chart.height
        self._opaque = [kind.opaque for kind in self._terrains]
        self._opaque[UNKNOWN] = unknown_blocks
        opaque = np.array(self._opaque)[chart.array()]
        self._clear, self._screens = ~opaque, bytearray(opaque.tobytes())
        self._leanings: dict[Place, list[Place]] = {}
        self._line = cache(partial(line_offsets, chart.width))

    def at(self, place: Place) -> Terrain:
        x, y, layer = place
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._terrains[self._tiles[(layer * self._height + y) * self._width + x]]
        return self._terrains[0]

    def update(self, chart: Chart, place: Place) -> None:
        """Take a chart that differs at this one place."""
        self.chart, self._tiles, self._leanings = chart, chart.tiles, {}
        opaque, position = self._opaque[chart.code(place)], chart.position(place)
        self._clear[place.layer, place.y, place.x] = not opaque
        self._screens[position] = self._screens[position] & _OCCUPIED | _OPAQUE * opaque

    def occupy(self, place: Place, occupied: bool) -> None:
        """Notes whether an animal is on a tile, for lines of sight to ask about."""
        x, y, layer = place
        position = (layer * self._height + y) * self._width + x
        self._screens[position] = self._screens[position] & _OPAQUE | _OCCUPIED * occupied

    def field_of_view(self, place: Place, radius: int) -> NDArray[np.bool_]:
        """tcod's field of view, over `chart.window(place, radius)`."""
        rows, columns = self.chart.window(place, radius)
        return tcod.map.compute_fov(
            self._clear[place.layer, rows, columns],
            (place.y - rows.start, place.x - columns.start),
            algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
        )

    def sight_line(self, eye: Place, target: Place) -> tuple[Place, ...] | None:
        """The tiles on the way that have animals on them; None if terrain blocks the line.

        Walking the line gives the same answer as tcod far sooner, unless it grazes something.
        """
        x, y, layer = eye
        screens, width = self._screens, self._width
        start = (layer * self._height + y) * width + x
        crossed, grazed = self._line(target[0] - x, target[1] - y)
        occupied: tuple[Place, ...] = ()
        for offset in crossed:
            if screens[start + offset]:
                if screens[start + offset] & _OPAQUE:
                    return None
                row, column = divmod(start + offset, width)
                occupied += (Place(column, row % self._height, layer),)
        for first, second in grazed:
            if (screens[start + first] | screens[start + second]) & _OPAQUE:
                return occupied if self._ask_tcod(eye, target) else None
        return occupied

    def lean_tiles(self, place: Place) -> list[Place]:
        """The open tiles beside a place, less any that lie through a closed corner."""
        x, y, layer = place
        if place not in self._leanings:

            def is_open(across: int, down: int) -> bool:
                tile = Place(x + across, y + down, layer)
                blocked = self._opaque[self.chart.code(tile)] or self.at(tile).solid
                return self.chart.holds(tile) and not blocked

            self._leanings[place] = [
                Place(x + across, y + down, layer)
                for across, down in OFFSETS.values()
                if is_open(across, down)
                and (not (across and down) or is_open(across, 0) or is_open(0, down))
            ]
        return self._leanings[place]

    def _ask_tcod(self, eye: Place, target: Place) -> bool:
        top, left = min(eye.y, target.y), min(eye.x, target.x)
        bottom, right = max(eye.y, target.y), max(eye.x, target.x)
        clear = self._clear[eye.layer, top : bottom + 1, left : right + 1].copy()
        # An opaque end tile would break the symmetry.
        clear[target.y - top, target.x - left] = True
        field = tcod.map.compute_fov(
            clear, (eye.y - top, eye.x - left), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        )
        return bool(field[target.y - top, target.x - left])
