"""Estimates where an unseen animal is, from a sound or a smell and the perceiver's chart."""

from game.animal.percepts import Percept
from game.basics.directions import alignment, in_front
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.lines import line_tiles
from game.basics.senses import HEARING
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.rules.movement import can_enter
from game.rules.sight import sight_range, still_range


def belief_from(situation: Situation, percept: Percept) -> Belief:
    """Return a belief about where the perceived animal is, guessing if it was not placed."""
    # What is in the view is true as of the last sensing, however long ago it began.
    turn = max(percept.turn, situation.turn - 1)
    if percept.at:
        return Belief(percept.at, turn, 0, percept.kind, percept.doing, percept.facing)
    if percept.sense == HEARING:
        # Sounds seem nearer than they are.
        metres = (percept.distance or 0) * 9 // 8
        place, maker = (
            percept.origin.away(percept.direction, metres),
            situation.content.creature.get(percept.kind or ""),
        )
        if place.layer == BURROW and maker and not maker.burrows and percept.look != "digging":
            place = place.flipped()
        doing = "running" if percept.look == "run" else None
        return Belief(place, percept.turn, metres // 3 + 1, percept.kind, doing)
    guess = situation.tuning.smell_guess
    if percept.direction:
        # Tunnels are short, and a guess far along one would lie in solid earth.
        metres = guess // 2 if percept.origin.layer == BURROW else guess
        return Belief(percept.origin.away(percept.direction, metres), turn, guess, percept.kind)
    # With nothing else to go on, a smell is most likely to be upwind.
    return Belief(
        percept.origin.away(situation.view.sky.wind_from, guess), turn, 2 * guess, percept.kind
    )


def locate_prey(situation: Situation, sound: Percept, guess: Belief) -> Belief:
    """Correct the first guess at where a sound of prey came from.

    A sound seems nearer than it is, so prey behind a wall is first placed in the wall or in front
    of it. A hunter that trusted each such guess would never go round.
    """
    prey, old = situation.creature_of(guess), situation.beliefs.quarry
    if not prey or situation.here.layer != SURFACE or guess.place.layer != SURFACE:
        return guess
    if old and _is_behind_obstacle(situation, old.place):
        for place in old.place.around(min(old.doubt, situation.content.rules.bands.nearby)):
            possible = (
                _could_come_from(situation, sound, place) and not situation.terrain_at(place).solid
            )
            if possible and _is_behind_obstacle(situation, place):
                return guess._replace(place=place)

    def is_possible(place: Place) -> bool:
        fits = situation.view.chart.holds(place) and can_enter(
            situation.terrain_at(place), SURFACE, prey
        )
        return fits and not is_in_plain_view(situation, place)

    if (sound.distance or 0) > still_range(situation.content.rules) or is_possible(guess.place):
        return guess
    places = (
        place
        for place in guess.place.around(
            _max_true_distance(situation, sound) - (sound.distance or 0) + 1
        )
        if _could_come_from(situation, sound, place) and is_possible(place)
    )
    return guess._replace(place=next(places, guess.place))


def is_redundant_smell(situation: Situation, smell: Percept) -> bool:
    """Return whether a vague smell only agrees with prey that it has placed behind an obstacle."""
    old = situation.beliefs.quarry
    if smell.at or not old or old.doing or old.doubt > situation.tuning.smell_guess:
        return False
    across, down = old.place.x - smell.origin.x, old.place.y - smell.origin.y
    agrees = not smell.direction or alignment(smell.direction, across, down) > 0.5
    return (
        agrees
        and old.place.layer == situation.here.layer == SURFACE
        and _is_behind_obstacle(situation, old.place)
    )


def is_in_plain_view(situation: Situation, place: Place) -> bool:
    """Return whether it would now see an animal that kept still on this tile."""
    rules, sky, (x, y, layer) = situation.content.rules, situation.view.sky, situation.here
    fog = sky.weather is not None and situation.content.weather[sky.weather].fog
    reach = min(
        sight_range(rules, situation.traits, sky.light, fog), rules.metres(rules.sight.still)
    )
    ground = situation.terrain_at(place)
    return (
        place.layer == layer
        and situation.metres_to(place) <= reach
        and ground.concealment is None
        and in_front(
            situation.view.me.facing, situation.traits.view_angle, place.x - x, place.y - y
        )
        and not any(situation.terrain_at(tile).opaque for tile in line_tiles(situation.here, place))
    )


def _could_come_from(situation: Situation, sound: Percept, place: Place) -> bool:
    """Return whether a tile fits the direction and apparent distance of a sound."""
    return (
        place.layer == sound.origin.layer
        and sound.origin.towards(place) == sound.direction
        and (sound.distance or 0)
        <= distance(sound.origin, place)
        <= _max_true_distance(situation, sound)
    )


def _max_true_distance(situation: Situation, sound: Percept) -> int:
    """Return the greatest true distance that could have sounded like this."""
    return (sound.distance or 0) * 100 // max(100 - situation.content.rules.hear.guess_short, 25)


def _is_behind_obstacle(situation: Situation, place: Place) -> bool:
    """Return whether ground that it cannot enter lies between it and a tile."""
    line = line_tiles(situation.here, place)[:-1]
    return any(
        not can_enter(situation.terrain_at(tile), SURFACE, situation.traits) for tile in line
    )
