"""What keeps an animal to one place: a round that it walks, and a limit that it stays within."""

from game.basics.actions import WAIT, Action, parse_action
from game.basics.grid import Place, distance
from game.content.creatures import PatrolStop
from game.minds.situation import Situation
from game.minds.walking import go_to

_STEP_VERBS = ("move", "run", "creep", "jink", "leap")


def patrol(situation: Situation) -> Action:
    """Walk to the stop of its round that is due, and do what it does there.

    The clock alone says which stop is due, so the routine can be learnt, and resumes after a hunt.
    """
    stop, place, turns_left = _due_stop(situation)
    if step := go_to(situation, place):
        return step
    action = parse_action(stop.action)
    if action in situation.plan.refused:
        return WAIT
    # A cry is made once on arriving, and not in every turn.
    if action.verb == "call":
        situation.repeat(WAIT, turns_left)
        return action
    return situation.repeat(action, turns_left)


def drive_round(situation: Situation) -> Action:
    """Run straight at the stop of its round that is due, and wait there."""
    _, place, turns_left = _due_stop(situation)
    direction = situation.here.towards(place)
    return Action("run", direction) if direction else situation.repeat(WAIT, turns_left)


def _due_stop(situation: Situation) -> tuple[PatrolStop, Place, int]:
    """Return the stop that is due, its place, and the turns that it has left after this one."""
    stops, home = situation.traits.patrol, situation.view.home
    turns_left = situation.turn % sum(stop.turns for stop in stops)
    for stop in stops:
        if (turns_left := turns_left - stop.turns) < 0:
            break
    place = Place(home.x + stop.offset[0], home.y + stop.offset[1], home.layer)
    return stop, place, -turns_left - 1


def within_limit(situation: Situation, action: Action) -> Action:
    """Return the action, or if it would step beyond `keeps_within`, one that faces that way."""
    view, here = situation.view, situation.here
    if action.verb in _STEP_VERBS:
        place = here.step(action.direction)
    elif action.verb == "track" and view.track and view.track.ahead:
        place = view.track.ahead
    else:
        return action
    limit = max(situation.traits.keeps_within or 0, distance(here, view.home))
    if distance(place, view.home) <= limit or not (direction := here.towards(place)):
        return action
    situation.plan.actions = []
    return Action("face", direction)
