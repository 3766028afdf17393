"""Skipping the senses where nothing has changed must never change what happens."""

import pytest

from game.measuring.trials.skipping import first_difference
from game.play import acting
from game.systems import change_tracking, views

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


def test_a_part_of_a_view_that_is_wrongly_left_out_is_found(monkeypatch):
    def too_short(world, animal):
        view = views.view_for_mind(world, animal)
        return view._replace(contacts=()) if view.leader else view

    monkeypatch.setattr(acting, "view_for_mind", too_short)
    assert "'turn'" in first_difference("chase", [], 0, turns=10)


def test_a_trail_that_proves_too_cold_is_smelled_afresh(write):
    path = write("""
        surface = "........"
        trail = [{ kind = "rabbit", path = [[0, 0], [7, 0]], minutes_old = 300 }]
        [[creature]]
        kind = "fox"
        at = [3, 0]
        smelling = 1000
        script = ["wait", "wait", "track"]
    """)
    assert first_difference(str(path), [], 0, turns=4) is None
