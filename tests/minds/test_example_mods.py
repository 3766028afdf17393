"""The test maps of the wolves, the bat and the lapwing pass, and fail without what they test."""

import pytest

from game.content.catalogue import ASSETS
from game.minds.surrounding import angles_to_spread
from game.play.expectations import run_expectations
from game.play.match import open_map


@pytest.mark.parametrize(
    ("mod", "name", "control"),
    [
        ("wolves", "ring", "[creature.wolf.behaviours]\nsurround = 0"),
        ("wolves", "howl", "[creature.wolf.behaviours]\nraise_alarm = 0"),
        ("bat", "noisy", '[creature.bat]\nlacks = ["sight", "smell", "hearing"]'),
        ("bat", "still", '[creature.bat]\nlacks = []\nhunts_by = ["sight"]'),
        ("lapwing", "broken_wing", "[creature.lapwing.behaviours]\nfeign_injury = 0"),
        ("lapwing", "easy_prey", "[creature.fox]\neasy_prey_range = 0"),
    ],
)
def test_a_map_passes_only_with_its_behaviour(mods, mod, name, control):
    path = ASSETS / "mods" / mod / "maps" / "tests" / f"{name}.toml"
    assert all(verdict.held for verdict in run_expectations(*open_map(path, [mod])))
    without = open_map(path, [mod, *mods(control)])
    assert not any(verdict.held for verdict in run_expectations(*without))


@pytest.mark.parametrize(
    ("bearings", "angles"),
    [([90], [0]), ([350, 10], [-80, 80]), ([180, 190, 170], [0, 110, -110])],
)
def test_a_pack_spreads_evenly_without_crossing(bearings, angles):
    assert angles_to_spread(bearings) == angles


@pytest.mark.parametrize(("health", "doing"), [(3, "limping"), (4, "walking")])
def test_a_wounded_animal_really_limps(new_game, map_text, health, doing):
    walker = f'at = [5, 5]; health = {health}; lame_health = 3; script = ["move e"]'
    game = new_game(map_text(("rabbit", "at = [1, 5]; player = true"), ("sheep", walker)))
    game.act("wait")
    assert [contact.doing for contact in game.view().contacts] == [doing]
