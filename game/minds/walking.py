"""Getting from here to there, by the animal's own chart."""

from itertools import pairwise

import numpy as np

from game.animal.cost_map import path_costs, step_costs
from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.lines import walk
from game.basics.paths import route as quick_route
from game.minds.situation import Situation
from game.rules.movement import admits, can_step

MARGINS = (8, 28)
"""A narrow search comes first, since most ways round are short."""
BERTH = 7
"""Metres by which it tries to pass a hunter."""


def go_to(
    now: Situation, goal: Place, gait: str = "move", near: int = 0, digs: bool = False
) -> Action | None:
    """The next step. None once it is within `near`, or as near as it can get."""
    chart, here = now.view.chart, now.here
    x, y = min(max(goal.x, 0), chart.width - 1), min(max(goal.y, 0), chart.height - 1)
    goal = Place(x, y, goal.layer)
    if goal.layer == here.layer and distance(here, goal) <= near:
        return None
    navigation = now.navigation
    if here in navigation.route:
        del navigation.route[navigation.route.index(here) :]
    blocked = _blocked(now)
    state = now.states.walking
    if not _still_good(now, goal, blocked, digs):
        stuck = not navigation.route and navigation.goal == goal and state.stuck_at == here
        if stuck and not now.due(state.last_replanned, 6):
            return None
        navigation.route = (
            straight_way(now, goal, blocked) or _searched(now, goal, blocked, digs)
        )[::-1]
        navigation.goal = goal
    if not navigation.route:
        state.stuck_at = here
        return None
    return step_to(now, navigation.route[-1], gait)


def go_after(now: Situation, friend: Place, gait: str, near: int = 0) -> Action | None:
    """Like `go_to`; but into a tunnel that it does not know, by the likeliest hole and by feel."""
    step, route = go_to(now, friend, gait, near), now.navigation.route
    if not friend.layer or (now.here.layer and now.metres_to(friend) <= near):
        return step
    ends_above = not (route[0] if step and route else now.here).layer
    if not ends_above and now.view.chart.code(friend) != UNKNOWN:
        return step
    cost_map = now.cost_map(MARGINS[0], friend)
    costs = cost_map.costs(now.traits)
    if now.here.layer:
        costs[SURFACE] = 0
    untried = cost_map.frontier()
    untried[SURFACE], untried[BURROW] = False, untried[BURROW] & (costs[BURROW] > 0)
    metres = path_costs(cost_map.paths(costs, now.here)) + 2 * cost_map.metres_from(friend)
    way = cost_map.lowest(np.where(untried, metres, np.inf))
    return go_to(now, way, gait) if way else step


def keep_going(now: Situation, step: Action, tiles: int) -> Action:
    """The step, with a plan to take the next few of its route in the same way."""
    route = now.navigation.route[-1 : -tiles - 2 : -1]
    if step.verb == "move" and all(place.layer == now.here.layer for place in route):
        now.plan.actions = [Action("move", one.towards(other)) for one, other in pairwise(route)][
            ::-1
        ]
    return step


def follow_route(now: Situation, route: list[Place]) -> None:
    now.navigation.route, now.navigation.goal = route[::-1], route[-1] if route else None


def step_to(now: Situation, place: Place, gait: str) -> Action:
    fits = can_step(now.content, now.view.chart, now.traits, now.here, place)
    if place.layer != now.here.layer:
        return Action("enter" if fits else "burrow")
    if not fits:
        return Action("dig", now.here.towards(_in_the_way(now, place)))
    # Below, a burrower is as quick at a walk, and quieter; for others it is too dark to run.
    tired = gait == "run" and (place.layer or not now.can_run)
    return Action("move" if tired else gait, now.here.towards(place))


def _in_the_way(now: Situation, place: Place) -> Place:
    """The tile itself; or, if it is only the corner that is too tight, a tile beside that."""
    here = now.here
    tiles = (place, Place(here.x, place.y, here.layer), Place(place.x, here.y, here.layer))
    tight = [one for one in tiles if not admits(now.ground(one), one.layer, now.traits)]
    return min(tight, key=lambda one: now.ground(one).solid, default=place)


def _blocked(now: Situation) -> set[Place]:
    """The tiles close by on which it knows that someone stands, or has just been stopped."""
    here, underfoot = now.here, now.content.rules.chase.underfoot
    blocked = {
        here.flipped() if action.verb == "enter" else here.step(action.direction)
        for action in now.plan.refused
        if action.direction or action.verb == "enter"
    }
    if now.traits.flies or now.traits.size <= underfoot:
        return blocked
    for other in now.view.percepts:
        if other.at and other.source == "body" and distance(here, other.at) <= 2:
            kind = now.content.creature.get(other.kind or "")
            makes_way = other.familiar and (other.name != now.view.leader or other.at.layer)
            # Two that are both on their way would shove each other back for ever.
            makes_way = makes_way and other.doing not in ("walking", "running")
            makes_way = makes_way or (other.familiar and now.ground(other.at).mouth)
            if not makes_way and not (kind and (kind.flies or kind.size <= underfoot)):
                blocked.add(other.at)
    return blocked


def _still_good(now: Situation, goal: Place, blocked: set[Place], digs: bool) -> bool:
    route, old, here = now.navigation.route, now.navigation.goal, now.here
    if not route or not old or old.layer != goal.layer or distance(old, goal) > len(route) // 4:
        return False
    ahead = route[-1]
    next_to = ahead == here.flipped() or (ahead.layer == here.layer and distance(ahead, here) == 1)
    if not next_to or ahead in blocked:
        return False
    if digs and step_costs(now.content, now.traits, digs)[ahead.layer, now.view.chart.code(ahead)]:
        return not now.ground(ahead).solid and (ahead.x == here.x or ahead.y == here.y)
    return can_step(now.content, now.view.chart, now.traits, here, ahead)


def straight_way(now: Situation, goal: Place, blocked: set[Place]) -> list[Place]:
    """The straight line, if it is all easy going."""
    here, chart = now.here, now.view.chart
    if goal.layer != here.layer or (now.beliefs.threat and now.view.leader):
        return []
    easy = step_costs(now.content, now.traits)[here.layer].tolist()
    route = walk(here, goal)
    if not route or any(easy[chart.code(place)] != 1 or place in blocked for place in route):
        return []
    return route if can_step(now.content, chart, now.traits, here, route[0]) else []


def _searched(now: Situation, goal: Place, blocked: set[Place], digs: bool) -> list[Place]:
    for margin in MARGINS:
        cost_map = now.cost_map(margin, goal)
        costs = cost_map.costs(now.traits, digs)
        if threat := now.beliefs.threat:
            costs[threat.place.layer][cost_map.metres_from(threat.place) <= BERTH] *= np.uint8(2)
            # With a hunter about, it keeps to cover where that is not far out of its way.
            costs += (costs > 0) & ~cost_map.where(lambda ground: ground.concealment is not None)
        enterable = costs[cost_map.index(goal)] > 0
        cost_map.fill(costs, blocked - {goal}, 0)
        if enterable and goal.layer == now.here.layer:
            corner = cost_map.corner._replace(layer=goal.layer)
            if steps := quick_route(costs[goal.layer], corner, now.here, goal):
                return [] if steps[0] in blocked else steps
        paths = cost_map.paths(costs, now.here)
        route = paths.to(goal) if enterable else []
        if route or not enterable:
            break
    if not route and goal.layer != now.here.layer and now.here.flipped() in blocked:
        # Someone is in the only mouth. Any step now would just be taken back.
        return []
    if not route:
        # It goes as near as it can, and by preference on the same layer.
        other_layer = np.array([layer != goal.layer for layer in range(2)])[:, None, None]
        scores = cost_map.metres_from(goal) + 3 * other_layer + path_costs(paths) / 100
        route = paths.to(cost_map.lowest(scores) or now.here)
    return [] if route and route[0] in blocked else route
