"""Light and the reach of eyes; `blind`, `secret` and `slip`."""

from game.basics.clock import HOUR
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.content.rules import Rules
from game.rules.checks import D6, Check
from game.rules.hearing import next_band

PITCH_DARK = "dark"
NO_SIGHT = -1


def light_at(rules: Rules, minute_of_day: int) -> str:
    hour, time = minute_of_day // HOUR, rules.time
    if hour < time.dawn or hour >= time.night:
        return "night"
    if hour < time.day:
        return "dawn"
    return "day" if hour < time.dusk else "dusk"


def sight_range(rules: Rules, watcher: Creature, light: str, fog: bool) -> int:
    """Metres; `NOTHING` if it cannot see even its own tile."""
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
    """How near a watcher must be, if that matters. The still have no gait, and flyers no ground."""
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
    """Beyond this, nothing that keeps still is noticed, on any ground."""
    return max(rules.metres(rules.sight.still), rules.metres(rules.sight.in_cover))


def blind_check(rules: Rules, creature: Creature) -> Check:
    return Check("blind", D6, {"wit": creature.wit}, {"darkness": rules.sight.blind})


def secret_check(best_wit: int, concealment: int) -> Check:
    return Check("secret", D6, {"wit": best_wit}, {"concealment": concealment})


def slip_check(rules: Rules, runner: Creature) -> Check:
    return Check("slip", D6, {"agility": runner.agility}, {"gap": rules.sight.slip})
