"""Every number of the rules is one that a mod can change, and play with it."""

import pytest

from game.content.mods import load_content
from tests.systems.cases import CASES, bodies, ears, eyes, noses

__all__ = ["bodies", "ears", "eyes", "noses"]

SENSES = "time bands hear creep loudness smell trail marks food sight knowledge"
TABLES = [*SENSES.split(), "chase", "needs", "society", "sky"]
DEFAULTS = {
    f"{table}.{name}": value
    for table in TABLES
    for name, value in load_content().written["rules"][table].items()
}


def story(scene, case, name=None, value=None):
    """The events and the view after each action."""
    actions = case(scene)
    if name:
        scene.number(name, value)
    played = scene.start()
    return ((played.act(action), played.view) for action in actions)


@pytest.fixture(scope="module")
def usual_stories():
    return {}


def test_every_number_has_a_case():
    assert sorted(CASES) == sorted(DEFAULTS)


@pytest.mark.parametrize("name", CASES)
def test_changing_it_in_a_mod_changes_play(new_scene, usual_stories, name):
    case, value = CASES[name]
    if value == DEFAULTS[name] and isinstance(value, int):
        # The default has been tuned to the very value that the case tries.
        value += 1
    if case not in usual_stories:
        usual_stories[case] = list(story(new_scene(), case))
    changed = story(new_scene(), case, name, value)
    assert any(old != new for old, new in zip(usual_stories[case], changed, strict=True))


@pytest.mark.parametrize("name", ["hear.metre", "smell.water", "chase.grip", "sky.speed_chance"])
def test_a_mod_that_repeats_the_default_changes_nothing(new_scene, name):
    case, _ = CASES[name]
    assert list(story(new_scene(), case, name, DEFAULTS[name])) == list(story(new_scene(), case))
