"""The behaviour of waiting at a hole that prey has gone down, for a hunter that cannot follow."""

from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.minds.casting import searching_gait
from game.minds.hunt_progress import give_up_hunt
from game.minds.mind import Belief
from game.minds.search_patterns import nearest_first
from game.minds.situation import Situation
from game.minds.tracking import trails_worth_following
from game.minds.walking import go_to
from game.minds.wariness import is_wary, remember
from game.rules.movement import can_enter

SAME_HOLE_METRES = 3
"""Prey that is believed to be underground went down a hole within this distance of that place."""
OTHER_HOLE_METRES = 20
"""A wary hunter checks the holes within this distance."""
PAUSE_TURNS = 3
"""How long it then waits at each."""


def watch_hole(situation: Situation) -> Action | None:
    """Wait beside the hole until its patience runs out. If it is wary, go from hole to hole."""
    state, quarry = situation.states.hole_watching, situation.beliefs.quarry
    if quarry and (hole := _hole_to_watch(situation, quarry)):
        _begin_watching(situation, hole)
    if not state.holes:
        return None
    if situation.beliefs.quarry or not situation.is_hunting or _smells_a_way_out(situation):
        state.holes = []
        return None
    if situation.turns_since(state.began) > _watching_turns(situation):
        if situation.traits.relentless:
            situation.avoid(state.holes[0], situation.tuning.sulk_turns)
        state.holes = []
        give_up_hunt(situation)
        return None
    if len(state.holes) > 1 and situation.turns_since(state.last_walked) > PAUSE_TURNS:
        state.visits += 1
        situation.restart(state.last_walked)
    hole = state.holes[state.visits % len(state.holes)]
    if step := go_to(situation, hole, searching_gait(situation, state.visits > 0), near=1):
        situation.restart(state.last_walked)
        return step
    return _wait_beside(situation, hole)


def _watching_turns(situation: Situation) -> int:
    """Return how long it stays. A relentless hunter would rather get on, and lies up afterwards."""
    tuning = situation.tuning
    if situation.traits.relentless:
        return tuning.relentless_turns
    return tuning.hole_turns * min(len(situation.states.hole_watching.holes), 2)


def _wait_beside(situation: Situation, hole: Place) -> Action:
    """Face the hole from a tile next to it, which leaves its prey room to come out."""
    if situation.here == hole:
        steps = (go_to(situation, place) for place in hole.around())
        return next(filter(None, steps), WAIT)
    way = situation.here.towards(hole)
    return WAIT if way == situation.view.me.facing else Action("face", way)


def _hole_to_watch(situation: Situation, quarry: Belief) -> Place | None:
    """Return the hole that its quarry has gone down, unless it can go in or dig the quarry out."""
    if quarry.place.layer != BURROW or situation.here.layer != SURFACE:
        return None
    just_sensed = situation.turn - quarry.turn <= 1
    digging = situation.plan.behaviour == "dig"
    if situation.traits.dig_depth and (just_sensed or digging):
        return None
    for place in quarry.place.around(SAME_HOLE_METRES):
        if (ground := situation.terrain_at(place)).mouth:
            return None if can_enter(ground, BURROW, situation.traits) else place.flipped()
    return None


def _begin_watching(situation: Situation, hole: Place) -> None:
    """Drop its quarry and its search, and plan the holes to visit."""
    state, tracking = situation.states.hole_watching, situation.states.tracking
    situation.beliefs.quarry, tracking.cast_corners = None, []
    if state.holes[:1] == [hole] or (situation.traits.relentless and situation.is_avoiding(hole)):
        return
    others = []
    if is_wary(situation, "holes"):
        others = [
            place
            for place in hole.around(OTHER_HOLE_METRES)
            if situation.terrain_at(place).mouth and distance(place, hole) > SAME_HOLE_METRES + 1
        ]
    remember(situation, "holes")
    state.holes, state.visits = [hole, *nearest_first(situation, hole, others)], 0
    situation.restart(state.last_walked)
    situation.restart(state.began)


def _smells_a_way_out(situation: Situation) -> bool:
    """Return whether it smells a trail worth following, away from the hole that it watches."""
    hole = situation.states.hole_watching.holes[0]
    return (
        situation.metres_to(hole) > SAME_HOLE_METRES
        and any(
            situation.terrain_at(place).mouth for place in situation.here.around(SAME_HOLE_METRES)
        )
        and bool(trails_worth_following(situation))
    )
