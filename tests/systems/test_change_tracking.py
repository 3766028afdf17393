"""Skipping the senses where nothing has changed must never change what happens."""

import pytest

from game.measuring.trials.skipping import first_difference
from game.systems import change_tracking

# Hours pass quickly, so that animals forget what still lies beside them.
FORGETFUL = "rules.time.turn_seconds = 600\nrules.knowledge.wild_hours = 1"


@pytest.mark.parametrize(
    ("name", "seed", "mod"),
    [("wilds", 0, None), ("wilds", 1, FORGETFUL), ("region:farm", 2, None)],
)
def test_the_game_is_that_of_the_plain_path(mods, name, seed, mod):
    assert first_difference(name, mods(mod), seed, turns=100) is None


def test_a_sense_that_is_wrongly_skipped_is_found(monkeypatch):
    monkeypatch.setattr(change_tracking, "_spread_scent_change", lambda world, animal: None)
    assert "'turn'" in first_difference("meadow", [], 0, turns=10)
