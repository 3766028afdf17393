"""The rules of smell on the air: how far an odour carries, and how hard it is to notice."""

from fractions import Fraction

from game.basics.directions import alignment, cosine_threshold
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.kinds import Odour
from game.content.rules import Rules
from game.rules.checks import D100, Check, Terms


def upwindness(wind_from: str | None, nose: Place, source: Place) -> float | None:
    """Return how directly upwind a source is: from 1 to -1 (downwind), or None in still air."""
    if wind_from is None:
        return None
    return alignment(wind_from, source[0] - nose[0], source[1] - nose[1])


def odour_range(rules: Rules, odour: Odour, keen_nose: bool, upwind: float | None) -> float:
    """Return the metres from which an odour can be smelled.

    Only a keen nose gains from the wind and from the odour's strength. `upwind` is the result of
    `upwindness`.
    """
    band = rules.metres(odour.range)
    if not keen_nose:
        return band
    smell = rules.smell
    reach: float = smell.reach * smell.wind_factor ** (upwind or 0)
    if odour.strength != "normal":
        reach *= smell.strong_factor if odour.strength == "strong" else smell.overpowering_factor
    return max(band, reach)


def interference(rules: Rules, odour: Odour) -> int:
    """Return the difficulty that this odour adds to smelling any other at the same nose."""
    smell = rules.smell
    if odour.strength == "overpowering" or odour.risk <= smell.overpowering_risk:
        return smell.overpowering_rival
    if odour.strength == "strong" or odour.risk <= smell.obvious_risk:
        return smell.obvious_rival
    return 0


def nose_bonus(rules: Rules, smeller: Creature, distracted: bool = False) -> Terms:
    """Return the terms that a creature adds to its roll to smell."""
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
    """Return the check to notice an odour.

    `upwind` is the result of `upwindness`, and `rival` is the `interference` of other odours.
    `in_water` is whether the source is in water.
    """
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
    """Return the chance of smelling an animal in range. Very close, it is certain."""
    return Fraction(1) if metres <= rules.smell.pinpoint else check.chance()


def identify_check(noticing: Check) -> Check:
    """Return the check to identify an odour by sniffing, with the terms of noticing it."""
    return Check("smell.identify", D100, noticing.bonus_terms, noticing.difficulty_terms)


def body_odour(creature: Creature) -> Odour:
    """Return the odour that a creature's body gives off."""
    return Odour(
        risk=creature.odour_risk, range=creature.odour_range, strength=creature.odour_strength
    )
