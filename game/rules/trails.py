"""The checks to find a scent trail and to follow it."""

from game.basics.clock import HOUR
from game.content.creatures import Creature
from game.content.kinds import Terrain, WeatherKind
from game.content.rules import Rules
from game.rules.checks import D6, D100, Check, Terms
from game.rules.smell import nose_bonus


def finder_bonus(rules: Rules, finder: Creature, distracted: bool = False) -> Terms:
    """Return the terms that a creature adds to its roll to find a trail."""
    terms = nose_bonus(rules, finder, distracted)
    if finder.smelling >= rules.trail.skilled:
        terms["skilled"] = rules.trail.skilled_bonus
    return terms


def find_check(
    rules: Rules,
    bonus: Terms,
    minutes_old: int,
    odour_risk: int,
    company: int = 0,
    masked: bool = False,
) -> Check:
    """Return the check to notice a trail.

    `company` is the number of other animals that went the same way. `masked` is whether the maker
    had rolled in another odour.
    """
    trail = rules.trail
    difficulty = {
        "trail": trail.find_risk,
        "age": minutes_old // HOUR * trail.find_hour,
        "odour": odour_risk - trail.usual_odour,
        "company": -company * trail.company,
        "masked": trail.masked if masked else 0,
    }
    return Check("trail.find", D100, bonus, difficulty)


def hours_until_cold(rules: Rules, bonus: Terms, odour_risk: int) -> int | None:
    """Return the age in hours from which no roll can find a trail; None if age has no effect."""
    trail = rules.trail
    margin = D100 + sum(bonus.values()) - trail.find_risk - odour_risk + trail.usual_odour
    return -(-(margin - min(trail.masked, 0)) // trail.find_hour) if trail.find_hour > 0 else None


def ground_terms(rules: Rules, name: str, ground: Terrain, stretch: int, night: bool) -> Terms:
    """Return the difficulty that a terrain adds to following a trail.

    `name` is the terrain's, and `stretch` is how many tiles in a row the trail stays on it.
    """
    if ground.trail_along is not None and stretch > rules.trail.crossing_tiles:
        return {f"along {name}": ground.trail_along}
    modifier = ground.trail + (0 if night else ground.trail_by_day)
    return {name: modifier} if modifier else {}


def print_minutes(ground: Terrain, weather: WeatherKind) -> int:
    """Return how long a footprint can be seen on a terrain. On most it is 0."""
    return ground.shows_tracks // weather.trail_factor


def tramples(rules: Rules, creature: Creature) -> bool:
    """Return whether a creature is a grazer that is large enough to foul other trails."""
    return creature.size >= rules.trail.fouling_size and "plants" in creature.diet


def follow_check(
    rules: Rules,
    tracker: Creature,
    minutes_old: int,
    ground: Terms,
    weather: WeatherKind,
    high_wind: bool = False,
    fouled: bool = False,
) -> Check | None:
    """Return the check to follow a trail, or None if the weather makes that impossible."""
    if weather.trail_impossible:
        return None
    terms = {"age": minutes_old // rules.trail.follow_minutes, **ground}
    if high_wind:
        terms["high wind"] = rules.trail.high_wind
    if fouled:
        terms["fouled"] = rules.trail.fouled
    if sum(terms.values()) < 0:
        terms["at least 0"] = -sum(terms.values())
    terms["weather"] = sum(terms.values()) * (weather.trail_factor - 1)
    return Check("trail.follow", D6, {"SML rating": tracker.smell_rating}, terms)
