"""Finds the way on for `follow`, when the party has passed the scout's next mark without it."""

from collections.abc import Set

import numpy as np

from game.animal.corridor import metres_ahead_map, metres_short_map
from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.view import View
from game.basics.grid import BURROW, SURFACE, Place
from game.content.catalogue import Content
from game.play.routes import leader_step_costs, route_to_frontier

AHEAD_METRES, MARGIN_METRES = 16, 30
END_METRES = 5
"""With no way out to look for, its targets keep this far from the far edge."""
BACK_METRES = 2
"""A tunnel that is no farther back than this still counts as leading on."""


def route_onward(
    view: View, content: Content, visited: set[Place], closed: Set[Place]
) -> list[Place]:
    """Return the steps to the nearest ground that is well on, or at the far end to new ground."""
    cost_map = LocalCostMap(view, content, MARGIN_METRES)
    shortfall = metres_short_map(view, cost_map, AHEAD_METRES, END_METRES)
    if not shortfall[cost_map.index(view.me.place)[1:]]:
        return route_to_frontier(view, content, visited, closed)
    paths = cost_map.paths(leader_step_costs(view, content, cost_map, closed), view.me.place)
    scores = np.full(cost_map.codes.shape, np.inf)
    scores[SURFACE] = np.where(shortfall, np.inf, 0)
    target = cost_map.lowest(scores + path_costs(paths))
    return paths.to(target) if target else []


def route_along_tunnel(
    view: View, content: Content, visited: Set[Place], closed: Set[Place]
) -> list[Place]:
    """Return the steps to the nearest unexplored end of the tunnel that does not lead back."""
    cost_map, here = LocalCostMap(view, content, MARGIN_METRES), view.me.place
    costs = leader_step_costs(view, content, cost_map, closed) * ~cost_map.unknown()
    costs[SURFACE] = 0
    paths = cost_map.paths(costs, here)
    leads_on = cost_map.frontier()[BURROW] & (metres_ahead_map(view, cost_map) >= -BACK_METRES)
    scores = np.where(leads_on, path_costs(paths), np.inf)
    cost_map.fill(scores, (here, *visited), np.inf)
    target = cost_map.lowest(scores)
    return paths.to(target) if target else []
