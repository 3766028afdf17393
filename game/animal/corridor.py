"""The way on through a region that is a chain of crossings, which its shape gives away."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap
from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import Place


def is_corridor(view: View) -> bool:
    """Return whether it is a region so long and narrow that the way out must be at its far end."""
    short, long = sorted((view.chart.width, view.chart.height))
    return bool(view.goal and view.goal.stage) and 2 * long >= 3 * short


def onward(view: View) -> str:
    """Return the direction from where the party came in, along the length of the map."""
    chart, home = view.chart, view.home
    room = {"e": chart.width - home.x, "w": home.x, "s": chart.height - home.y, "n": home.y}
    return max(room, key=room.__getitem__)


def metres_ahead(view: View, place: Place) -> int:
    """Return how much farther on a place is than the viewer. It is negative for one behind."""
    (across, down), here = OFFSETS[onward(view)], view.me.place
    return (place.x - here.x) * across + (place.y - here.y) * down


def metres_ahead_map(view: View, cost_map: LocalCostMap) -> NDArray[np.int64]:
    """Return, by `[y, x]`, how much farther on each tile is than the viewer."""
    (way_x, way_y), (_, y, x) = OFFSETS[onward(view)], cost_map.index(view.me.place)
    _, height, width = cost_map.codes.shape
    down, across = np.arange(-y, height - y), np.arange(-x, width - x)
    return np.asarray(np.add.outer(down * way_y, across * way_x), np.int64)


def metres_to_far_edge(view: View) -> int:
    chart, (x, y, _) = view.chart, view.me.place
    return {"e": chart.width - 1 - x, "w": x, "s": chart.height - 1 - y, "n": y}[onward(view)]


def metres_short_map(
    view: View, cost_map: LocalCostMap, metres: int, margin: int
) -> NDArray[np.int64]:
    """Return, by `[y, x]`, how far each tile falls short of being some metres farther on.

    Only a way out is open at the far edge, so making for what is unknown of that finds one.
    With none to find, a tile that is `margin` from that edge is far enough.
    """
    seeks_exit = has_way_out(view) and not view.exits
    wanted = min(metres, metres_to_far_edge(view) - (0 if seeks_exit else margin))
    return np.maximum(wanted - metres_ahead_map(view, cost_map), 0)


def has_way_out(view: View) -> bool:
    """Return whether the region is one that the party leaves, and not the last."""
    return bool(view.goal and view.goal.stage in ("follow", "leave"))
