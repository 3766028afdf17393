"""What walls, doors and earth do to sound and air."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.basics.chart import Chart
from game.basics.grid import Place, distance
from game.basics.lines import corners, line
from game.basics.paths import DIAGONAL, STRAIGHT, route
from game.content.catalogue import Content
from game.content.fields import spoken
from game.rules.checks import Terms

MOST_CACHED, SHORT = 8192, 16


class Walls:
    """Made anew whenever the ground changes, so its answers can be cached."""

    def __init__(self, chart: Chart, content: Content) -> None:
        self._chart, self._names = chart, content.terrain_names
        codes = chart.array()
        self._muffles = np.array([kind.muffles for kind in content.terrains], np.uint16)[codes]
        self._airtight = np.array([kind.airtight for kind in content.terrains], np.uint16)[codes]
        # Running totals of walls, to tell in four reads that a rectangle has none.
        walls = np.pad((self._muffles | self._airtight) > 0, ((0, 0), (1, 0), (1, 0)))
        self._totals = walls.cumsum(axis=1, dtype=np.int32).cumsum(axis=2).ravel().data
        self._row, self._layer = chart.width + 1, (chart.width + 1) * (chart.height + 1)
        self._in_the_way = lru_cache(MOST_CACHED)(self._trace)
        self._way_round = lru_cache(MOST_CACHED)(self._search)

    def barriers(self, start: Place, end: Place) -> Terms:
        """The risk that each kind of thing on the straight line adds to a sound."""
        return self._in_the_way(start, end, False) if self._any_near(start, end) else {}

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        """Metres by the shortest open path, if there is one within the limit."""
        return self._way_round(start, end, limit, False)

    def air_path(self, start: Place, end: Place, metres: int, limit: int) -> int | None:
        """The same for a smell, given the straight distance."""
        if start[2] != end[2]:
            return None
        if not self._any_near(start, end) or not self._in_the_way(start, end, True):
            return metres
        return self._way_round(start, end, limit, True)

    def none_within(self, place: Place, metres: int) -> bool:
        (x, y, layer), (width, height, _) = place, self._chart
        corner = (min(x + metres, width - 1), min(y + metres, height - 1), layer)
        return not self._any_near((max(x - metres, 0), max(y - metres, 0), layer), corner)

    def _any_near(self, start: tuple[int, int, int], end: tuple[int, int, int]) -> bool:
        (left, top, layer), (right, bottom, _) = start, end
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        totals, base = self._totals, layer * self._layer
        above, below = base + top * self._row, base + (bottom + 1) * self._row
        found: bool = (
            totals[below + right + 1] - totals[below + left]
            > totals[above + right + 1] - totals[above + left]
        )
        return found

    def _any_along(self, start: Place, end: Place, piece: int, pieces: int) -> bool:
        """Whether there are walls about one piece of a line. Most long lines pass clear of all."""
        (x, y, layer), across, down = start, end[0] - start[0], end[1] - start[1]
        left, right = sorted((across * piece, across * (piece + 1)))
        top, bottom = sorted((down * piece, down * (piece + 1)))
        width, height, _ = self._chart
        if not self._any_near(
            (max(x + left // pieces - 1, 0), max(y + top // pieces - 1, 0), layer),
            (min(x + right // pieces + 2, width - 1), min(y + bottom // pieces + 2, height - 1), 0),
        ):
            return False
        return (abs(across) + abs(down)) <= SHORT * pieces or any(
            self._any_along(start, end, 2 * piece + half, 2 * pieces) for half in (0, 1)
        )

    def _trace(self, start: Place, end: Place, air: bool) -> Terms:
        if not self._any_along(start, end, 0, 1):
            return {}
        chart, weights = self._chart, (self._airtight if air else self._muffles).ravel().data
        origin, course = chart.position(start), (end.x - start.x, end.y - start.y, chart.width)
        crossed, grazed = line(*course)
        found = [origin + offset for offset in crossed if weights[origin + offset]]
        grazes, sealed = (
            [
                min(origin + first, origin + second, key=weights.__getitem__)
                for first, second in pairs
                if weights[origin + first] and weights[origin + second]
            ]
            for pairs in (grazed, corners(*course))
        )
        found += grazes
        # A diagonal wall has no tile on the line, but it is a wall all the same.
        worst = max(sealed, key=weights.__getitem__, default=None)
        if worst is not None and weights[worst] > sum(weights[position] for position in found):
            found = [worst]
        terms: Terms = {}
        for position in found:
            name = spoken(self._names[chart.tiles[position]])
            terms[name] = terms.get(name, 0) + weights[position]
        return terms

    def _search(self, start: Place, end: Place, limit: int, air: bool) -> int | None:
        straight = distance(start, end)
        if straight > limit:
            return None
        middle = Place((start.x + end.x) // 2, (start.y + end.y) // 2)
        rows, columns = self._chart.window(middle, limit // 2 + 2)
        blocking = (self._airtight if air else self._muffles)[start.layer, rows, columns]
        costs = (blocking == 0).astype(np.uint8)
        for x, y, _ in (start, end):
            costs[y - rows.start, x - columns.start] = 1
        steps = route(costs, Place(columns.start, rows.start, start.layer), start, end)
        length = sum(
            DIAGONAL if first.x != second.x and first.y != second.y else STRAIGHT
            for first, second in pairwise([start, *steps])
        )
        metres = (length + STRAIGHT // 2) // STRAIGHT
        return max(metres, straight) if steps and metres <= limit else None
