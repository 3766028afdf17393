"""The rules of hearing and creeping. A sound's `risk` is how hard it is to hear."""

from game.content.creatures import Creature
from game.content.kinds import Noise, Terrain
from game.content.rules import Rules
from game.rules.checks import D6, D100, Check, Terms

_NEXT_BAND = {"nearby": "close", "close": "far", "far": "extreme", "extreme": "extreme"}


def next_band(band: str) -> str:
    """Return the next longer range band. The longest stays the same."""
    return _NEXT_BAND[band]


def sound_range(rules: Rules, band: str, keen_ears: bool) -> int:
    """Return the metres that a sound of this band carries. Keen ears add one band."""
    return rules.metres(next_band(band) if keen_ears else band)


def audible_ranges(rules: Rules, noise: Noise, crept: bool) -> tuple[int, int]:
    """Return the metres that a sound carries to ordinary ears, and to keen ones."""
    if crept:
        return (rules.metres(rules.creep.range),) * 2
    return sound_range(rules, noise.range, False), sound_range(rules, noise.range, True)


def listener_bonus(
    rules: Rules,
    listener: Creature,
    *,
    moved: bool = False,
    asleep: bool = False,
    deafness: int = 0,
    distracted: bool = False,
) -> Terms:
    """Return the terms that a listener adds to its roll to hear."""
    terms = {"hearing": listener.hearing, "perception": listener.perception}
    if moved and listener.sneak < rules.hear.moving_sneak:
        terms["moving"] = -rules.hear.moving
    if asleep:
        terms["asleep"] = -rules.hear.asleep
    if deafness:
        terms["deafness"] = -deafness
    if distracted:
        terms["distracted"] = -rules.needs.distracted
    return terms


def footstep_risk(step: Noise, ground: Terrain | None, sneak: int = 0) -> Terms:
    """Return the terms of how hard a step is to hear.

    Give `sneak` for a walk, but not for a run. `ground` is None for a flyer.
    """
    return {"step": step.risk, "sneak": sneak, "noisy ground": -ground.noisy if ground else 0}


def creep_risk(
    rules: Rules, step: Noise, ground: Terrain | None, sneak: int, roll: int, laden: bool
) -> Terms:
    """Return the terms of how hard a failed creep is to hear.

    `roll` is the creeper's d100, which is the same against every listener.
    """
    load = -rules.creep.load if laden else 0
    return footstep_risk(step, ground, sneak) | {"opposed roll": roll, "load": load}


def hear_check(
    rules: Rules,
    bonus: Terms,
    risk: Terms,
    metres: int,
    barriers: Terms | None = None,
    background: bool = False,
) -> Check:
    """Return the check to hear a sound. `background` is whether other noise interferes."""
    difficulty = {**risk, "distance": metres * rules.hear.metre}
    if barriers:
        difficulty.update(barriers)
    if background:
        difficulty["background"] = rules.hear.background
    return Check("hear", D100, bonus, difficulty)


def hear_difficulty(rules: Rules, risk: int, metres: int, barriers: int, background: bool) -> int:
    """Return the difficulty of `hear_check` as a plain sum.

    This is quicker, and nobody reads the terms of most checks.
    """
    hear = rules.hear
    return risk + metres * hear.metre + barriers + (hear.background if background else 0)


def way_round_is_easier(rules: Rules, metres: int, barriers: Terms, path: int) -> bool:
    """Return whether a sound is easier to hear by an open path than through the barriers.

    `metres` is the straight distance, and `path` is the length of the open path in metres.
    """
    through = metres * rules.hear.metre + sum(barriers.values())
    return path <= rules.hear.detour and path * rules.hear.metre < through


def guess_distance(rules: Rules, metres: int, margin: int, practice: int = 0) -> int:
    """Return the listener's estimate of a sound's distance, which a better margin improves.

    It is never too long, and never short by more than `guess_short` percent.
    """
    hear, skill = rules.hear, margin + practice
    exact = hear.guess_exact_margin
    doubt = 0 if skill >= exact else exact - skill if skill > 0 else exact
    return metres - metres * hear.guess_short * doubt // (100 * exact)


def max_true_distance(rules: Rules, guess: int, identified: bool) -> int:
    """Return the most metres that `guess_distance` could have given as `guess`.

    A sound whose maker was identified was heard by a wide margin, so its guess is better.
    """
    hear = rules.hear
    doubt = max(hear.guess_exact_margin - (hear.tell_margin if identified else 0), 0)
    short = hear.guess_short * doubt / (100 * hear.guess_exact_margin or 1)
    return int(guess / max(1 - short, 0.25))


def understands(rules: Rules, listener: Creature, language: str) -> bool:
    """Return whether the listener knows a language. Everyone knows the common ones."""
    return language in rules.knowledge.common_tongues or language in listener.languages


def creep_check(rules: Rules, creeper: Creature) -> Check:
    """Return the check to creep without making any sound."""
    return Check("creep", D6, {"agility": creeper.agility}, {"creep": rules.creep.difficulty})
