"""A mod can change every number of the rules, and each change alters play."""

import pytest

from game.content.mods import load_content
from tests.systems.cases import CASES, bodies, contacts, ears, eyes, noses

__all__ = ["bodies", "contacts", "ears", "eyes", "noses"]

SENSES = "time bands hear creep loudness smell trail marks decoy food sight knowledge contacts"
TABLES = [*SENSES.split(), "chase", "strike", "needs", "society", "sky"]
DEFAULTS = {
    f"{table}.{name}": value
    for table in TABLES
    for name, value in load_content().written["rules"][table].items()
}


def play_case(scene, case, name=None, value=None):
    """Yield the events and the view after each action of a case."""
    actions = case(scene)
    if name:
        scene.number(name, value)
    played = scene.start()
    return ((played.act(action), played.view) for action in actions)


@pytest.fixture(scope="module")
def default_results():
    return {}


def test_every_number_has_a_case():
    assert sorted(CASES) == sorted(DEFAULTS)


@pytest.mark.parametrize("name", CASES)
def test_changing_it_in_a_mod_changes_play(new_scene, default_results, name):
    case, value = CASES[name]
    if value == DEFAULTS[name] and isinstance(value, int):
        # The default has been tuned to the very value that the case tries.
        value += 1
    if case not in default_results:
        default_results[case] = list(play_case(new_scene(), case))
    changed = play_case(new_scene(), case, name, value)
    assert any(old != new for old, new in zip(default_results[case], changed, strict=True))


@pytest.mark.parametrize("name", ["hear.metre", "smell.water", "chase.grip", "sky.speed_chance"])
def test_a_mod_that_repeats_the_default_changes_nothing(new_scene, name):
    case, _ = CASES[name]
    assert list(play_case(new_scene(), case, name, DEFAULTS[name])) == list(
        play_case(new_scene(), case)
    )
