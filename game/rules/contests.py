"""The checks against another animal: striking, escaping a hold, shooting and inviting."""

from game.basics.values import Value
from game.content.creatures import Creature
from game.content.kinds import Profession
from game.content.rules import Rules
from game.rules.checks import D6, D100, Check


class Evasion(Value, frozen=True):
    """What the target of a strike has just done."""

    ran: bool = False
    dodged: bool = False
    """Whether it answered an announced strike with a jink or a leap."""
    aside: bool = False
    """Whether that dodge left the line of the strike."""
    covered: bool = False
    """Whether it is on a tile that gives cover."""
    entering: bool = False
    """Whether it is going through a burrow mouth."""


def strike_check(
    rules: Rules,
    striker: Creature,
    profession: Profession,
    victim: Creature,
    ran: bool = False,
    jinked: bool = False,
) -> Check:
    """Return the check to hit a victim. `ran` and `jinked` say how the victim has just moved."""
    difficulty = {"dodge": rules.chase.dodge, "agility": victim.agility}
    if jinked:
        difficulty["jink"] = rules.chase.jink
    elif ran:
        difficulty["running"] = rules.chase.running
    bonus = {"agility": striker.agility, "fighting": profession.fighting}
    return Check("strike", D6, bonus, difficulty)


def pounce_check(
    rules: Rules,
    striker: Creature,
    profession: Profession,
    victim: Creature,
    evasion: Evasion,
    misses: int,
) -> Check:
    """Return the check to hit with an announced strike, after this many recent misses."""
    numbers = rules.strike
    bite = strike_check(rules, striker, profession, victim, evasion.ran, evasion.dodged)
    bonus = {"pounce": numbers.pounce, "wary": misses * numbers.wary}
    difficulty = {
        "timing": numbers.timing * evasion.dodged,
        "aside": numbers.aside * evasion.aside,
        "cover": numbers.cover * evasion.covered,
        "hole": numbers.hole * evasion.entering,
    }
    return Check("strike", D6, bite.bonus_terms | bonus, bite.difficulty_terms | difficulty)


def kick_free_check(
    rules: Rules,
    kicker: Creature,
    profession: Profession,
    hold: int,
    friends: int,
    winded: bool = False,
) -> Check:
    """Return the check to escape a grip.

    `hold` is the strength of the holder or the snare, and `friends` is the number of helpers.
    """
    bonus = {
        "strength": kicker.strength,
        "fighting": profession.fighting,
        "friends": friends * rules.chase.helper,
    }
    difficulty = {"grip": rules.chase.grip, "hold": hold, "winded": rules.strike.winded * winded}
    return Check("kick", D6, bonus, difficulty)


def limp_check(rules: Rules, victim: Creature, health: int, holder: Creature) -> Check:
    """Return the check to pass for dead, which is easier for one that nearly is."""
    numbers = rules.strike
    badly_hurt = health * 100 <= victim.health * numbers.limp_health
    bonus = {"wit": victim.wit, "wounds": numbers.limp_wounds * badly_hurt}
    return Check("limp", D6, bonus, {"grip": numbers.limp, "cunning": holder.wit})


def squeal_check(rules: Rules, friends: int, holder: Creature) -> Check:
    """Return the check to scare a holder off, with this many friends near."""
    bonus = {"friends": friends * rules.strike.squeal_friend}
    return Check("squeal", D6, bonus, {"grip": rules.strike.squeal, "hold": holder.strength})


def shot_check(rules: Rules, shooter: Creature, metres: int, evasion: Evasion) -> Check:
    """Return the check to hit with a gun."""
    difficulty = {
        "distance": metres * rules.chase.aim_metre,
        "running": rules.chase.aim_running if evasion.ran else 0,
        "aside": rules.strike.aim_aside if evasion.dodged and evasion.aside else 0,
        "cover": rules.chase.aim_cover if evasion.covered else 0,
    }
    return Check("shoot", D100, {"perception": shooter.perception}, difficulty)


def invite_check(rules: Rules, asker: Creature, smells_familiar: bool, could_mate: bool) -> Check:
    """Return the check to persuade a stranger to join the party."""
    bonus = {
        "wit": asker.wit,
        "familiar smell": rules.society.familiar if smells_familiar else 0,
        "courting": rules.society.courting if could_mate else 0,
    }
    return Check("invite", D6, bonus, {"stranger": rules.society.invite})
