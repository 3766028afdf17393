"""Routes over the party's chart, for the player's travelling and exploring."""

from collections.abc import Set

import numpy as np
from numpy.typing import NDArray

from game.animal.classifying import is_threat
from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.view import View
from game.basics.grid import SURFACE, Place, beside, distance
from game.content.catalogue import Content
from game.play.threats import strike_tiles
from game.rules.movement import can_step

SEARCH_MARGINS = (10, 1000)
"""Metres round the start and the goal. The narrow search comes first: most detours are short."""
HUNTER_CLEARANCE_METRES = 4
"""The distance at which a route tries to pass a known hunter."""
OVERHEAD_CLEARANCE_METRES = 10
"""The same for one that is above a leader in a burrow, and so is only heard or remembered."""
NEAR_HUNTER_COST = 60
MIN_UNKNOWN_TILES = 3
"""A surface tile with fewer unknown ones round it is probably by a tree, and is explored last."""


def map_ending_tiles(view: View, destination: Place | None = None) -> set[Place]:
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
    # The goal may be only an objective's area, which does not end the map if the leader is in it
    # already, or if there is more to do.
    to_do = [entry for entry in view.objectives if entry.state == "open" and not entry.optional]
    is_harmless = view.me.place in tiles or len(to_do) > 1
    return exits if destination in tiles or is_harmless else exits | tiles


def route_to(view: View, content: Content, goal: Place, closed: Set[Place]) -> list[Place]:
    """Return the steps to a goal that avoid the `closed` tiles, or none if there is no route.

    Unexplored ground is assumed to be open.
    """
    if not view.chart.holds(goal) or goal == view.me.place:
        return []
    for margin in SEARCH_MARGINS:
        cost_map = LocalCostMap(view, content, margin, goal)
        costs = leader_step_costs(view, content, cost_map, closed)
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
    here, endings = view.me.place, map_ending_tiles(view, goal)
    dangers = dangers | strike_tiles(view, content, view.percepts).keys()
    sides = sorted(list(goal.around())[1:], key=lambda side: distance(here, side))
    arrived = distance(here, goal) <= 1 and here.layer == goal.layer
    for place in (goal,) if arrived else (goal, *sides[:3]):
        route = route_to(view, content, place, endings | (dangers - {place}))
        if route := route or (route_to(view, content, place, endings) if dangers else []):
            return route
    return []


def route_to_frontier(
    view: View, content: Content, visited: set[Place], closed: Set[Place]
) -> list[Place]:
    """Return the steps to the nearest known tile on this layer that borders unexplored ground."""
    here = view.me.place
    for margin, min_unknown in (
        *((margin, MIN_UNKNOWN_TILES) for margin in SEARCH_MARGINS),
        (SEARCH_MARGINS[-1], 1),
    ):
        cost_map = LocalCostMap(view, content, margin)
        costs = leader_step_costs(view, content, cost_map, closed) * ~cost_map.unknown()
        costs[1 - here.layer] = 0
        paths = cost_map.paths(costs, here)
        scores = np.where(cost_map.frontier(min_unknown), path_costs(paths), np.inf)
        cost_map.fill(scores, (here, *visited), np.inf)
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


def leader_step_costs(
    view: View, content: Content, cost_map: LocalCostMap, closed: Set[Place]
) -> NDArray[np.uint8]:
    """Return the leader's step costs, high near hunters and 0 on occupied or `closed` tiles.

    The terrain costs are those of the minds. Hunters are treated differently on purpose: a mind
    prefers cover for a long way round its one threat, whereas the player chose the destination, and
    expects a direct route that only keeps clear of every hunter in view.
    """
    costs, party_names = cost_map.costs(view.me.traits), {member.name for member in view.party}
    for contact in view.contacts if view.me.place.layer != SURFACE else ():
        if contact.threat and contact.at and contact.at.layer == SURFACE:
            near = cost_map.metres_from(contact.at) <= OVERHEAD_CLEARANCE_METRES
            costs[SURFACE][near & (costs[SURFACE] > 0)] = NEAR_HUNTER_COST
    for percept in view.percepts:
        if (
            percept.source != "body"
            or not percept.at
            or percept.name in party_names
            or not cost_map.contains(percept.at)
        ):
            continue
        kind = content.creature.get(percept.kind or "")
        if is_threat(percept, view.me.traits, content):
            layer = costs[percept.at.layer]
            near = cost_map.metres_from(percept.at) <= HUNTER_CLEARANCE_METRES
            layer[near & (layer > 0)] = NEAR_HUNTER_COST
        if not kind or (kind.size > content.rules.chase.underfoot and not kind.flies):
            costs[cost_map.index(percept.at)] = 0
    cost_map.fill(costs, closed - {view.me.place}, 0)
    return costs
