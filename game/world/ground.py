"""The terrain, and what it lets through: light, sound and air."""

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from game.basics.chart import Chart
from game.basics.grid import Place, distance
from game.basics.lines import line
from game.basics.paths import STRAIGHT, Paths
from game.content.catalogue import Content
from game.content.fields import spoken
from game.content.kinds import Terrain
from game.rules.checks import Terms

MOST_CACHED = 4096


class Ground:
    def __init__(self, chart: Chart, content: Content) -> None:
        self._content = content
        self.version = 0
        self._take(chart)

    def at(self, place: Place) -> Terrain:
        return self._content.terrains[self.chart.code(place)]

    def name_at(self, place: Place) -> str:
        return self._content.terrain_names[self.chart.code(place)]

    def change(self, place: Place, name: str) -> None:
        self.version += 1
        self._take(self.chart.with_code(place, self._content.terrain_code(name)))

    def field(self, place: Place, radius: int) -> NDArray[np.bool_]:
        """tcod's field of view, over `chart.window(place, radius)`."""
        rows, columns = self.chart.window(place, radius)
        return tcod.map.compute_fov(
            self._clear[place.layer, rows, columns],
            (place.y - rows.start, place.x - columns.start),
            algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
        )

    def in_view(self, eye: Place, target: Place) -> bool:
        """Whether the centre of one tile is in the other's field of view.

        Walking the line gives the same answer as tcod far sooner, unless it grazes something.
        """
        opaque, width = self._opaque, self.chart.width
        start = (eye.layer * self.chart.height + eye.y) * width + eye.x
        crossed, grazed, _ = line(target.x - eye.x, target.y - eye.y, width)
        for offset in crossed:
            if opaque[start + offset]:
                return False
        for first, second in grazed:
            if opaque[start + first] or opaque[start + second]:
                return self._ask_tcod(eye, target)
        return True

    def barriers(self, start: Place, end: Place) -> Terms:
        """The risk that each kind of thing on the straight line adds to a sound."""
        terms: Terms = {}
        if self._muffling_layers[start.layer]:
            for position in self._in_the_way(start, end, self._muffles):
                name = spoken(self._content.terrain_names[self.chart.tiles[position]])
                terms[name] = terms.get(name, 0) + self._muffles[position]
        return terms

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        """Metres by the shortest open path, if there is one within the limit."""
        return self._path(start, end, limit, air=False)

    def air_path(self, start: Place, end: Place, metres: int, limit: int) -> int | None:
        """The same for a smell, given the straight distance."""
        if start.layer != end.layer:
            return None
        if not self._airtight_layers[start.layer]:
            return metres
        if not self._in_the_way(start, end, self._airtight):
            return metres
        return self._path(start, end, limit, air=True)

    def _take(self, chart: Chart) -> None:
        self.chart = chart
        codes, terrains = chart.array(), self._content.terrains
        opaque = np.array([kind.opaque for kind in terrains])[codes]
        muffles = np.array([kind.muffles for kind in terrains], np.uint16)[codes]
        airtight = np.array([kind.airtight for kind in terrains], np.uint16)[codes]
        self._clear, self._opaque = ~opaque, opaque.tobytes()
        self._muffles, self._airtight = muffles.ravel().data, airtight.ravel().data
        self._muffling_layers = [bool(layer.any()) for layer in muffles]
        self._airtight_layers = [bool(layer.any()) for layer in airtight]
        self._open = {False: muffles == 0, True: airtight == 0}
        self._paths: dict[tuple[Place, Place, int, bool], int | None] = {}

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

    def _in_the_way(self, start: Place, end: Place, weights: memoryview) -> list[int]:
        origin = self.chart.position(start)
        crossed, grazed, corners = line(end.x - start.x, end.y - start.y, self.chart.width)
        found = [origin + offset for offset in crossed if weights[origin + offset]]
        grazes, sealed = (
            [
                min(origin + first, origin + second, key=weights.__getitem__)
                for first, second in pairs
                if weights[origin + first] and weights[origin + second]
            ]
            for pairs in (grazed, corners)
        )
        found += grazes
        if sealed:
            # A diagonal wall has no tile on the line, but it is a wall all the same.
            worst = max(sealed, key=weights.__getitem__)
            if weights[worst] > sum(weights[position] for position in found):
                return [worst]
        return found

    def _path(self, start: Place, end: Place, limit: int, air: bool) -> int | None:
        if distance(start, end) > limit:
            return None
        query = (start, end, limit, air)
        if query not in self._paths:
            if len(self._paths) > MOST_CACHED:
                self._paths.clear()
            middle = Place((start.x + end.x) // 2, (start.y + end.y) // 2)
            rows, columns = self.chart.window(middle, limit // 2 + 2)
            costs = self._open[air][start.layer, None, rows, columns].astype(np.uint8)
            here, there = ((0, y - rows.start, x - columns.start) for x, y, _ in (start, end))
            costs[here] = costs[there] = 1
            paths = Paths(costs, Place(columns.start, rows.start, start.layer), start)
            metres = (int(paths.lengths()[there]) + STRAIGHT // 2) // STRAIGHT
            self._paths[query] = max(metres, distance(start, end)) if metres <= limit else None
        return self._paths[query]
