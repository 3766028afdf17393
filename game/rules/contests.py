"""Striking, kicking free, shooting, and winning a stranger over."""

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
    """`hold` is the holder's strength, or the snare's."""
    bonus = {
        "strength": kicker.strength,
        "fighting": profession.fighting,
        "friends": friends * rules.chase.helper,
    }
    return Check("kick", D6, bonus, {"grip": rules.chase.grip, "hold": hold})


def shot_check(rules: Rules, shooter: Creature, metres: int, ran: bool, covered: bool) -> Check:
    difficulty = {
        "distance": metres * rules.chase.aim_metre,
        "running": rules.chase.aim_running if ran else 0,
        "cover": rules.chase.aim_cover if covered else 0,
    }
    return Check("shoot", D100, {"perception": shooter.perception}, difficulty)


def invite_check(rules: Rules, asker: Creature, smells_familiar: bool, could_mate: bool) -> Check:
    bonus = {
        "wit": asker.wit,
        "familiar smell": rules.society.familiar if smells_familiar else 0,
        "courting": rules.society.courting if could_mate else 0,
    }
    return Check("invite", D6, bonus, {"stranger": rules.society.invite})
