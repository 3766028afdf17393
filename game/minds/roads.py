"""Keeps a companion off roads, and out of the way of cars."""

import numpy as np

from game.animal.cost_map import path_costs
from game.animal.judging import MOVING, creature_in
from game.animal.percepts import Percept
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import SURFACE, Place
from game.minds.situation import Situation
from game.minds.walking import follow_route, go_to

_STEPS = ("move", "run", "creep", "jink")


def dodge_car(now: Situation) -> Action | None:
    """Runs for the nearest verge when it is on a road and a car is coming."""
    if not now.ground(now.here).road or now.condition.held or not _is_car_coming(now):
        return None
    return _step_off(now, "run")


def keep_off(now: Situation, action: Action | None, leader: Place | None) -> Action | None:
    """Changes an action that would leave it standing on a road, or take it in front of a car.

    `leader` is where the leader is, if the companion has to stay close to it.
    """
    ahead = _destination(now, action)
    if not now.ground(now.here).road:
        return WAIT if ahead and now.ground(ahead).road and _must_wait(now, leader) else action
    if ahead or not (step := _step_off(now, "move", leader)):
        return action
    if leader:
        now.states.following.left_road_near = leader
    return step


def _destination(now: Situation, action: Action | None) -> Place | None:
    if action and action.verb in _STEPS:
        return now.here.step(action.direction)
    return now.view.track.ahead if action and action.verb == "track" and now.view.track else None


def _must_wait(now: Situation, leader: Place | None) -> bool:
    if _is_car_coming(now):
        return True
    if not leader or now.metres_to(leader) > now.numbers.road_slack:
        return False
    # If it has already left the road to be near this spot, going back would only repeat that.
    return now.ground(leader).road or now.states.following.left_road_near == leader


def _step_off(now: Situation, gait: str, leader: Place | None = None) -> Action | None:
    """Returns a step to the nearest free tile off the road, preferring the leader's side."""
    cost_map = now.cost_map(now.numbers.road_slack)
    costs = cost_map.costs(now.traits)
    # Changing places with a friend would put the friend on the road.
    taken = [member.place for member in now.view.party if member.alive]
    taken += [percept.at for percept in now.view.percepts if percept.at and percept.doing]
    taken += [now.here.step(action.direction) for action in now.plan.refused]
    cost_map.fill(costs, set(taken) - {now.here}, 0)
    paths = cost_map.paths(costs, now.here)
    verge = cost_map.where(lambda ground: not ground.road)
    verge[1 - SURFACE] = False
    scores = np.where(verge, path_costs(paths), np.inf)
    if leader:
        gap = cost_map.metres_from(leader)
        scores += np.where(gap <= now.numbers.road_slack, 2 * gap, np.inf)
    if not (spot := cost_map.lowest(scores)):
        return None
    follow_route(now, paths.to(spot))
    return go_to(now, spot, gait)


def _is_car_coming(now: Situation) -> bool:
    seen = [percept for percept in now.view.percepts if percept.doing and _is_car(now, percept)]
    if seen:
        return any(_is_approaching(now, car) for car in seen)
    return any(sound.turn >= now.turn - 2 and _is_car(now, sound) for sound in now.view.sounds)


def _is_car(now: Situation, percept: Percept) -> bool:
    """Returns whether the percept is of something that crushes, and is near enough to matter."""
    kind = creature_in(percept, now.content)
    return bool(kind and kind.crushes and (percept.distance or 0) <= now.numbers.car_range)


def _is_approaching(now: Situation, car: Percept) -> bool:
    if not car.at or not car.facing or car.doing not in MOVING:
        return False
    return alignment(car.facing, now.here.x - car.at.x, now.here.y - car.at.y) >= 0
