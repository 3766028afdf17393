"""Finds and follows routes over the animal's own chart."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs, step_costs
from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.lines import line_tiles
from game.basics.paths import shortest_path
from game.minds import fence_gaps
from game.minds.situation import Situation
from game.rules.movement import can_enter, can_step

SEARCH_MARGINS = (8, 28)
"""Metres round the start and the goal. The narrow search comes first: most detours are short."""
THREAT_CLEARANCE_METRES = 7
"""The distance at which it tries to pass a hunter."""
BERTH_COST = 16
"""What a tile beside a hunter adds to a companion's route."""
PLACED_METRES = 4
"""The most doubt with which a hunter counts as placed."""
QUEUE_COST = 8
"""A party member waits for another to clear a gap, if the way round is this many steps longer."""


def go_to(
    situation: Situation, goal: Place, gait: str = "move", near: int = 0, digs: bool = False
) -> Action | None:
    """Return the next step towards a goal, planning a new route when one is needed.

    Return None once it is within `near` metres, or as near as it can get.
    """
    chart, here = situation.view.chart, situation.here
    x, y = min(max(goal.x, 0), chart.width - 1), min(max(goal.y, 0), chart.height - 1)
    goal = Place(x, y, goal.layer)
    if goal.layer == here.layer and distance(here, goal) <= near:
        return None
    navigation = situation.navigation
    if here in navigation.route:
        del navigation.route[navigation.route.index(here) :]
    blocked = _blocked_tiles(situation)
    state = situation.states.walking
    if not _is_route_usable(situation, goal, blocked, digs):
        stuck = not navigation.route and navigation.goal == goal and state.stuck_at == here
        if stuck and not situation.restart_if_due(state.last_replanned, 6):
            return None
        navigation.route = (
            straight_route(situation, goal, blocked)
            or _search_route(situation, goal, blocked, digs)
        )[::-1]
        navigation.goal = goal
    if not navigation.route or _leads_back_to_hunter(situation, goal):
        state.stuck_at = here
        return None
    ahead = navigation.route[-1]
    if fence_gaps.is_shunned_gap(situation, ahead):
        if leap := fence_gaps.leap_gap(situation, ahead):
            return leap
        if not situation.is_avoiding(ahead):
            # The route counted on a leap, so there may now be a better one.
            situation.avoid(ahead, fence_gaps.NO_LEAP_TURNS)
            return go_to(situation, goal, gait, near, digs)
    return step_to(situation, ahead, gait)


def go_to_friend(situation: Situation, friend: Place, gait: str, near: int = 0) -> Action | None:
    """Return the next step towards a friend, who may be in a tunnel that is not on the chart.

    In that case it takes the likeliest hole, and explores from there.
    """
    step, route = go_to(situation, friend, gait, near), situation.navigation.route
    here = situation.here
    if not friend.layer or (here.layer and situation.metres_to(friend) <= near):
        return step
    ends_above = not (route[0] if step and route else here).layer
    if not ends_above and situation.view.chart.code(friend) != UNKNOWN:
        return step
    cost_map = situation.cost_map(SEARCH_MARGINS[0], friend)
    costs = cost_map.costs(situation.traits)
    if here.layer:
        costs[SURFACE] = 0
    untried = cost_map.frontier()
    untried[SURFACE], untried[BURROW] = False, untried[BURROW] & (costs[BURROW] > 0)
    metres = path_costs(cost_map.paths(costs, here)) + 2 * cost_map.metres_from(friend)
    target = cost_map.lowest(np.where(untried, metres, np.inf))
    return go_to(situation, target, gait) if target else step


def with_wide_berth(
    situation: Situation, cost_map: LocalCostMap, costs: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    """Return the costs, which for a companion rise steeply towards each hunter that is placed."""
    berth = situation.content.rules.party.berth_metres
    for place in _hunters_to_avoid(situation):
        extra = BERTH_COST * np.clip(1 - cost_map.metres_from(place) / max(berth, 1), 0, 1)
        layer = costs[place.layer]
        layer[:] = np.where(layer > 0, np.minimum(layer + extra, 200), 0)
    return costs


def _hunters_to_avoid(situation: Situation) -> list[Place]:
    """Return where a companion places the hunters on foot. A rescuer avoids none."""
    view, creatures = situation.view, situation.content.creature
    if view.leader in (None, view.me.name) or not view.contacts:
        return []
    if any(member.alive and member.condition.held for member in view.party):
        return []
    return [
        contact.at
        for contact in view.contacts
        if contact.threat and contact.at and contact.doubt <= PLACED_METRES
        if not (creatures[contact.kind or ""].flies or creatures[contact.kind or ""].crushes)
    ]


def queue_steps(situation: Situation, step: Action, tiles: int) -> Action:
    """Return the step, and if it is a walk, queue up to `tiles` more steps of the route."""
    route = situation.navigation.route[-1 : -tiles - 2 : -1]
    if step.verb == "move" and all(place.layer == situation.here.layer for place in route):
        situation.plan.actions = [
            Action("move", start.towards(end)) for start, end in pairwise(route)
        ][::-1]
    return step


def set_route(situation: Situation, route: list[Place]) -> None:
    """Make a route, given first step first, the one that `go_to` follows."""
    situation.navigation.route, situation.navigation.goal = (
        route[::-1],
        route[-1] if route else None,
    )


def step_to(situation: Situation, place: Place, gait: str) -> Action:
    """Return the action that takes it to a neighbouring tile, digging if it does not fit.

    A run becomes a walk underground, or when the animal cannot run.
    """
    here = situation.here
    fits = can_step(situation.content, situation.view.chart, situation.traits, here, place)
    if place.layer != here.layer:
        return Action("enter" if fits else "burrow")
    if not fits:
        return Action("dig", here.towards(_tile_to_dig(situation, place)))
    # Below, a burrower is as quick at a walk, and quieter; for others it is too dark to run.
    tired = gait == "run" and (place.layer or not situation.can_run)
    return Action("move" if tired else gait, here.towards(place))


def _leads_back_to_hunter(situation: Situation, goal: Place) -> bool:
    """Return whether a wild animal's route passes a hunter that has turned it back twice."""
    state = situation.states.fleeing
    lair = state.fled_from
    if not lair or situation.view.leader or goal == state.safety or not situation.is_avoiding(lair):
        return False
    limit = min(situation.traits.flight_range + 1, situation.metres_to(lair))
    return any(
        place.layer == lair.layer and distance(place, lair) < limit
        for place in situation.navigation.route
    )


def _tile_to_dig(situation: Situation, place: Place) -> Place:
    """Return the tile itself or, if only the corner is too tight, a tile beside that corner."""
    here = situation.here
    tiles = (place, Place(here.x, place.y, here.layer), Place(place.x, here.y, here.layer))
    tight = [
        tile
        for tile in tiles
        if not can_enter(situation.terrain_at(tile), tile.layer, situation.traits)
    ]
    return min(tight, key=lambda tile: situation.terrain_at(tile).solid, default=place)


def _blocked_tiles(situation: Situation) -> set[Place]:
    """Return the nearby tiles that it knows are occupied, or has just been refused a step to."""
    here, underfoot = situation.here, situation.content.rules.chase.underfoot
    blocked = {
        here.flipped() if action.verb == "enter" else here.step(action.direction)
        for action in situation.plan.refused
        if action.direction or action.verb == "enter"
    }
    if situation.traits.flies or situation.traits.size <= underfoot:
        return blocked
    for other in situation.view.percepts:
        if other.at and other.source == "body" and distance(here, other.at) <= 2:
            kind = situation.content.creature.get(other.kind or "")
            makes_way = other.familiar and (other.name != situation.view.leader or other.at.layer)
            # Two that are both on their way would shove each other back for ever.
            makes_way = makes_way and other.doing not in ("walking", "running")
            makes_way = makes_way or (other.familiar and situation.terrain_at(other.at).mouth)
            if not makes_way and not (kind and (kind.flies or kind.size <= underfoot)):
                blocked.add(other.at)
    return blocked


def _party_tiles(situation: Situation) -> set[Place]:
    """Return the tiles above ground on which it knows, or last saw, the members of its party."""
    members = [member for member in situation.view.party if member.alive]
    names = {member.name for member in members}
    seen = [each.at for each in situation.view.percepts if each.at and each.name in names]
    return {place for place in (*seen, *(each.place for each in members)) if not place.layer}


def _is_route_usable(situation: Situation, goal: Place, blocked: set[Place], digs: bool) -> bool:
    """Return whether the current route still ends near the goal, and its next step is open."""
    route, old, here = situation.navigation.route, situation.navigation.goal, situation.here
    if not route or not old or old.layer != goal.layer or distance(old, goal) > len(route) // 4:
        return False
    if _is_route_threatened(situation):
        return False
    ahead = route[-1]
    next_to = ahead == here.flipped() or (ahead.layer == here.layer and distance(ahead, here) == 1)
    if not next_to or ahead in blocked:
        return False
    if fence_gaps.is_shunned_gap(situation, ahead):
        return False
    if (
        digs
        and step_costs(situation.content, situation.traits, digs)[
            ahead.layer, situation.view.chart.code(ahead)
        ]
    ):
        return not situation.terrain_at(ahead).solid and (ahead.x == here.x or ahead.y == here.y)
    return can_step(situation.content, situation.view.chart, situation.traits, here, ahead)


def _is_route_threatened(situation: Situation) -> bool:
    """Return, every few turns, whether a companion's route now passes close to a hunter."""
    near = situation.content.rules.party.berth_metres // 2
    return any(
        step.layer == hunter.layer and distance(step, hunter) <= near
        for hunter in _hunters_to_avoid(situation)
        for step in situation.navigation.route
    ) and situation.restart_if_due(situation.states.walking.last_replanned, 2)


def straight_route(situation: Situation, goal: Place, blocked: set[Place]) -> list[Place]:
    """Return the straight line to the goal if it is all open ground, and otherwise no steps.

    A party member that knows of a threat gets no steps, so that its route keeps to cover.
    """
    here, chart = situation.here, situation.view.chart
    if goal.layer != here.layer or (situation.beliefs.threat and situation.view.leader):
        return []
    if _hunters_to_avoid(situation):
        return []
    easy = step_costs(situation.content, situation.traits)[here.layer].tolist()
    route = line_tiles(here, goal)
    if not route or any(easy[chart.code(place)] != 1 or place in blocked for place in route):
        return []
    return route if can_step(situation.content, chart, situation.traits, here, route[0]) else []


def _search_route(
    situation: Situation, goal: Place, blocked: set[Place], digs: bool
) -> list[Place]:
    """Return the cheapest route to the goal, or to the nearest tile that it can reach."""
    here = situation.here
    for margin in SEARCH_MARGINS:
        cost_map = situation.cost_map(margin, goal)
        costs = cost_map.costs(situation.traits, digs)
        if threat := situation.beliefs.threat:
            near_threat = cost_map.metres_from(threat.place) <= THREAT_CLEARANCE_METRES
            costs[threat.place.layer][near_threat] *= np.uint8(2)
            # With a hunter about, it keeps to cover where that is not far out of its way.
            costs += (costs > 0) & ~cost_map.where(lambda ground: ground.concealment is not None)
        costs = with_wide_berth(situation, cost_map, costs)
        for gap in fence_gaps.shunned_gaps(situation):
            cost_map.fill(costs, (gap,), fence_gaps.gap_cost(situation, gap))
        enterable = costs[cost_map.index(goal)] > 0
        cost_map.fill(costs, blocked - {goal}, 0)
        if blocked:
            cost_map.fill(costs, (blocked & _party_tiles(situation)) - {goal}, QUEUE_COST)
        if enterable and goal.layer == here.layer:
            corner = cost_map.corner._replace(layer=goal.layer)
            if steps := shortest_path(costs[goal.layer], corner, here, goal):
                return [] if steps[0] in blocked else steps
        paths = cost_map.paths(costs, here)
        route = paths.to(goal) if enterable else []
        if route or not enterable:
            break
    if not route and goal.layer != here.layer and here.flipped() in blocked:
        # Someone is in the only mouth. Any step now would just be taken back.
        return []
    if not route:
        # It goes as near as it can, and by preference on the same layer.
        other_layer = np.array([layer != goal.layer for layer in range(2)])[:, None, None]
        scores = cost_map.metres_from(goal) + 3 * other_layer + path_costs(paths) / 100
        route = paths.to(cost_map.lowest(scores) or here)
    return [] if route and route[0] in blocked else route
