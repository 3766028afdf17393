"""How a follower goes down and comes up by the same holes as its leader."""

import numpy as np

from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.minds.situation import Situation
from game.minds.tunnels import come_up_near
from game.minds.walking import go_to
from game.rules.movement import can_enter

TOGETHER_METRES = 2
"""This near to the leader, and on its layer, it has no more holes to go through."""
MAX_HOLE_METRES = 25
"""It does not go farther than this for a hole of the leader's."""


def follow_through_holes(situation: Situation, leader: Member, gait: str) -> Action | None:
    """Return a step towards or through the next hole that the leader took, if any is left."""
    holes, here = _holes_to_take(situation, leader), situation.here
    if not holes:
        return None
    if here.layer == BURROW:
        step = come_up_near(situation, holes[0])
    else:
        step = _go_down(situation, holes[0], gait)
    if not step:
        holes.clear()
    return step


def next_hole_down(situation: Situation, leader: Member) -> Place | None:
    """Return the hole by which the leader went below, if it has yet to take that itself."""
    holes = _holes_to_take(situation, leader)
    return holes[0] if holes and situation.here.layer == SURFACE else None


def _holes_to_take(situation: Situation, leader: Member) -> list[Place]:
    """Note any change of the leader's layer, and drop the holes that it no longer needs."""
    state, here = situation.states.following, situation.here
    holes, before = state.holes, state.leader_known_at or here
    state.leader_known_at = leader.place
    if before.layer != leader.place.layer:
        hole = _hole_between(situation, before, leader.place)
        if holes and distance(holes[-1], hole) <= TOGETHER_METRES:
            # The leader has only looked in, or out.
            holes.pop()
        else:
            holes.append(hole)
    if holes and holes[0].layer != here.layer:
        del holes[0]
    is_with_leader = (
        leader.turn >= situation.turn - 1
        and leader.place.layer == here.layer
        and distance(here, leader.place) <= TOGETHER_METRES
    )
    if is_with_leader or (holes and distance(here, holes[0]) > MAX_HOLE_METRES):
        holes.clear()
    return holes


def _hole_between(situation: Situation, before: Place, after: Place) -> Place:
    """Return the likeliest place, on the old layer, at which the leader changed layer."""
    if after.layer == SURFACE or situation.terrain_at(after.flipped()).mouth:
        return after.flipped()
    cost_map = situation.cost_map(MAX_HOLE_METRES)
    scores = np.where(
        cost_map.mouths, cost_map.metres_from(before) + cost_map.metres_from(after), np.inf
    )
    return cost_map.lowest(scores[None]) or before


def _go_down(situation: Situation, hole: Place, gait: str) -> Action | None:
    ground = situation.terrain_at(hole)
    if ground.mouth and not can_enter(ground, BURROW, situation.traits):
        return None
    if situation.here != hole:
        # Those in front may be crowding round it.
        is_queueing = situation.metres_to(hole) <= TOGETHER_METRES and ground.mouth
        return go_to(situation, hole, gait) or (WAIT if is_queueing else None)
    if not ground.mouth:
        return None
    return WAIT if Action("enter") in situation.plan.refused else Action("enter")
