"""What walls, doors and earth do to sound and air."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.basics.chart import Chart
from game.basics.grid import Place, distance
from game.basics.masks import spread
from game.basics.paths import DIAGONAL, STRAIGHT, route
from game.content.catalogue import Content
from game.content.fields import spoken
from game.rules.checks import Terms

MOST_KEPT, FARTHEST = 8192, 20
_Ways = dict[tuple[Place, Place, int], int | None]
"""Metres, by start, end and limit."""


class Walls:
    """It keeps its answers until the ground near them changes."""

    def __init__(self, chart: Chart, content: Content) -> None:
        self._chart, self._names = chart, content.terrain_names
        self._width, self._height, self._tiles = chart.width, chart.height, chart.tiles
        self._muffles = [kind.muffles for kind in content.terrains]
        self._airtight = [int(kind.airtight) for kind in content.terrains]
        self._stops = np.array(self._muffles, np.bool_) | np.array(self._airtight, np.bool_)
        self._clearance = _clearance(self._stops[chart.array()])
        self._air_paths: _Ways = {}
        self._sound_paths: _Ways = {}

    def change(self, chart: Chart, place: Place) -> None:
        """Takes a chart that differs at this one place."""
        if self._stops[chart.code(place)] > self._stops[self._chart.code(place)]:
            self._clearance = _clearance(self._stops[chart.array()])
        self._chart, self._tiles = chart, chart.tiles
        self._air_paths = _far_from(place, self._air_paths)
        self._sound_paths = _far_from(place, self._sound_paths)

    def clearance(self, place: Place) -> int:
        """No wall is fewer tiles away than this."""
        x, y, layer = place
        return self._clearance[(layer * self._height + y) * self._width + x]

    def barriers(self, start: Place, end: Place) -> Terms:
        """The risk that each kind of thing on the straight line adds to a sound."""
        terms: Terms = {}
        for code in self._in_the_way(start, end, self._muffles):
            name = spoken(self._names[code])
            terms[name] = terms.get(name, 0) + self._muffles[code]
        return terms

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        """Metres by the shortest open path, if there is one within the limit."""
        known, question = self._sound_paths, (start, end, limit)
        if question not in known:
            if len(known) == MOST_KEPT:
                known.clear()
            known[question] = self._way_round(start, end, limit, self._muffles)
        return known[question]

    def air_path(self, start: Place, end: Place, metres: int, limit: int) -> int | None:
        """The same for a smell, given the straight distance, which is within the limit."""
        x, y, layer = start
        if layer != end[2]:
            return None
        if self._clearance[(layer * self._height + y) * self._width + x] > metres:
            return metres
        known, question = self._air_paths, (start, end, limit)
        if question not in known:
            if len(known) == MOST_KEPT:
                known.clear()
            blocked = self._in_the_way(start, end, self._airtight)
            known[question] = self._way_round(start, end, limit, self._airtight) if blocked else 0
        return metres if (way := known[question]) == 0 else way

    def _in_the_way(self, start: Place, end: Place, weights: list[int]) -> list[int]:
        """The codes of the walls on a line. It strides over open ground, as far as is clear."""
        (x, y, layer), tiles, clearance = start, self._tiles, self._clearance
        across, down, width = end[0] - x, end[1] - y, self._width
        origin, wide, deep = (layer * self._height + y) * width + x, abs(across), abs(down)
        length, aside = (wide, width) if wide >= deep else (deep, 1)
        found, sealed, along, twice = [], [], clearance[origin] or 1, 2 * length
        while along <= length:
            # Twice the offsets, and a half to round them.
            wide, deep = 2 * across * along + length, 2 * down * along + length
            column, row = wide // twice, deep // twice
            here = origin + row * width + column
            if (clear := clearance[here]) > 1:
                along += clear
                continue
            code = tiles[here]
            if weights[code] and along < length:
                # A line along the edge between two tiles is stopped only if both would stop it.
                other = code if wide % twice and deep % twice else tiles[here - aside]
                if weights[other]:
                    found.append(other if weights[other] < weights[code] else code)
            left, top = (wide - 2 * across) // twice, (deep - 2 * down) // twice
            if left != column and top != row:
                flanks = tiles[origin + top * width + column], tiles[origin + row * width + left]
                if weights[flanks[0]] and weights[flanks[1]]:
                    sealed.append(min(flanks, key=weights.__getitem__))
            along += 1
        # A diagonal wall has no tile on the line, but it is a wall all the same.
        if sealed:
            worst = max(sealed, key=weights.__getitem__)
            if weights[worst] > sum(weights[code] for code in found):
                return [worst]
        return found

    def _way_round(self, start: Place, end: Place, limit: int, weights: list[int]) -> int | None:
        straight = distance(start, end)
        if straight > limit:
            return None
        middle = Place((start.x + end.x) // 2, (start.y + end.y) // 2)
        rows, columns = self._chart.window(middle, limit // 2 + 2)
        is_open = np.frombuffer(bytes([not weight for weight in weights]), np.uint8)
        costs = is_open[self._chart.array()[start.layer, rows, columns]]
        for x, y, _ in (start, end):
            costs[y - rows.start, x - columns.start] = 1
        steps = route(costs, Place(columns.start, rows.start, start.layer), start, end)
        length = sum(
            DIAGONAL if first.x != second.x and first.y != second.y else STRAIGHT
            for first, second in pairwise([start, *steps])
        )
        metres = (length + STRAIGHT // 2) // STRAIGHT
        return max(metres, straight) if steps and metres <= limit else None


def _far_from(place: Place, ways: _Ways) -> _Ways:
    """A search goes no more than its limit, and a margin, from its start."""
    x, y, _ = place
    return {
        (start, end, limit): metres
        for (start, end, limit), metres in ways.items()
        if abs(start[0] - x) > limit + 3 or abs(start[1] - y) > limit + 3
    }


def _clearance(walls: NDArray[np.bool_]) -> bytes:
    tiles = np.zeros(walls.shape, np.uint8)
    for _ in range(FARTHEST):
        tiles += ~walls
        walls = spread(walls, 1)
    return tiles.tobytes()
