"""Working out a trail, and casting about when it is lost."""

from game.animal.judging import is_prey
from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.directions import turned
from game.basics.grid import BURROW
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.movement import can_step

RINGS = (2, 4, 6)
"""Metres from where the line was lost."""
CAST_TURNS = 45


def track(now: Situation) -> Action | None:
    view = now.view
    if not now.is_hunting:
        return None
    trails = [one for one in view.percepts if one.source == "trail" and _is_worth(now, one)]
    if any(action.verb in ("track", "trail") for action in now.plan.refused):
        return _leave_trail(now, trails)
    state = now.states.tracking
    if view.track and trails:
        if view.track.ahead is None:
            goes_on = any((trail.made or 0) > view.track.made for trail in trails)
            return Action("track") if goes_on else _leave_trail(now, trails)
        ahead = view.track.ahead
        if ahead.layer == BURROW and not can_step(
            now.content, view.chart, now.traits, now.here, ahead
        ):
            now.beliefs.quarry = Belief(ahead, now.turn - 2, 1, view.track.kind)
            return _leave_trail(now, trails)
        state.cast_corners = []
        # It goes at half pace until it knows which way the quarry went.
        slow = (
            not view.track.oriented and not now.here.layer and now.due(state.last_checked_trail, 2)
        )
        return Action("sniff" if slow else "track")
    if not trails:
        return None
    if view.lost_trail:
        if now.due(state.last_lost_trail, 3 * CAST_TURNS):
            begin_casting(now)
        elif not state.cast_corners:
            return (
                Action("search")
                if now.due(state.last_searched, 3 * CAST_TURNS)
                else _leave_trail(now, trails)
            )
        return None
    freshest = max(trails, key=lambda trail: trail.made or 0)
    return Action("trail", text=freshest.kind) if freshest.kind else Action("track")


def begin_casting(now: Situation) -> None:
    """Plans widening circles round this spot, and back to it."""
    facing, way = now.view.me.facing, now.whim(2, "circle") * 2 - 1
    corners = [
        now.here.away(turned(facing, way * (ring + 2 * quarter)), metres)
        for ring, metres in enumerate(RINGS)
        for quarter in range(4)
    ]
    state = now.states.tracking
    state.cast_corners = [now.here, *reversed(corners)]
    now.did(state.began_casting)


def cast_about(now: Situation) -> Action | None:
    state = now.states.tracking
    circling = state.cast_corners
    if circling and (not now.is_hunting or now.here.layer == BURROW):
        circling.clear()
    if now.since(state.began_casting) > CAST_TURNS:
        del circling[1:]
    while circling:
        if step := go_to(now, circling[-1], near=int(len(circling) > 1)):
            return step
        circling.pop()
    return None


def _is_worth(now: Situation, trail: Percept) -> bool:
    if trail.made is None or trail.familiar or trail.by != now.view.me.name:
        return False
    if trail.kind and not is_prey(trail, now.traits, now.content):
        return False
    state = now.states.tracking
    if now.view.track and now.view.track.kind == trail.kind:
        return now.since(state.last_left_trail) > 1
    age = (now.turn - trail.made) * now.content.rules.time.turn_seconds // 60
    return age <= now.traits.trail_minutes and trail.made > state.ignores_trails_up_to


def _leave_trail(now: Situation, trails: list[Percept]) -> Action | None:
    state = now.states.tracking
    state.ignores_trails_up_to = max(
        [state.ignores_trails_up_to, *(trail.made or 0 for trail in trails)]
    )
    if now.since(state.last_left_trail) > CAST_TURNS and not now.beliefs.quarry:
        begin_casting(now)
    now.did(state.last_left_trail)
    return cast_about(now)
