"""The terrain, and what can be seen over it."""

from functools import cache, partial

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from game.basics.chart import Chart
from game.basics.directions import OFFSETS
from game.basics.grid import Place
from game.basics.lines import line
from game.content.catalogue import Content
from game.content.kinds import Terrain
from game.world.walls import Walls

_OPAQUE, _OCCUPIED = 1, 2


class Ground:
    def __init__(self, chart: Chart, content: Content) -> None:
        self._content, self._terrains = content, content.terrains
        self._width, self._height = chart.width, chart.height
        self.chart, self._tiles, self.walls = chart, chart.tiles, Walls(chart, content)
        opaque = np.array([kind.opaque for kind in self._terrains])[chart.array()]
        self._clear, self._screens = ~opaque, bytearray(opaque.tobytes())
        self._leanings: dict[Place, list[Place]] = {}
        self._line = cache(partial(line, chart.width))
        self.version = 0

    def at(self, place: Place) -> Terrain:
        x, y, layer = place
        if 0 <= x < self._width and 0 <= y < self._height:
            return self._terrains[self._tiles[(layer * self._height + y) * self._width + x]]
        return self._terrains[0]

    def name_at(self, place: Place) -> str:
        return self._content.terrain_names[self.chart.code(place)]

    def change(self, place: Place, name: str) -> None:
        self.version += 1
        self.chart = chart = self.chart.with_code(place, self._content.terrain_code(name))
        self._tiles, self._leanings = chart.tiles, {}
        self.walls.change(chart, place)
        opaque, position = self.at(place).opaque, chart.position(place)
        self._clear[place.layer, place.y, place.x] = not opaque
        self._screens[position] = self._screens[position] & _OCCUPIED | _OPAQUE * opaque

    def occupy(self, place: Place, occupied: bool) -> None:
        """Notes whether an animal is on a tile, for lines of sight to ask about."""
        x, y, layer = place
        position = (layer * self._height + y) * self._width + x
        self._screens[position] = self._screens[position] & _OPAQUE | _OCCUPIED * occupied

    def field(self, place: Place, radius: int) -> NDArray[np.bool_]:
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

    def leanings(self, place: Place) -> list[Place]:
        """The open tiles beside a place, less any that lie through a closed corner."""
        x, y, layer = place
        if place not in self._leanings:

            def is_open(across: int, down: int) -> bool:
                ground = self.at(Place(x + across, y + down, layer))
                return ground is not self._terrains[0] and not (ground.opaque or ground.solid)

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
