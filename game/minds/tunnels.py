"""How a follower keeps with a leader that is underground, where a few steps can part them."""

import numpy as np

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.cost_map import LocalCostMap, path_costs
from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.paths import Paths
from game.minds.situation import Situation
from game.minds.walking import step_to

SEARCH_METRES = 14
MAX_TILES_KEPT = 200
NEAR_METRES, DETOUR_METRES = 3, 12
"""A mouth that is not this near to where the leader came up counts as this much farther off."""
QUEUE_TURNS = 3
"""It waits behind a friend once in this many turns, and otherwise squeezes past."""


def note_tunnel(situation: Situation) -> None:
    """Record the tiles that it has passed since it last came below."""
    passed, here = situation.states.following.tunnel, situation.here
    if here.layer == SURFACE:
        passed.clear()
    elif here not in passed[-1:]:
        passed[:] = [*passed[1 - MAX_TILES_KEPT :], here]


def follow_below(situation: Situation, leader: Member) -> Action | None:
    """Return a step through the tunnels towards the leader, or None if they do not lead to it.

    Where it has lost the leader, it goes on by tunnels that it has not come along.
    """
    cost_map, paths = _tunnel_paths(situation, leader.place)
    metres, passed = path_costs(paths), situation.states.following.tunnel
    is_lost = leader.turn < situation.turn - 1
    if is_lost and leader.place in passed:
        wanted = np.isfinite(metres)
        cost_map.fill(wanted, passed, False)
        scores = metres + cost_map.metres_from(_heard_at(situation, leader) or leader.place) / 10
    elif np.isfinite(metres[cost_map.index(leader.place)]):
        return _step_along(situation, paths.to(leader.place))
    else:
        wanted, scores = cost_map.frontier(), metres + 2 * cost_map.metres_from(leader.place)
        cost_map.fill(wanted, passed, False)
    target = cost_map.lowest(np.where(wanted, scores, np.inf))
    return _step_along(situation, paths.to(target)) if target else None


def come_up_near(situation: Situation, place: Place) -> Action | None:
    """Return a step through the tunnels, or up, by the mouth that is nearest to a place.

    While an unexplored tunnel leads nearer than any known mouth, it tries that first.
    """
    cost_map, paths = _tunnel_paths(situation, place)
    wanted = cost_map.frontier()
    cost_map.fill(wanted, situation.states.following.tunnel, False)
    extra = np.where(
        cost_map.mouths,
        DETOUR_METRES * (cost_map.metres_from(place) > NEAR_METRES),
        NEAR_METRES + 1,
    )
    scores = cost_map.metres_from(place) + extra + path_costs(paths) / 10
    target = cost_map.lowest(np.where(wanted | cost_map.mouths, scores, np.inf))
    if target != situation.here:
        return _step_along(situation, paths.to(target)) if target else None
    return WAIT if Action("enter") in situation.plan.refused else Action("enter")


def make_room(situation: Situation, leader: Member) -> Action | None:
    """Go on into the tunnel past a leader that has stopped under its mouth, to let the rest in."""
    if not situation.terrain_at(leader.place).mouth or leader.doing in MOVING_ACTIVITIES:
        return None
    others = _other_followers(situation)
    depth = situation.metres_to(leader.place)
    behind = sum(
        not other.place.layer or (other.place == leader.place and depth > 0) for other in others
    )
    if depth > behind and all(other.place != situation.here for other in others):
        return None
    cost_map, paths = _tunnel_paths(situation, leader.place, closed=leader.place)
    wanted = (cost_map.metres_from(leader.place) > depth) & ~cost_map.where(lambda tile: tile.mouth)
    cost_map.fill(wanted, (other.place for other in others), False)
    target = cost_map.lowest(np.where(wanted, path_costs(paths), np.inf))
    return _step_along(situation, paths.to(target)) if target else None


def _tunnel_paths(
    situation: Situation, other: Place, closed: Place | None = None
) -> tuple[LocalCostMap, Paths]:
    """Return the ways from here by the tunnels that it knows."""
    cost_map = situation.cost_map(SEARCH_METRES, other)
    costs = cost_map.costs(situation.traits)
    costs[SURFACE], costs[BURROW][cost_map.unknown()[BURROW]] = 0, 0
    if closed and closed != situation.here:
        costs[cost_map.index(closed)] = 0
    return cost_map, cost_map.paths(costs, situation.here)


def _step_along(situation: Situation, route: list[Place]) -> Action | None:
    if not route:
        return None
    step = step_to(situation, route[0], "move")
    return WAIT if step in situation.plan.refused or _must_queue(situation, route[0]) else step


def _must_queue(situation: Situation, place: Place) -> bool:
    is_taken = any(other.place == place for other in _other_followers(situation))
    return is_taken and situation.restart_if_due(
        situation.states.following.last_queued, QUEUE_TURNS
    )


def _other_followers(situation: Situation) -> list[Member]:
    """Return the other followers that are in touch, each where it is now felt or seen to be."""
    view = situation.view
    bodies = (each for each in view.percepts if each.source == "body" and each.by == view.me.name)
    now = {each.name: each.at for each in bodies if each.at}
    return [
        member._replace(place=now.get(member.name, member.place))
        for member in view.party
        if member.alive and member.order == "follow" and member.turn >= situation.turn - 1
        if member.name not in (view.me.name, view.leader)
    ]


def _heard_at(situation: Situation, leader: Member) -> Place | None:
    for sound in reversed(situation.view.sounds):
        if sound.name == leader.name:
            return sound.origin.away(sound.direction, sound.distance or 0)
    return None
