"""Estimates where unseen prey is, from a sound or a smell and the hunter's own chart."""

from game.animal.percepts import Percept
from game.basics.directions import alignment, in_front
from game.basics.grid import SURFACE, Place, distance
from game.basics.lines import walk
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.rules.movement import admits
from game.rules.sight import sight_range, still_range


def locate_prey(now: Situation, sound: Percept, guess: Belief) -> Belief:
    """Corrects the first guess at where a sound of prey came from.

    A sound seems nearer than it is, so prey behind a wall is first placed in the wall or in front
    of it. A hunter that trusted each such guess would never go round.
    """
    prey, old = now.kind_of(guess), now.beliefs.quarry
    if not prey or now.here.layer != SURFACE or guess.place.layer != SURFACE:
        return guess
    if old and _is_screened(now, old.place):
        for place in old.place.around(min(old.doubt, now.content.rules.bands.nearby)):
            possible = _could_come_from(now, sound, place) and not now.ground(place).solid
            if possible and _is_screened(now, place):
                return guess._replace(place=place)

    def is_possible(place: Place) -> bool:
        fits = now.view.chart.holds(place) and admits(now.ground(place), SURFACE, prey)
        return fits and not is_in_plain_view(now, place)

    if (sound.distance or 0) > still_range(now.content.rules) or is_possible(guess.place):
        return guess
    places = (
        place
        for place in guess.place.around(_farthest(now, sound) - (sound.distance or 0) + 1)
        if _could_come_from(now, sound, place) and is_possible(place)
    )
    return guess._replace(place=next(places, guess.place))


def adds_nothing(now: Situation, smell: Percept) -> bool:
    """Returns whether a vague smell only agrees with prey that it has placed behind an obstacle."""
    old = now.beliefs.quarry
    if smell.at or not old or old.doing or old.doubt > now.numbers.smell_guess:
        return False
    across, down = old.place.x - smell.origin.x, old.place.y - smell.origin.y
    agrees = not smell.direction or alignment(smell.direction, across, down) > 0.5
    return agrees and old.place.layer == now.here.layer == SURFACE and _is_screened(now, old.place)


def is_in_plain_view(now: Situation, place: Place) -> bool:
    """Returns whether it would now see an animal that kept still on this tile."""
    rules, sky, (x, y, layer) = now.content.rules, now.view.sky, now.here
    fog = sky.weather is not None and now.content.weather[sky.weather].fog
    reach = min(sight_range(rules, now.traits, sky.light, fog), rules.metres(rules.sight.still))
    ground = now.ground(place)
    return (
        place.layer == layer
        and now.metres_to(place) <= reach
        and ground.concealment is None
        and in_front(now.view.me.facing, now.traits.view_angle, place.x - x, place.y - y)
        and not any(now.ground(tile).opaque for tile in walk(now.here, place))
    )


def _could_come_from(now: Situation, sound: Percept, place: Place) -> bool:
    return (
        place.layer == sound.origin.layer
        and sound.origin.towards(place) == sound.direction
        and (sound.distance or 0) <= distance(sound.origin, place) <= _farthest(now, sound)
    )


def _farthest(now: Situation, sound: Percept) -> int:
    """Returns the greatest true distance that could have sounded like this."""
    return (sound.distance or 0) * 100 // max(100 - now.content.rules.hear.guess_short, 25)


def _is_screened(now: Situation, place: Place) -> bool:
    """Returns whether ground that it cannot enter lies between it and a tile."""
    line = walk(now.here, place)[:-1]
    return any(not admits(now.ground(tile), SURFACE, now.traits) for tile in line)
