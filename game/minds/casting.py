"""Casting: the search for a trail that has ended or been lost, in a way that suits the place."""

from game.animal.classifying import creature_in
from game.basics.actions import Action
from game.basics.grid import BURROW, Place, distance
from game.minds import search_patterns
from game.minds.behaviour_state import NEVER
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.minds.wariness import Trick, is_wary, remember
from game.rules.trails import tramples

MAX_CAST_TURNS = 45
"""A wary hunter goes on for twice as long."""
MAX_DETOUR_METRES = 6
"""It skips a waypoint that is this much farther to walk to than it looks, as behind a hedge."""
BANK_METRES, WARY_BANK_METRES = 12, 28
"""How far up and down a stream it searches."""
FLOCK_METRES = 12
"""Grazers within this distance are one flock."""
FLOCK_CLEARANCE_METRES = 3
"""How far outside a flock it searches."""


def begin_casting(
    situation: Situation, waypoints: list[Place] | None = None, hurries: bool = False
) -> None:
    """Plan a search by these waypoints, or else in circles, and a return to its place."""
    state = situation.states.tracking
    state.cast_corners = [situation.here, *(waypoints or search_patterns.circles(situation))[::-1]]
    state.hurries = hurries
    situation.restart(state.began_casting)


def cast_about(situation: Situation) -> Action | None:
    """Go by the waypoints that `begin_casting` planned."""
    state = situation.states.tracking
    corners = state.cast_corners
    if corners and (not situation.is_hunting or situation.here.layer == BURROW):
        corners.clear()
    turns = situation.turns_since(state.began_casting)
    if situation.traits.relentless and turns > situation.tuning.relentless_turns:
        # It would rather make for the way out, and has no place to go back to.
        corners.clear()
    if turns > MAX_CAST_TURNS * (1 + state.hurries):
        del corners[1:]
    while corners:
        gait = searching_gait(situation, state.hurries and len(corners) > 1)
        step = go_to(situation, corners[-1], gait, near=int(len(corners) > 1))
        detour = len(situation.navigation.route) - situation.metres_to(corners[-1])
        if step and (detour <= MAX_DETOUR_METRES or len(corners) == 1):
            return step
        corners.pop()
    return None


def searching_gait(situation: Situation, hurries: bool) -> str:
    """Return the verb for a step of a search. It keeps a third of its stamina for the chase."""
    traits = situation.traits
    fresh = traits.tireless or situation.condition.stamina > traits.stamina // 3
    return "run" if hurries and fresh else "move"


def cast_at_dead_end(situation: Situation) -> None:
    """Plan circles round the end of a trail. A wary hunter runs them, and tries the way back."""
    if _is_in_water(situation):
        cast_for_lost_trail(situation)
        return
    wary = _meet(situation, "double_back")
    if wary:
        # It will now take up a line that runs back over the one that it came by.
        state = situation.states.tracking
        state.followed, state.last_changed_trail.turn = [], NEVER
    begin_casting(situation, hurries=wary)


def cast_for_lost_trail(situation: Situation) -> None:
    """Plan a search of the banks if it is in water, round a flock if it is in one, or in circles.

    A wary hunter runs, and goes farther along the banks, or right round the flock.
    """
    if _is_in_water(situation):
        wary = _meet(situation, "water")
        metres = WARY_BANK_METRES if wary else BANK_METRES
        begin_casting(situation, search_patterns.banks(situation, metres), wary)
    elif is_fouled(situation, situation.here):
        wary = _meet(situation, "flock")
        centre, radius = _flock_extent(situation)
        metres = radius + FLOCK_CLEARANCE_METRES
        begin_casting(
            situation, search_patterns.arc(situation, centre, metres, 4 if wary else 1), wary
        )
    else:
        begin_casting(situation)


def is_fouled(situation: Situation, place: Place, doubt: int = 0) -> bool:
    """Return whether it perceives a large grazer, or the trail of one, close to a place."""
    reach = situation.content.rules.trail.find_metres + doubt
    return any(distance(place, other) <= reach for other in _signs_of_grazers(situation))


def _meet(situation: Situation, trick: Trick) -> bool:
    """Remember a setback, and return whether it was already wary of that kind."""
    state = situation.states.tracking
    if state.hurries and situation.turns_since(state.began_casting) <= MAX_CAST_TURNS:
        # It is still working out the last one.
        return True
    wary = is_wary(situation, trick)
    remember(situation, trick)
    return wary


def _is_in_water(situation: Situation) -> bool:
    return situation.terrain_at(situation.here).water


def _signs_of_grazers(situation: Situation) -> list[Place]:
    """Return where it perceives large grazers or their trails, or has lately seen them."""
    view, content = situation.view, situation.content
    return [
        percept.at
        for percept in (*view.percepts, *view.glimpses)
        if percept.at and percept.source in ("body", "trail")
        if (kind := creature_in(percept, content)) and tramples(content.rules, kind)
    ]


def _flock_extent(situation: Situation) -> tuple[Place, int]:
    """Return the centre and radius of the flock that it is in, as far as it perceives the flock."""
    places = [
        place
        for place in _signs_of_grazers(situation)
        if situation.metres_to(place) <= FLOCK_METRES
    ]
    xs, ys, _ = zip(*places, strict=True)
    centre = Place((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)
    return centre, max(distance(centre, place) for place in places)
