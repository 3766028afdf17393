"""The rules of daylight and sight range, and the checks `blind`, `secret` and `slip`."""

from game.basics.clock import HOUR
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.rules import Rules
from game.rules.checks import D6, Check
from game.rules.hearing import next_band

PITCH_DARK = "dark"
"""The light below ground."""
NO_SIGHT = -1
"""The sight range of an animal that cannot see even its own tile."""


def light_at(rules: Rules, minute_of_day: int) -> str:
    """Return the light above ground at a time: `dawn`, `day`, `dusk` or `night`."""
    hour, time = minute_of_day // HOUR, rules.time
    if hour < time.dawn or hour >= time.night:
        return "night"
    if hour < time.day:
        return "dawn"
    return "day" if hour < time.dusk else "dusk"


def sight_range(rules: Rules, watcher: Creature, light: str, fog: bool) -> int:
    """Return the metres that a creature can see, or `NO_SIGHT`."""
    if light == PITCH_DARK or SIGHT in watcher.lacks:
        return NO_SIGHT
    sight = rules.sight
    band: str = watcher.eyes
    if fog:
        band = sight.night_fog if light == "night" else sight.fog
    elif light != "day":
        band = sight.night if light == "night" else sight.twilight
        band = next_band(band) if watcher.night_eyes else band
    return min(rules.metres(band), rules.metres(watcher.eyes))


def noticing_range(
    rules: Rules, size: int, ground: Terrain | None, gait: str | None, watched: bool
) -> int | None:
    """Return the metres within which an animal is noticed, or None if anywhere in sight.

    `gait` is None if it keeps still, and `ground` is None if it flies. `watched` is whether the
    watcher already sees it.
    """
    if ground and ground.opaque and ground.concealment is not None:
        return rules.metres(rules.sight.in_cover)
    if watched or gait == "run":
        return None
    if ground and ground.concealment is not None and size <= rules.sight.small:
        return rules.metres(rules.sight.in_cover)
    return None if gait else rules.metres(rules.sight.still)


def can_block_view(other: Creature, target: Creature) -> bool:
    """Return whether an animal on the line of sight hides the one behind it."""
    return other.size >= target.size and not other.flies


def still_range(rules: Rules) -> int:
    """Return the metres beyond which no motionless animal is noticed, on any ground."""
    return max(rules.metres(rules.sight.still), rules.metres(rules.sight.in_cover))


def blind_check(rules: Rules, creature: Creature) -> Check:
    """Return the check to carry out an action without being able to see."""
    return Check("blind", D6, {"wit": creature.wit}, {"darkness": rules.sight.blind})


def secret_check(best_wit: int, concealment: int) -> Check:
    """Return the check to find something that is concealed."""
    return Check("secret", D6, {"wit": best_wit}, {"concealment": concealment})


def slip_check(rules: Rules, runner: Creature) -> Check:
    """Return the check to run across a gap in cover without being seen."""
    return Check("slip", D6, {"agility": runner.agility}, {"gap": rules.sight.slip})
