"""Shortest paths on a cropped grid, for movement, sound and air."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.basics.directions import OFFSETS
from game.basics.grid import Place

STRAIGHT_COST, DIAGONAL_COST = 100, 141
"""The length of one step, in hundredths of a metre."""
UNREACHABLE = np.iinfo(np.int32).max
_DIAGONALS = [offset for offset in OFFSETS.values() if all(offset)]


class Paths:
    """The cheapest paths from one start. No diagonal step passes between two blocked tiles."""

    def __init__(
        self,
        costs: NDArray[np.uint8],
        corner: Place,
        start: Place,
        shafts: NDArray[np.bool_] | None = None,
    ) -> None:
        """Prepare a search. `costs` is `[layer, y, x]` from `corner`, with 0 for blocked.

        `shafts` marks the tiles on which a path may change layer.
        """
        self._corner, self.start = corner, start
        layers, height, width = costs.shape
        passable = np.zeros((layers, height + 2, width + 2), np.bool_)
        passable[:, 1:-1, 1:-1] = costs
        self.passable = passable[:, 1:-1, 1:-1]
        graph, self._graph_inputs = _cached_graph(costs.shape, shafts is not None)
        self._tables = tables = np.empty_like(self._graph_inputs)
        tables[0], tables[5:] = costs, False if shafts is None else shafts
        for table, (x, y) in enumerate(_DIAGONALS, 1):
            flank = passable[:, 1:-1, 1 + x : 1 + x + width]
            tables[table] = flank | passable[:, 1 + y : 1 + y + height, 1:-1]
        self._finder = tcod.path.Pathfinder(graph)
        self._finder.add_root(self._index(start))

    def lengths(self, until: Place | None = None) -> NDArray[np.int32]:
        """Return the cost of reaching each tile, or `UNREACHABLE`, by `[layer, y, x]`.

        A step costs its length in hundredths of a metre, times the cost of its tile. With
        `until`, the search stops there, and tiles that cost more may be given too high a cost.
        """
        self._graph_inputs[:] = self._tables
        self._finder.resolve(self._index(until) if until else None)
        return self._finder.distance

    def to(self, goal: Place) -> list[Place]:
        """Return the steps to the goal, without the start. Return none if it is unreachable."""
        x, y, layer = self._corner
        self._graph_inputs[:] = self._tables
        steps = self._finder.path_to(self._index(goal)).tolist()
        return [Place(x + dx, y + dy, layer + depth) for depth, dy, dx in steps[1:]]

    def _index(self, place: Place) -> tuple[int, int, int]:
        """Return the array index of a place."""
        return place.layer - self._corner.layer, place.y - self._corner.y, place.x - self._corner.x


@lru_cache(maxsize=32)
def _cached_graph(
    shape: tuple[int, ...], shafts: bool
) -> tuple[tcod.path.CustomGraph, NDArray[np.uint8]]:
    """Return a tcod graph for arrays of this shape, and the input arrays that it reads.

    A graph is slow to make, so it is shared. Each search copies its own data into the inputs.
    """
    graph, tables = tcod.path.CustomGraph(shape), np.zeros((5 + shafts, *shape), np.uint8)
    costs, *conditions = tables
    for x, y in OFFSETS.values():
        if x and y:
            graph.add_edge((0, y, x), DIAGONAL_COST, cost=costs, condition=conditions.pop(0))
        else:
            graph.add_edge((0, y, x), STRAIGHT_COST, cost=costs)
    for layer in (-1, 1) if shafts else ():
        graph.add_edge((layer, 0, 0), STRAIGHT_COST, cost=costs, condition=conditions[0])
    return graph, tables


def shortest_path(
    costs: NDArray[np.uint8], corner: Place, start: Place, goal: Place
) -> list[Place]:
    """Return the steps to a goal, as `Paths.to` does, for `[y, x]` costs on one layer.

    It uses A*, which is ten times as quick, unless that path passes between two blocked tiles.
    """
    left, top, layer = corner
    # A diagonal of 91/64 is exact in floating point, so ties fall alike on every machine.
    finder = tcod.path.AStar(costs, diagonal=91 / 64)
    here = (start.y - top, start.x - left)
    steps = finder.get_path(*here, goal.y - top, goal.x - left)
    for (y, x), (next_y, next_x) in pairwise([here, *steps]):
        if x != next_x and y != next_y and not costs[y, next_x] and not costs[next_y, x]:
            return Paths(costs[None], corner, start).to(goal)
    return [Place(left + x, top + y, layer) for y, x in steps]
