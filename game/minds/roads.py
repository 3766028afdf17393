"""Keeps a companion off roads, and out of the way of cars."""

import numpy as np

from game.animal.classifying import MOVING_ACTIVITIES, creature_in
from game.animal.cost_map import path_costs
from game.animal.percepts import Percept
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import SURFACE, Place
from game.minds.situation import Situation
from game.minds.walking import go_to, set_route

_STEP_VERBS = ("move", "run", "creep", "jink")


def dodge_car(situation: Situation) -> Action | None:
    """Run for the nearest verge when it is on a road and a car is coming."""
    if (
        not situation.terrain_at(situation.here).road
        or situation.condition.held
        or not _is_car_coming(situation)
    ):
        return None
    return _step_off_road(situation, "run")


def keep_off_road(
    situation: Situation, action: Action | None, leader: Place | None
) -> Action | None:
    """Return the action, or a safer one if it would stop on a road or step in front of a car.

    `leader` is where the leader is, if the companion has to stay close to it. On leaving the road
    the companion records that place, so that it does not step straight back.
    """
    ahead = destination_of(situation, action)
    if action and ahead and situation.terrain_at(ahead).road:
        is_at_verge = not situation.terrain_at(situation.here).road
        if is_at_verge and _must_wait_at_verge(situation, leader):
            return WAIT
        hurries = action.verb == "move" and situation.can_run and _has_heard_traffic(situation)
        return action._replace(verb="run") if hurries else action
    if not situation.terrain_at(situation.here).road:
        return action
    if ahead or not (step := _step_off_road(situation, "move", leader)):
        return action
    if leader:
        situation.states.following.left_road_near = leader
    return step


def destination_of(situation: Situation, action: Action | None) -> Place | None:
    """Return the tile to which an action steps, or None if it is not a step."""
    if action and action.verb in _STEP_VERBS:
        return situation.here.step(action.direction)
    return (
        situation.view.track.ahead
        if action and action.verb == "track" and situation.view.track
        else None
    )


def _has_heard_traffic(situation: Situation) -> bool:
    creatures = situation.content.creature
    return any(each.kind and creatures[each.kind].crushes for each in situation.view.contacts)


def _must_wait_at_verge(situation: Situation, leader: Place | None) -> bool:
    """Return whether a car is coming, or following the leader would only leave it on the road."""
    if _is_car_coming(situation):
        return True
    if not leader or situation.metres_to(leader) > situation.tuning.road_slack:
        return False
    # If it has already left the road to be near this spot, going back would only repeat that.
    return situation.terrain_at(leader).road or situation.states.following.left_road_near == leader


def _step_off_road(situation: Situation, gait: str, leader: Place | None = None) -> Action | None:
    """Set a route to the nearest free tile off the road, and return its first step, or None.

    With a `leader`, only tiles near that place count, and nearer ones are preferred.
    """
    cost_map = situation.cost_map(situation.tuning.road_slack)
    costs = cost_map.costs(situation.traits)
    # Changing places with a friend would put the friend on the road.
    taken = [member.place for member in situation.view.party if member.alive]
    taken += [percept.at for percept in situation.view.percepts if percept.at and percept.doing]
    here = situation.here
    taken += [here.step(action.direction) for action in situation.plan.refused]
    cost_map.fill(costs, set(taken) - {here}, 0)
    paths = cost_map.paths(costs, here)
    verge = cost_map.where(lambda ground: not ground.road)
    verge[1 - SURFACE] = False
    scores = np.where(verge, path_costs(paths), np.inf)
    if leader:
        gap = cost_map.metres_from(leader)
        scores += np.where(gap <= situation.tuning.road_slack, 2 * gap, np.inf)
    if not (spot := cost_map.lowest(scores)):
        return None
    set_route(situation, paths.to(spot))
    return go_to(situation, spot, gait)


def _is_car_coming(situation: Situation) -> bool:
    """Return whether it sees a car approach or, seeing none, has just heard one."""
    seen = [
        percept
        for percept in situation.view.percepts
        if percept.doing and _is_nearby_car(situation, percept)
    ]
    if seen:
        return any(_is_approaching(situation, car) for car in seen)
    return any(
        sound.turn >= situation.turn - 2 and _is_nearby_car(situation, sound)
        for sound in situation.view.sounds
    )


def _is_nearby_car(situation: Situation, percept: Percept) -> bool:
    """Return whether the percept is of something that crushes, and is near enough to matter."""
    kind = creature_in(percept, situation.content)
    return bool(kind and kind.crushes and (percept.distance or 0) <= situation.tuning.car_range)


def _is_approaching(situation: Situation, car: Percept) -> bool:
    """Return whether a seen car is moving, and has not yet passed the companion."""
    if not car.at or not car.facing or car.doing not in MOVING_ACTIVITIES:
        return False
    return alignment(car.facing, situation.here.x - car.at.x, situation.here.y - car.at.y) >= 0
