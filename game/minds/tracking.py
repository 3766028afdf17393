"""The behaviour of following a scent trail, and of taking it up again after a setback."""

from game.animal.classifying import is_prey
from game.animal.percepts import Percept
from game.animal.view import Track
from game.basics.actions import Action
from game.basics.grid import BURROW, Place, distance
from game.minds.behaviour_state import NEVER
from game.minds.casting import (
    MAX_CAST_TURNS,
    begin_casting,
    cast_about,
    cast_at_dead_end,
    cast_for_lost_trail,
    is_fouled,
)
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.rules.movement import can_step

REMEMBERED_TILES = 30
"""How much of the trail behind it a hunter keeps in mind."""
RECOVERY_TURNS = 3 * MAX_CAST_TURNS
"""How long after it began to cast it is still trying to recover the same trail."""
CHANGED_TRAIL_TURNS, CHANGED_TRAIL_TILES = 16, 8
"""For how long it mistrusts a new trail, and how far back that must lead to be a dead end."""
SPOILT_METRES = 3
"""It does not try a trail again this near to where it lost it."""


def track(situation: Situation) -> Action | None:
    """Take up the freshest trail of prey and follow it, or start to search when it is lost."""
    view, state = situation.view, situation.states.tracking
    if not situation.is_hunting:
        return None
    trails = trails_worth_following(situation)
    if any(action.verb in ("track", "trail") for action in situation.plan.refused):
        return _abandon_trails(situation, trails)
    if view.track and trails:
        return _follow(situation, view.track, trails)
    if view.lost_trail and situation.turn - state.last_followed.turn == 1:
        state.last_followed.turn = NEVER
        _ignore(situation, trails)
        cast_for_lost_trail(situation)
        return cast_about(situation)
    if not trails:
        return None
    if view.lost_trail:
        return Action("search")
    situation.restart(state.last_followed)
    freshest = max(trails, key=lambda trail: trail.made or 0)
    return Action("trail", text=freshest.kind) if freshest.kind else Action("track")


def is_busy_with_trail(situation: Situation) -> bool:
    """Return whether it is too intent on a trail to go and see about something unidentified.

    While it casts, it ignores only what a flock would explain.
    """
    state, lead = situation.states.tracking, situation.beliefs.unidentified
    if situation.view.track or situation.turns_since(state.last_followed) <= 1:
        return True
    return bool(state.cast_corners and lead and is_fouled(situation, lead.place, lead.doubt))


def trails_worth_following(situation: Situation) -> list[Percept]:
    """Return the trails that it smells itself, and that are fresh and may be of prey."""
    return [
        percept
        for percept in situation.view.percepts
        if percept.source == "trail" and _is_worth_following(situation, percept)
    ]


def _follow(situation: Situation, followed: Track, trails: list[Percept]) -> Action | None:
    """Go on along the trail that it has taken up, or react to its end."""
    state, here, ahead = situation.states.tracking, situation.here, followed.ahead
    if here not in state.followed[-1:]:
        # A path that it joined afresh has nothing to do with the last one.
        joined = state.followed and distance(state.followed[-1], here) <= 1
        state.followed = [*state.followed[1 - REMEMBERED_TILES :], here] if joined else [here]
    goes_on = any((trail.made or 0) > followed.made for trail in trails)
    if ahead is None and goes_on:
        situation.restart(state.last_changed_trail)
    if _leads_back(situation, followed) if ahead else not goes_on:
        if situation.beliefs.quarry or here.layer == BURROW:
            return _abandon_trails(situation, trails)
        _ignore(situation, trails)
        cast_at_dead_end(situation)
        return cast_about(situation)
    if (
        ahead
        and ahead.layer == BURROW
        and not can_step(situation.content, situation.view.chart, situation.traits, here, ahead)
    ):
        situation.beliefs.quarry = Belief(ahead, situation.turn - 2, 1, followed.kind)
        return _abandon_trails(situation, trails) or Action("sniff")
    corners, state.cast_corners = state.cast_corners, []
    situation.restart(state.last_followed)
    if corners and not followed.oriented:
        # A trail that it has found by casting most likely leads away from where it was lost.
        return Action("track", corners[0].towards(here))
    # It goes at half pace until it knows which way the quarry went.
    slow = (
        not followed.oriented
        and not here.layer
        and situation.restart_if_due(state.last_checked_trail, 2)
    )
    return Action("sniff" if slow else "track")


def _leads_back(situation: Situation, followed: Track) -> bool:
    """Return whether the trail that it changed to, where another ended, only goes back again."""
    state = situation.states.tracking
    return (
        followed.oriented
        and situation.turns_since(state.last_changed_trail) <= CHANGED_TRAIL_TURNS
        and _is_along(situation, followed.ahead, state.followed[:-CHANGED_TRAIL_TILES])
    )


def _is_along(situation: Situation, place: Place | None, path: list[Place]) -> bool:
    """Return whether a nose that went along a path has passed over a place."""
    reach = situation.content.rules.trail.find_metres
    return place is not None and any(distance(place, tile) <= reach for tile in path)


def _is_worth_following(situation: Situation, trail: Percept) -> bool:
    view, state = situation.view, situation.states.tracking
    if trail.made is None or not trail.at or trail.familiar or trail.by != view.me.name:
        return False
    if trail.kind and not is_prey(trail, situation.traits, situation.content):
        return False
    if view.track and view.track.kind == trail.kind:
        return situation.turns_since(state.last_left_trail) > 1
    recovering = situation.turns_since(state.began_casting) <= RECOVERY_TURNS
    turns = situation.turn - trail.made - RECOVERY_TURNS * recovering
    too_old = (
        turns * situation.content.rules.time.turn_seconds // 60 > situation.traits.trail_minutes
    )
    if (
        too_old
        or trail.made <= state.ignores_trails_up_to
        or trail.at.layer != situation.here.layer
    ):
        return False
    # Prey that came back over its own trail left no line that the hunter has not been along.
    if trail.made <= state.began_casting.turn and _is_along(situation, trail.at, state.followed):
        return False
    if state.cast_corners and view.lost_trail:
        spoilt = situation.terrain_at(trail.at).water or is_fouled(situation, trail.at)
        return not spoilt and distance(trail.at, state.cast_corners[0]) > SPOILT_METRES
    return not situation.terrain_at(trail.at).water


def _ignore(situation: Situation, trails: list[Percept]) -> None:
    """Ignore these trails and older ones from now on."""
    state = situation.states.tracking
    state.ignores_trails_up_to = max(
        [state.ignores_trails_up_to, *(trail.made or 0 for trail in trails)]
    )
    situation.restart(state.last_left_trail)


def _abandon_trails(situation: Situation, trails: list[Percept]) -> Action | None:
    """Ignore these trails, and cast about for another unless it has lately done so."""
    if (
        situation.turns_since(situation.states.tracking.last_left_trail) > MAX_CAST_TURNS
        and not situation.beliefs.quarry
    ):
        begin_casting(situation)
    _ignore(situation, trails)
    return cast_about(situation)
