"""The cost of crossing the ground that an animal knows, for minds and for the player's routes."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.animal.view import View
from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.masks import Scalar, dilate_layers
from game.basics.paths import UNREACHABLE, Paths
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.rules.movement import can_enter, is_snagged

DIGGING_COST, WATER_OR_ROAD_COST = 8, 3
"""A step on open ground costs 1."""
_step_cost_cache: dict[tuple[object, ...], tuple[Content, NDArray[np.uint8]]] = {}


def step_costs(content: Content, creature: Creature, digs: bool = False) -> NDArray[np.uint8]:
    """Return the cost of a step by `[layer, terrain code]`, with 0 where the creature cannot go."""
    key = (id(content), creature.size, creature.flies, creature.opens_doors, digs)
    if key not in _step_cost_cache:
        if len(_step_cost_cache) > 256:
            _step_cost_cache.clear()
        table = [
            [_step_cost(content, creature, ground, layer, digs) for ground in content.terrains]
            for layer in (SURFACE, BURROW)
        ]
        table[BURROW][UNKNOWN] = 0
        # Holding the content keeps its id from being used again.
        _step_cost_cache[key] = content, np.array(table, np.uint8)
    return _step_cost_cache[key][1]


class LocalCostMap:
    """A rectangle cut from a view's chart, with array queries for choosing places and routes.

    It covers the animal and one other place, with a margin in metres. Arrays are indexed by
    `[layer, y, x]` from `corner`, unless a method says otherwise.
    """

    def __init__(
        self, view: View, content: Content, margin: int, other: Place | None = None
    ) -> None:
        chart, here, other = view.chart, view.me.place, other or view.me.place
        top, left = max(min(here.y, other.y) - margin, 0), max(min(here.x, other.x) - margin, 0)
        bottom, right = max(here.y, other.y) + margin + 1, max(here.x, other.x) + margin + 1
        self._chart, self._content, self.corner = chart, content, Place(left, top)
        codes = chart.array()[:, top:bottom, left:right]
        self._tiles = bytearray(codes.tobytes())
        self.codes: NDArray[np.uint8] = np.ndarray(codes.shape, np.uint8, self._tiles)
        above, below = self._look_up(content.mouths, np.bool_)
        self.mouths: NDArray[np.bool_] = above
        if above.tobytes() != below.tobytes():
            # To see a mouth from above is to know that there is one below.
            self.mouths = above | below
            np.copyto(self.codes, np.maximum(*codes), where=self.mouths & (codes == UNKNOWN))

    def _look_up(self, table: bytes, dtype: type[Scalar]) -> NDArray[Scalar]:
        """Return each tile's entry in a table by terrain code, sooner than numpy's `take` would."""
        return np.ndarray(self.codes.shape, dtype, self._tiles.translate(table.ljust(256)))

    def where(self, test: Callable[[Terrain], object]) -> NDArray[np.bool_]:
        """Return the explored tiles whose terrain passes the test."""
        passes = [bool(test(ground)) for ground in self._content.terrains]
        passes[UNKNOWN] = False
        return self._look_up(bytes(passes), np.bool_)

    def unknown(self) -> NDArray[np.bool_]:
        """Return the unexplored tiles."""
        unknown: NDArray[np.bool_] = self.codes == UNKNOWN
        return unknown

    def frontier(self, min_unknown: int = 1) -> NDArray[np.bool_]:
        """Return the tiles that are unexplored or next to an unexplored tile.

        A surface tile counts only if at least `min_unknown` of the nine round it are unexplored.
        """
        unknown = self.unknown()
        frontier = dilate_layers(unknown, 1)
        if min_unknown > 1:
            padded, (height, width) = np.pad(unknown[SURFACE], 1), unknown[SURFACE].shape
            shifted = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
            frontier[SURFACE] = np.sum(shifted, axis=0) >= min_unknown
        return frontier

    def costs(self, creature: Creature, digs: bool = False) -> NDArray[np.uint8]:
        """Return the cost for a creature to step on each tile, with 0 where it cannot."""
        table = step_costs(self._content, creature, digs)
        costs = self._look_up(table[SURFACE].tobytes(), np.uint8)
        costs[BURROW] = self._look_up(table[BURROW].tobytes(), np.uint8)[BURROW]
        return costs

    def paths(self, costs: NDArray[np.uint8], start: Place) -> Paths:
        """Return the cheapest paths from `start`, which may change layer at burrow mouths."""
        return Paths(costs, self.corner, start, self.mouths if self.mouths.any() else None)

    def contains(self, place: Place) -> bool:
        _, height, width = self.codes.shape
        return 0 <= place.x - self.corner.x < width and 0 <= place.y - self.corner.y < height

    def index(self, place: Place) -> tuple[int, int, int]:
        """Return the array index of a place."""
        return place.layer, place.y - self.corner.y, place.x - self.corner.x

    def lowest(self, scores: NDArray[np.floating]) -> Place | None:
        """Return the place with the lowest score, or None if all the scores are infinite."""
        layer, y, x = map(int, np.unravel_index(scores.argmin(), scores.shape))
        found = np.isfinite(scores[layer, y, x])
        return Place(self.corner.x + x, self.corner.y + y, layer) if found else None

    def cheapest(self, paths: Paths, extra: NDArray[np.float64]) -> Place | None:
        """Return the place for which the cost of the path, plus `extra`, is lowest."""
        # No place beats one with the least extra unless it is nearer, so the search can stop there.
        least = extra == extra.min()
        metres = self.metres_from(paths.start)
        until = self.lowest(np.where(least & paths.passable, metres, np.inf))
        return self.lowest(path_costs(paths, until) + extra)

    def metres_from(self, place: Place) -> NDArray[np.float64]:
        """Return each tile's straight-line distance from a place, by `[y, x]`."""
        _, height, width = self.codes.shape
        left, top = self.corner.x - place.x, self.corner.y - place.y
        metres: NDArray[np.float64] = np.add.outer(_squares(top, height), _squares(left, width))
        return np.sqrt(metres, out=metres)

    def metres_from_edge(self) -> NDArray[np.int64]:
        """Return each tile's distance from the edge of the whole map, by `[y, x]`."""
        (_, height, width), chart = self.codes.shape, self._chart
        down, across = np.arange(height)[:, None] + self.corner.y, np.arange(width) + self.corner.x
        return np.minimum(
            np.minimum(down, chart.height - 1 - down), np.minimum(across, chart.width - 1 - across)
        )

    def fill(self, array: NDArray[np.generic], places: Iterable[Place], value: float) -> None:
        """Set an array to a value at each of the places that is inside this map."""
        for place in places:
            if self.contains(place):
                array[self.index(place)] = value


@lru_cache(maxsize=512)
def _squares(first: int, count: int) -> NDArray[np.float64]:
    return np.arange(first, first + count, dtype=np.float64) ** 2


def borders_unknown(chart: Chart, place: Place) -> bool:
    """Return whether a tile is on the frontier: unexplored, or next to an unexplored tile."""
    return any(chart.holds(tile) and chart.code(tile) == UNKNOWN for tile in place.around())


def path_costs(paths: Paths, until: Place | None = None) -> NDArray[np.float64]:
    """Return the cost of reaching each tile, in metres of open ground, or infinity if it cannot."""
    lengths = paths.lengths(until)
    return np.where(lengths == UNREACHABLE, np.inf, lengths / 100)


def _step_cost(
    content: Content, creature: Creature, ground: Terrain, layer: int, digs: bool
) -> int:
    if not can_enter(ground, layer, creature):
        wider = content.terrain[ground.dug] if ground.dug and ground.hardness else None
        return (
            DIGGING_COST
            if digs and wider and not ground.solid and can_enter(wider, layer, creature)
            else 0
        )
    if ground.snare_run and not creature.flies:
        return 2
    if is_snagged(ground, creature):
        small = creature.size <= content.rules.sight.small
        return 2 if small else min(2 * content.rules.chase.snag_turns, 50)
    return WATER_OR_ROAD_COST if (ground.water or ground.road) and not creature.flies else 1
