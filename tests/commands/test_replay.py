"""Recordings: `sim --record`, `replay --verify`, and watching."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.play.factories import match_factory
from game.play.storage.recordings import read_recording, write_recording
from game.play.storage.replaying import Playback

TESTS = Path(__file__).parents[1]
# The noise first sounds on turn 4.
MAP = """
surface = "........"
creature = [{ kind = "rabbit", at = [0, 0], player = true }]
noise = [{ kind = "whisper", at = [1, 0], first = 4 }]
"""


def playback_of(path):
    recording = read_recording(Path(path))
    return Playback(Path(path), recording, recording.runs[0])


@pytest.mark.parametrize("what", [["meadow", "--runs", 3], [], ["wilds", "--json"]])
def test_a_recording_verifies_in_another_process(downwind, what):
    assert downwind("sim", *what, "--turns", 25, "--record", "run").status == 0
    command = [sys.executable, TESTS.parent / "run.py", "replay", "run", "--verify"]
    environment = os.environ | {"PYTHONHASHSEED": "9"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert done.returncode == 0 and done.stdout.count("the same for all") == 1 + 2 * (3 in what)


def test_recording_changes_nothing_that_is_printed(downwind):
    words = ("sim", "meadow", "--turns", 20)
    for more in ((), ("--json",)):
        assert downwind(*words, *more) == downwind(*words, *more, "--record", "run")


def test_with_a_mod_it_names_the_first_turn_that_changes(downwind, write, mods):
    downwind("sim", write(MAP), "--turns", 9, "--record", "run")
    done = downwind("replay", "run", "--verify", "--mod", *mods("[noise.whisper]\nrisk = 7"))
    assert done[:2] == (1, "Seed 0: differs first on turn 4.\n")


def test_a_programs_own_bot_is_not_needed_again(downwind, write):
    bot = write('def bot(view):\n    return "sniff" if view.turn % 2 else "move e"', "lone.py")
    downwind("sim", write(MAP), "--turns", 9, "--bot", "lone:bot", "--record", "run")
    bot.unlink()
    assert downwind("replay", "run", "--verify")[:2] == (0, "Seed 0: the same for all 9 turns.\n")


def test_another_release_can_watch_it_but_not_verify_it(downwind):
    downwind("sim", "meadow", "--turns", 5, "--record", "run")
    recording = read_recording(Path("run"))
    recording.runs[0].release = "long ago"
    write_recording(Path("run"), recording)
    done = downwind("replay", "run", "--verify")
    assert done.status == 2 and "another release" in done.err
    assert playback_of("run").frame(5).view.turn == 5


def test_each_step_shows_what_was_seen_then_in_either_direction(downwind):
    downwind("sim", "meadow", "--turns", 12, "--record", "run")
    match, party, fox = match_factory("meadow")(0, "careful", False), [], []
    hunter = next(animal.name for animal in match.living_animals() if animal.kind == "fox")
    for _ in range(13):
        party.append(match.view())
        fox.append(match.view_as(hunter))
        match.play_turn()
    playback = playback_of("run")
    for step in (12, 3, 0, 7):
        assert playback.frame(step).view == party[step]
        assert playback.inspect(step, hunter).view == fox[step]


@pytest.mark.parametrize("contents", [None, b"", b"Downwind recording 1\nrubbish"])
def test_a_file_that_is_no_recording_is_refused(downwind, contents):
    if contents is not None:
        Path("run").write_bytes(contents)
    done = downwind("replay", "run", "--verify")
    assert done.status == 2 and done.err.startswith("run: ")
