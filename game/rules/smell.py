"""`smell`: how far an odour carries, and how hard it is to notice."""

from fractions import Fraction

from game.basics.directions import alignment, cosine_threshold
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.kinds import Odour
from game.content.rules import Rules
from game.rules.checks import D100, Check, Terms


def upwindness(wind_from: str | None, nose: Place, source: Place) -> float | None:
    """1 for a source straight upwind, -1 straight downwind; None in still air."""
    if wind_from is None:
        return None
    return alignment(wind_from, source[0] - nose[0], source[1] - nose[1])


def odour_range(rules: Rules, odour: Odour, keen_nose: bool, upwind: float | None) -> float:
    band = rules.metres(odour.range)
    if not keen_nose:
        return band
    smell = rules.smell
    reach: float = smell.reach * smell.wind_factor ** (upwind or 0)
    if odour.strength != "normal":
        reach *= smell.strong_factor if odour.strength == "strong" else smell.overpowering_factor
    return max(band, reach)


def interference(rules: Rules, odour: Odour) -> int:
    """What this odour adds to the risk of every other at the same nose."""
    smell = rules.smell
    if odour.strength == "overpowering" or odour.risk <= smell.overpowering_risk:
        return smell.overpowering_rival
    if odour.strength == "strong" or odour.risk <= smell.obvious_risk:
        return smell.obvious_rival
    return 0


def nose_bonus(rules: Rules, smeller: Creature, distracted: bool = False) -> Terms:
    terms = {"smelling": smeller.smelling, "perception": smeller.perception}
    if distracted:
        terms["distracted"] = -rules.needs.distracted
    return terms


def smell_check(
    rules: Rules,
    bonus: Terms,
    odour: Odour,
    metres: int,
    upwind: float | None = None,
    rival: int = 0,
    in_water: bool = False,
) -> Check:
    numbers = rules.smell
    difficulty = {"odour": odour.risk, "distance": metres // numbers.step_metres * numbers.step}
    if upwind is not None and upwind >= cosine_threshold(numbers.upwind_degrees):
        difficulty["wind"] = -numbers.upwind
    if rival:
        difficulty["other odours"] = rival
    if in_water:
        difficulty["water"] = numbers.water
    return Check("smell", D100, bonus, difficulty)


def chance_body_smelled(rules: Rules, check: Check, metres: int) -> Fraction:
    """Return the chance for a body in range, which close to is noticed whatever the roll."""
    return Fraction(1) if metres <= rules.smell.pinpoint else check.chance()


def identify_check(noticing: Check) -> Check:
    """A sniff's fresh try, against the same difficulty."""
    return Check("smell.identify", D100, noticing.bonus_terms, noticing.difficulty_terms)


def body_odour(creature: Creature) -> Odour:
    return Odour(
        risk=creature.odour_risk, range=creature.odour_range, strength=creature.odour_strength
    )
