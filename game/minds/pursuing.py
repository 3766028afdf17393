"""What a relentless hunter does when it has neither quarry nor trail."""

from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE
from game.minds.casting import begin_casting, cast_about, searching_gait
from game.minds.situation import Situation
from game.minds.walking import go_to

LIE_UP_PLAN_TURNS = 4
ARRIVED_METRES = 2


def lie_up(situation: Situation) -> Action | None:
    """Stay where it is until it is ready to hunt again, after a kill or a failed hunt."""
    if not situation.traits.hunts or situation.is_hunting:
        return None
    return situation.repeat(WAIT, LIE_UP_PLAN_TURNS)


def pursue(situation: Situation) -> Action | None:
    """Go to and fro between its home and the last trail that it had, and cast about at each.

    A journey makes a way out its home, so it tends to cross its prey's trail again.
    """
    if not situation.is_hunting:
        return None
    state, home = situation.states.roaming, situation.view.home
    if situation.turns_since(situation.states.tracking.last_followed) <= 1:
        state.destination = None
    gait = searching_gait(situation, hurries=not situation.traits.tireless)
    if step := go_to(situation, state.destination or home, gait, near=ARRIVED_METRES):
        return step
    last_trail = situation.states.tracking.followed[-1:]
    turns_back = last_trail and situation.metres_to(home) <= situation.traits.home_range
    state.destination = last_trail[0]._replace(layer=SURFACE) if turns_back else None
    begin_casting(situation)
    return cast_about(situation)
