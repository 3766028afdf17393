"""Chooses where to look for the scout's next mark, which can be read only from the next tile."""

from collections.abc import Set

import numpy as np

from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import SURFACE, Place
from game.basics.masks import dilate_layers
from game.content.catalogue import Content
from game.play.routes import leader_step_costs

USUAL_METRES, MAX_METRES = 24, 32
"""How far on the next mark usually is at most, and how far on it is searched for."""
MAX_SPREAD = 0.45
"""How far it searches to either side of a mark's line, for each metre along it."""
SIDEWAYS_COST, BEYOND_COST = 6, 3
"""The steps that it would take to avoid a metre off the line, or a metre beyond the usual."""
MARGIN_METRES = 14


def route_to_search(
    view: View, content: Content, mark: Percept, visited: Set[Place], closed: Set[Place]
) -> list[Place]:
    """Return the steps to the best tile to search next, or none if all have been searched.

    It goes along the mark's line first, and then back and forth on either side of it.
    """
    start, way = mark.at or mark.origin, str(mark.fact("direction"))
    if way not in OFFSETS:
        return []
    far_end = start.away(way, MAX_METRES)
    far_end = Place(
        min(max(far_end.x, 0), view.chart.width - 1), min(max(far_end.y, 0), view.chart.height - 1)
    )
    behind = max(abs(start.x - view.me.place.x), abs(start.y - view.me.place.y))
    cost_map = LocalCostMap(view, content, max(MARGIN_METRES, min(behind, MAX_METRES)), far_end)
    _, height, width = cost_map.codes.shape
    down = np.arange(height)[:, None] + cost_map.corner.y - start.y
    across = np.arange(width) + cost_map.corner.x - start.x
    dx, dy = np.array(OFFSETS[way]) / np.sqrt(sum(map(abs, OFFSETS[way])))
    along, sideways = across * dx + down * dy, np.abs(across * dy - down * dx)
    scores = np.full(cost_map.codes.shape, np.inf)
    # Rounded, so that ties fall alike on every machine.
    unlikely = np.round(SIDEWAYS_COST * sideways + BEYOND_COST * (along - USUAL_METRES).clip(0), 2)
    in_cone = (along > 0) & (along <= MAX_METRES) & (sideways <= MAX_SPREAD * along)
    scores[SURFACE] = np.where(in_cone, unlikely, np.inf)
    if start.layer != SURFACE:
        scores[start.layer] = scores[SURFACE]
    searched = np.zeros(cost_map.codes.shape, np.bool_)
    cost_map.fill(searched, visited, True)
    scores[dilate_layers(searched, 1)] = np.inf
    paths = cost_map.paths(leader_step_costs(view, content, cost_map, closed), view.me.place)
    target = cost_map.lowest(scores + path_costs(paths))
    return paths.to(target) if target else []
