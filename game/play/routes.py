"""Ways across the ground that the party knows, for travelling and exploring."""

from collections.abc import Set

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.judging import is_threat
from game.animal.view import View
from game.basics.grid import Place, beside, distance
from game.content.catalogue import Content
from game.play.threats import strike_tiles
from game.rules.movement import can_step

MARGINS = (10, 1000)
"""A narrow search comes first, since most ways round are short."""
BERTH = 4
"""Metres by which a route tries to pass a known hunter."""
WORTH_A_LOOK = 3
"""Unknown tiles round a spot above ground. Fewer are likely a tree's shadow, and come last."""


def ending_tiles(view: View, destination: Place | None = None) -> set[Place]:
    """Return the known tiles that end the map, except those of the exit or goal being sought."""
    chosen = {way.to for way in view.exits if way.at == destination}
    exits = {way.at for way in view.exits if way.to not in chosen}
    goal = view.goal
    # A journey's goal has a stage, and its tile is only the mouth of the warren.
    if not goal or not goal.at or goal.stage:
        return exits
    tiles = {goal.at}
    if goal.area:
        x, y, layer = goal.area.corner
        offsets = np.argwhere(goal.area.array()).tolist()
        tiles |= {Place(x + across, y + down, layer) for down, across in offsets}
    return exits if destination in tiles else exits | tiles


def route_to(view: View, content: Content, goal: Place, closed: Set[Place]) -> list[Place]:
    """The steps after this one; none if no way is known. Unknown ground is taken to be open."""
    if not view.chart.holds(goal) or goal == view.me.place:
        return []
    for margin in MARGINS:
        cost_map = LocalCostMap(view, content, margin, goal)
        costs = _costs(view, content, cost_map, closed)
        if not costs[cost_map.index(goal)]:
            return []
        if route := cost_map.paths(costs, view.me.place).to(goal):
            return route
    return []


def route_near(
    view: View, content: Content, goal: Place, dangers: Set[Place] = frozenset()
) -> list[Place]:
    """Return the way to the goal, or if it cannot be stood on, to the nearest side of it.

    It never ends the map elsewhere. It keeps out of hunters' reach, and off `dangers`, if it can.
    """
    here, endings = view.me.place, ending_tiles(view, goal)
    dangers = dangers | strike_tiles(view, content, view.percepts).keys()
    sides = sorted(list(goal.around())[1:], key=lambda side: distance(here, side))
    arrived = distance(here, goal) <= 1 and here.layer == goal.layer
    for place in (goal,) if arrived else (goal, *sides[:3]):
        route = route_to(view, content, place, endings | (dangers - {place}))
        if route := route or (route_to(view, content, place, endings) if dangers else []):
            return route
    return []


def route_to_the_unknown(
    view: View, content: Content, tried: set[Place], closed: Set[Place]
) -> list[Place]:
    """To the nearest known tile on this layer that has unknown ground beside it."""
    here = view.me.place
    for margin, least in (*((margin, WORTH_A_LOOK) for margin in MARGINS), (MARGINS[-1], 1)):
        cost_map = LocalCostMap(view, content, margin)
        costs = _costs(view, content, cost_map, closed) * ~cost_map.unknown()
        costs[1 - here.layer] = 0
        paths = cost_map.paths(costs, here)
        scores = np.where(cost_map.frontier(least), path_costs(paths), np.inf)
        cost_map.fill(scores, (here, *tried), np.inf)
        if target := cost_map.lowest(scores):
            return paths.to(target)
    return []


def track_steps(view: View, content: Content) -> list[Place]:
    """Return the tiles that `track` may step on next. It may first have to join the trail."""
    here, ahead = view.me.place, view.track.ahead if view.track else None
    if not ahead or ahead == here.flipped():
        return [ahead] if ahead else []
    steps = [
        place
        for place in list(here.around())[1:]
        if beside(place, ahead) and can_step(content, view.chart, view.me.traits, here, place)
    ]
    return [ahead] if ahead in steps else steps or [here.step(here.towards(ahead))]


def _costs(
    view: View, content: Content, cost_map: LocalCostMap, closed: Set[Place]
) -> NDArray[np.uint8]:
    costs, ours = cost_map.costs(view.me.traits), {member.name for member in view.party}
    for one in view.percepts:
        if one.source != "body" or not one.at or one.name in ours or not cost_map.contains(one.at):
            continue
        kind = content.creature.get(one.kind or "")
        if is_threat(one, view.me.traits, content):
            layer = costs[one.at.layer]
            layer[(cost_map.metres_from(one.at) <= BERTH) & (layer > 0)] = 60
        if not kind or (kind.size > content.rules.chase.underfoot and not kind.flies):
            costs[cost_map.index(one.at)] = 0
    cost_map.fill(costs, closed - {view.me.place}, 0)
    return costs
