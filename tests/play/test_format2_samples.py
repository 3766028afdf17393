"""Files of format 2 open whole. `python -m tests.tools.samples` wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from game import Game
from game.play.run_summaries import past_runs
from game.play.storage.replaying import open_playback
from game.play.tales import best_results
from game.screen.settings import SettingsStore
from tests.tools.documented import described_recording, view_with_stories

SAMPLES = Path(__file__).parent / "samples/format2"
RECORDED = ("chase", "journey", "mod", "tale")
CHOICES = ("knack", "rest", "route")


def read_json(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [*RECORDED, *CHOICES, "last_night", "won"])
def test_a_save_gives_the_view_that_was_saved_and_plays_on(name):
    path, expected = SAMPLES / f"{name}.save", read_json(f"{name}.save.json")
    assert path.read_bytes().startswith(b"Downwind save 2\n")
    game = Game.load(path)
    assert view_with_stories(game.view()) == expected
    assert bool(expected["choice"]) == (name in CHOICES)
    if name in CHOICES:
        option = expected["choice"]["options"][-1]["name"]
        assert option in [event.get("option") for event in game.act(f"choose {option}")]
    game.act("wait")
    game.act("wait")
    assert game.outcome or game.turn > expected["turn"]


@pytest.mark.parametrize("name", RECORDED)
def test_a_recording_shows_the_views_that_were_recorded(name):
    playback = open_playback(SAMPLES / f"{name}.recording")
    assert described_recording(playback) == read_json(f"{name}.recording.json")


def test_the_players_other_files_open_whole(home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(SAMPLES / "summary.json", home / "runs")
    shutil.copy(SAMPLES / "tales.json", home)
    (run,), problems = past_runs()
    store = SettingsStore(shutil.copy(SAMPLES / "settings.json", home / "settings.json"))
    assert (problems, store.error_message) == ([], None)
    for loaded, name in ((run, "summary.json"), (store.settings, "settings.json")):
        expected = read_json(name)
        assert loaded.model_dump(mode="json", include=set(expected)) == expected
    assert best_results()["The lost kit"].turns == 182
