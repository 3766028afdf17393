"""The behaviour of a pack that spreads out round its quarry, and closes in from all sides.

No one gives orders. Each hunter works out its own side from where it perceives the others.
"""

import math

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.grid import SURFACE, Place, distance
from game.minds.locating import belief_from
from game.minds.situation import Situation
from game.minds.walking import go_to

ARC_DEGREES = 30
"""How far round the ring it aims at a time, so that it does not cut across the middle."""
SLACK_DEGREES = 16
"""How far from its side it may be, and count as in place."""
SLACK_METRES = 3
"""How far from the ring it may be, and count as on it."""
CLOSING_TURNS = 40
"""How long it goes on attacking before it would form a ring again."""


def surround(situation: Situation) -> Action | None:
    """Wait for the pack, take a side of the quarry that the others leave free, and close in."""
    state, traits = situation.states.surrounding, situation.traits
    centre = _ring_centre(situation)
    state.centre = centre
    if not centre:
        return None
    if is_closing_in(situation):
        return _close_in(situation, centre)
    if situation.turns_since(state.last_active) > CLOSING_TURNS:
        situation.restart(state.began)
    situation.restart(state.last_active)
    mates = _places_of_mates(situation, centre)
    ring = [situation.here, *mates]
    angles = angles_to_spread([_bearing(centre, place) for place in ring])
    in_place = len(ring) >= traits.pack_size and all(
        abs(angle) <= SLACK_DEGREES
        and distance(place, centre) <= traits.surround_range + SLACK_METRES
        for place, angle in zip(ring, angles, strict=True)
    )
    if (
        in_place
        or any(distance(place, centre) <= traits.surround_range // 2 for place in ring)
        or situation.turns_since(state.began) >= traits.surround_turns
    ):
        situation.restart(state.began_closing)
        return _close_in(situation, centre)
    # Standing and facing the quarry shows the others where it is.
    return _step_round(situation, centre, angles[0]) or Action(
        "face", situation.here.towards(centre)
    )


def is_closing_in(situation: Situation) -> bool:
    """Return whether it has left its place in a ring to attack."""
    return situation.turns_since(situation.states.surrounding.began_closing) <= CLOSING_TURNS


def angles_to_spread(bearings: list[int]) -> list[int]:
    """Return the degrees by which each bearing must change for all to be evenly spaced.

    They keep their order and their mean, so no hunter has to pass another.
    """
    count = len(bearings)
    order = sorted(range(count), key=lambda index: bearings[index])
    after_widest_gap = max(
        range(count), key=lambda rank: (bearings[order[rank]] - bearings[order[rank - 1]]) % 360
    )
    order = order[after_widest_gap:] + order[:after_widest_gap]
    errors = {
        index: rank * 360 // count - (bearings[index] - bearings[order[0]]) % 360
        for rank, index in enumerate(order)
    }
    mean = sum(errors.values()) // count
    return [errors[index] - mean for index in range(count)]


def _ring_centre(situation: Situation) -> Place | None:
    """Return where it takes the quarry to be: by its own senses, or by where a caller points."""
    quarry, state, traits = situation.beliefs.quarry, situation.states.surrounding, situation.traits
    if not quarry or situation.view.holding or situation.here.layer != SURFACE:
        return None
    if quarry.place.layer != SURFACE:
        return None
    if quarry.kind and not quarry.doubt:
        return quarry.place
    if state.centre and situation.turns_since(state.last_active) <= traits.patience:
        return state.centre
    if situation.turns_since(situation.states.hunting.last_heard_of_quarry) > traits.patience:
        return None
    for mate in situation.view.percepts:
        if mate.at and mate.doing == "alert" and _is_mate(situation, mate):
            return mate.at.away(mate.facing, traits.surround_range)
    return None


def _is_mate(situation: Situation, percept: Percept) -> bool:
    """Return whether a percept is of one of its kin and of its own family."""
    kind = situation.content.creature.get(percept.kind or "")
    return bool(
        percept.familiar
        and percept.source in ("body", "sound")
        and kind
        and kind.family == situation.traits.family
    )


def _places_of_mates(situation: Situation, centre: Place) -> list[Place]:
    """Return where it sees, last saw or has just heard each of the pack that is near the ring."""
    view = situation.view
    seen = [percept for percept in (*view.glimpses, *view.percepts) if percept.at]
    # Later entries win, so a sighting replaces the guess from a sound.
    places = {
        percept.name: belief_from(situation, percept).place
        for percept in (*view.sounds, *seen)
        if _is_mate(situation, percept)
    }
    reach = 2 * situation.traits.surround_range
    return [place for place in places.values() if distance(place, centre) <= reach]


def _bearing(centre: Place, place: Place) -> int:
    """Return the direction of a place from the centre, in degrees clockwise from east."""
    return round(math.degrees(math.atan2(place.y - centre.y, place.x - centre.x))) % 360


def _step_round(situation: Situation, centre: Place, angle: int) -> Action | None:
    """Return a step along the ring towards its side, or None if it is there or cannot get on."""
    radius, quarry = situation.traits.surround_range, situation.beliefs.quarry
    outside = situation.metres_to(centre) - radius
    if abs(angle) <= SLACK_DEGREES // 2 and abs(outside) < SLACK_METRES:
        return None
    aim = math.radians(
        _bearing(centre, situation.here) + max(-ARC_DEGREES, min(angle, ARC_DEGREES))
    )
    goal = Place(centre.x + round(radius * math.cos(aim)), centre.y + round(radius * math.sin(aim)))
    # Running would start quarry that is keeping still.
    hurry = outside > radius // 2 or (quarry and quarry.doing in MOVING_ACTIVITIES)
    rested = situation.condition.stamina > situation.traits.stamina // 2
    return go_to(situation, goal, "run" if hurry and rested else "move")


def _close_in(situation: Situation, centre: Place) -> Action | None:
    """Run at the centre until it is near enough for its other behaviours to take over."""
    step = go_to(situation, centre, "run", near=situation.traits.rush_range)
    if not step:
        situation.states.surrounding.centre = None
    return step
