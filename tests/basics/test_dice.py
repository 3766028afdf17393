from collections import Counter

import pytest

from game.basics.dice import Key, dice_for, stable_hash

ROLLS = 7200
DEFAULTS = {"seed": 0, "turn": 1, "who": "Teasel", "about": "Vixen", "rule": "hear", "attempt": 0}


def roll(sides, **changes):
    seed, turn, who, about, rule, attempt = (DEFAULTS | changes).values()
    return dice_for(seed).roll(sides, turn, stable_hash(who), stable_hash(about), rule, attempt)


def nth_variant(part, number):
    """Return keyword arguments for `roll` that give one input its nth different value."""
    return {part: number if isinstance(DEFAULTS[part], int) else f"{DEFAULTS[part]} {number}"}


def is_uniform(outcomes, kinds):
    """Return whether chi-squared is within four standard deviations of what fair dice give."""
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == kinds and abs(chi_squared - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


def test_the_uniformity_test_catches_a_loaded_die():
    assert not is_uniform([number % 6 if number % 20 else 5 for number in range(ROLLS)], 6)


@pytest.mark.parametrize("sides", [6, 100])
@pytest.mark.parametrize("part", DEFAULTS)
def test_every_face_is_as_likely_whichever_part_varies(sides, part):
    faces = [roll(sides, **nth_variant(part, number)) for number in range(ROLLS)]
    assert set(faces) == set(range(1, sides + 1))
    assert is_uniform(faces, sides)


@pytest.mark.parametrize(
    "other",
    [
        {"seed": 1},
        {"who": "Burr"},
        {"about": "Slink"},
        {"who": "Vixen", "about": "Teasel"},
        {"rule": "smell"},
        {"attempt": 1},
    ],
)
def test_rolls_in_the_same_turn_are_independent(other):
    pairs = [(roll(6, turn=turn), roll(6, turn=turn, **other)) for turn in range(ROLLS)]
    assert is_uniform(pairs, 36)


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("later", [1, 2, 20])
def test_rolls_in_different_turns_are_independent(seed, later):
    pairs = [(roll(6, turn=turn), roll(6, turn=turn + later, seed=seed)) for turn in range(ROLLS)]
    assert is_uniform(pairs, 36)


def test_the_order_of_rolling_does_not_matter():
    dice = dice_for(7)
    forward = [dice.roll(100, turn, 1, 2, "hear") for turn in range(50)]
    assert [dice.roll(100, turn, 1, 2, "hear") for turn in range(49, -1, -2)] == forward[::-2]


def test_a_derived_key_keeps_the_name_and_has_dice_of_its_own():
    key = Key("Teasel", 1)
    assert key.derived("trail").name == "Teasel"
    assert len({key, key.derived("trail"), key.derived("mask"), key.derived("trail")}) == 3
