"""The sound that a step makes, and the odds that a listener hears it."""

from fractions import Fraction
from typing import NamedTuple

from game.basics.senses import HEARING
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Noise, Terrain
from game.rules import hearing
from game.rules.barriers import SoundWay
from game.rules.checks import D100, Check, Terms
from game.rules.knacks import applies


class Listener(NamedTuple):
    """An animal that keeps still, and its position relative to a step."""

    traits: Creature
    metres: int
    way: SoundWay | None = None
    """The path that the sound takes. None means a straight line over open ground."""
    asleep: bool = False
    high_wind: bool = False
    deafness: int = 0


def step_noise(content: Content, walker: Creature, gait: str) -> Noise:
    """Return the noise of the gait, or the walker's own `footfall` unless it creeps."""
    return content.noise[walker.footfall if walker.footfall and gait != "creep" else gait]


def is_silent(content: Content, walker: Creature, gait: str, ground: Terrain) -> bool:
    """Return whether a knack makes this step soundless."""
    return walker.has_knacks and applies(content.abilities_of(walker).silent, gait, ground)


def step_ranges(content: Content, walker: Creature, gait: str) -> tuple[int, int]:
    """Return the metres that a step carries to ordinary ears, and to keen ones."""
    return hearing.audible_ranges(content.rules, step_noise(content, walker, gait), gait == "creep")


def step_risk(
    content: Content,
    walker: Creature,
    gait: str,
    ground: Terrain,
    roll: int = 0,
    laden: bool = False,
) -> Terms:
    """Return how hard a step is to hear. `roll` and `laden` count only for a failed creep."""
    noise, underfoot = step_noise(content, walker, gait), None if walker.flies else ground
    if gait == "creep":
        return hearing.creep_risk(content.rules, noise, underfoot, walker.sneak, roll, laden)
    if walker.footfall:
        return {"sound": noise.risk}
    # Wings beat no louder for going fast.
    sneak = walker.sneak if gait == "walk" or walker.flies else 0
    return hearing.footstep_risk(noise, underfoot, sneak)


def hearing_checks(
    content: Content,
    walker: Creature,
    gait: str,
    ground: Terrain,
    listener: Listener,
    laden: bool = False,
) -> list[Check]:
    """Return the equally likely checks that the listener may have to roll to hear a step.

    There are none if it is deaf or out of range or the step is silent, one for each d100 roll of a
    failed creep, and otherwise just one.
    """
    rules, ears = content.rules, listener.traits
    reach = step_ranges(content, walker, gait)[ears.keen_ears]
    if HEARING in ears.lacks or listener.metres > reach or is_silent(content, walker, gait, ground):
        return []
    bonus = hearing.listener_bonus(rules, ears, asleep=listener.asleep, deafness=listener.deafness)
    path, barriers = listener.way or (listener.metres, None)
    rolls = range(1, D100 + 1) if gait == "creep" else (0,)
    risks = (step_risk(content, walker, gait, ground, roll, laden) for roll in rolls)
    return [
        hearing.hear_check(rules, bonus, risk, path, barriers, listener.high_wind) for risk in risks
    ]


def chance_heard(
    content: Content,
    walker: Creature,
    gait: str,
    ground: Terrain,
    listener: Listener,
    laden: bool = False,
) -> Fraction:
    """Return the chance that one turn of steps is heard, counting a creep's roll for silence."""
    checks = hearing_checks(content, walker, gait, ground, listener, laden)
    if not checks:
        return Fraction(0)
    heard = sum((check.chance() for check in checks), Fraction(0)) / len(checks)
    return (
        heard * (1 - hearing.creep_check(content.rules, walker).chance())
        if gait == "creep"
        else heard
    )
