"""The checks against another animal: striking, kicking free, shooting and inviting."""

from game.content.creatures import Creature
from game.content.kinds import Profession
from game.content.rules import Rules
from game.rules.checks import D6, D100, Check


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


def kick_free_check(
    rules: Rules, kicker: Creature, profession: Profession, hold: int, friends: int
) -> Check:
    """Return the check to escape a grip.

    `hold` is the strength of the holder or the snare, and `friends` is the number of helpers.
    """
    bonus = {
        "strength": kicker.strength,
        "fighting": profession.fighting,
        "friends": friends * rules.chase.helper,
    }
    return Check("kick", D6, bonus, {"grip": rules.chase.grip, "hold": hold})


def shot_check(rules: Rules, shooter: Creature, metres: int, ran: bool, covered: bool) -> Check:
    """Return the check to hit with a gun. `ran` and `covered` describe the target."""
    difficulty = {
        "distance": metres * rules.chase.aim_metre,
        "running": rules.chase.aim_running if ran else 0,
        "cover": rules.chase.aim_cover if covered else 0,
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
