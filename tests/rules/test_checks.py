import pytest

from game.content.creatures import Creature
from game.content.kinds import Item
from game.rules import hearing, plants, scents, sight
from game.rules.checks import Check, nonzero_terms


@pytest.mark.parametrize("die", [6, 100])
def test_the_odds_over_every_face_and_difficulty(wins, die):
    for difficulty in range(-5, die + 10):
        check = Check("rule", die, {"skill": 2, "luck": 1}, {"risk": difficulty})
        faces = [face for face in range(1, die + 1) if face + 3 > difficulty]
        assert wins(check) == faces
        assert check.possible == bool(faces)


def test_a_tie_fails_and_no_face_decides_by_itself(wins):
    assert Check("rule", 6, {"wit": 2}, {"risk": 5}).margin(3) == 0
    assert wins(Check("rule", 100, {}, {"risk": 100})) == []
    assert len(wins(Check("rule", 100, {}, {"risk": 0}))) == 100


def test_a_check_keeps_its_named_terms():
    check = Check("rule", 100, {"hearing": 30, "moving": -20}, {"door": 25, "sound": 0})
    assert (check.bonus, check.difficulty) == (10, 25)
    assert nonzero_terms(check.difficulty_terms) == {"door": 25}


@pytest.mark.parametrize("trait", range(-2, 8))
def test_each_d6_rule_over_every_face(rules, wins, trait):
    nimble, clever = Creature(agility=trait), Creature(wit=trait)
    smeller = Creature(smell_level=trait - 1, smell_bonus=1)
    herb = Item(category="herb", rarity=7)
    cases = [
        ("creep", hearing.creep_check(rules, nimble), 5),
        ("slip", sight.slip_check(rules, nimble), 5),
        ("blind", sight.blind_check(rules, clever), 4),
        ("secret", sight.secret_check(trait, 6), 6),
        ("food", plants.identify_check(smeller, Item(category="food", rarity=4)), 4),
        ("herb", plants.identify_check(smeller, herb), 7),
        ("herb.qualities", plants.qualities_check(smeller, herb), 7),
        ("spoor", scents.spoor_check(rules, smeller, 59), 3),
        ("spoor", scents.spoor_check(rules, smeller, 60), 4),
        ("spoor", scents.spoor_check(rules, smeller, 2 * 24 * 60), 6),
    ]
    for rule, check, difficulty in cases:
        assert (check.rule, check.die) == (rule, 6)
        assert wins(check) == [face for face in range(1, 7) if face + trait > difficulty]
