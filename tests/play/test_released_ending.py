"""Saves that the first release made in the middle of its ending go on in the story."""

import json
from pathlib import Path

import pytest

from game.play.storage.saves import match_from_save, read_save, save_of

SAMPLES = Path(__file__).parent / "samples/format1_ending"
GOALS = json.loads((SAMPLES / "goals.json").read_text(encoding="utf-8"))


def goal_of(match):
    goal = match.view().goal
    return {"turn": match.turn, "stage": goal.stage, "text": goal.text, "at": list(goal.at)}


def arrivals(match, turns):
    """Play on, and return the turn and the kind of each animal that appears."""
    found, known = [], set(match.world.animals)
    for _ in range(turns):
        match.play_turn()
        found += [
            (match.turn, a.kind) for key, a in match.world.animals.items() if key not in known
        ]
        known |= set(match.world.animals)
    return found


@pytest.mark.parametrize("stage", GOALS)
def test_the_goal_is_as_the_release_showed_it_and_survives_saving_again(stage):
    match, save = read_save(SAMPLES / f"{stage}.save")
    assert goal_of(match) == GOALS[stage]
    assert goal_of(match_from_save(save_of(match, save.origin))) == GOALS[stage]


def test_the_night_keeps_its_timer_and_brings_only_the_hunter_that_is_still_due():
    match, _ = read_save(SAMPLES / "night.save")
    began = match.turn - 5
    # Two hunters come in the first half of a night of 40 turns.
    assert arrivals(match, 34) == [(began + 10, "toothless")]
    assert match.view().goal.stage == "night"
    match.play_turn()
    assert "reached_return" in [happening.key for happening in match.view().happenings]


def test_a_half_dug_warren_is_played_to_a_win():
    match, _ = read_save(SAMPLES / "dig.save")
    # Whether the bot gets past the stoats is luck.
    for stoat in [animal for animal in match.world.animals.values() if animal.kind == "stoat"]:
        match.world.remove(stoat)
    while not match.outcome and match.turn < 900:
        match.play_turn()
    assert (match.outcome, match.view().goal.stage) == ("won", "won")
    assert list(match.view().goal.at) == GOALS["dig"]["at"]
