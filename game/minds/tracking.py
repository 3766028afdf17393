"""Behaviours for following a scent trail, and for casting (circling) to find it again."""

from game.animal.classifying import is_prey
from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.directions import turned
from game.basics.grid import BURROW
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.movement import can_step

CAST_RADII_METRES = (2, 4, 6)
"""The circles that it makes round the place where it lost the trail."""
MAX_CAST_TURNS = 45


def track(situation: Situation) -> Action | None:
    """Take up the freshest trail of prey and follow it, or search for it when it is lost."""
    view = situation.view
    if not situation.is_hunting:
        return None
    trails = [
        percept
        for percept in view.percepts
        if percept.source == "trail" and _is_worth_following(situation, percept)
    ]
    if any(action.verb in ("track", "trail") for action in situation.plan.refused):
        return _abandon_trails(situation, trails)
    state = situation.states.tracking
    if view.track and trails:
        if view.track.ahead is None:
            goes_on = any((trail.made or 0) > view.track.made for trail in trails)
            return Action("track") if goes_on else _abandon_trails(situation, trails)
        ahead = view.track.ahead
        if ahead.layer == BURROW and not can_step(
            situation.content, view.chart, situation.traits, situation.here, ahead
        ):
            situation.beliefs.quarry = Belief(ahead, situation.turn - 2, 1, view.track.kind)
            return _abandon_trails(situation, trails)
        state.cast_corners = []
        # It goes at half pace until it knows which way the quarry went.
        slow = (
            not view.track.oriented
            and not situation.here.layer
            and situation.restart_if_due(state.last_checked_trail, 2)
        )
        return Action("sniff" if slow else "track")
    if not trails:
        return None
    if view.lost_trail:
        if situation.restart_if_due(state.last_lost_trail, 3 * MAX_CAST_TURNS):
            begin_casting(situation)
        elif not state.cast_corners:
            return (
                Action("search")
                if situation.restart_if_due(state.last_searched, 3 * MAX_CAST_TURNS)
                else _abandon_trails(situation, trails)
            )
        return None
    freshest = max(trails, key=lambda trail: trail.made or 0)
    return Action("trail", text=freshest.kind) if freshest.kind else Action("track")


def begin_casting(situation: Situation) -> None:
    """Plan widening circles round its place, and a return to it."""
    facing, way = situation.view.me.facing, situation.random_below(2, "circle") * 2 - 1
    corners = [
        situation.here.away(turned(facing, way * (ring + 2 * quarter)), metres)
        for ring, metres in enumerate(CAST_RADII_METRES)
        for quarter in range(4)
    ]
    state = situation.states.tracking
    state.cast_corners = [situation.here, *reversed(corners)]
    situation.restart(state.began_casting)


def cast_about(situation: Situation) -> Action | None:
    """Walk the circles that `begin_casting` planned."""
    state = situation.states.tracking
    corners = state.cast_corners
    if corners and (not situation.is_hunting or situation.here.layer == BURROW):
        corners.clear()
    if situation.turns_since(state.began_casting) > MAX_CAST_TURNS:
        del corners[1:]
    while corners:
        if step := go_to(situation, corners[-1], near=int(len(corners) > 1)):
            return step
        corners.pop()
    return None


def _is_worth_following(situation: Situation, trail: Percept) -> bool:
    """Return whether it smells this trail itself, and the trail is fresh and may be of prey."""
    view = situation.view
    if trail.made is None or trail.familiar or trail.by != view.me.name:
        return False
    if trail.kind and not is_prey(trail, situation.traits, situation.content):
        return False
    state = situation.states.tracking
    if view.track and view.track.kind == trail.kind:
        return situation.turns_since(state.last_left_trail) > 1
    age = (situation.turn - trail.made) * situation.content.rules.time.turn_seconds // 60
    return age <= situation.traits.trail_minutes and trail.made > state.ignores_trails_up_to


def _abandon_trails(situation: Situation, trails: list[Percept]) -> Action | None:
    """Ignore these trails and older ones from now on, and cast about for another."""
    state = situation.states.tracking
    state.ignores_trails_up_to = max(
        [state.ignores_trails_up_to, *(trail.made or 0 for trail in trails)]
    )
    if (
        situation.turns_since(state.last_left_trail) > MAX_CAST_TURNS
        and not situation.beliefs.quarry
    ):
        begin_casting(situation)
    situation.restart(state.last_left_trail)
    return cast_about(situation)
