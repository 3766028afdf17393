"""Every way of leaving, on a full disk: it asks each time, and nothing is lost in silence."""

import errno
import os

import pygame
import pytest

from game.content.mods import load_content
from game.play.folders import has_saved_runs
from game.play.journey_setup import JourneyOptions
from game.play.run_summaries import past_runs
from game.play.sandbox import Sandbox
from game.play.session import PlayerSession
from game.play.storage import autosaver
from game.screen import window
from game.screen.emergency_save import emergency_save
from game.screen.scenes.sandbox import open_sandbox

NOT_SAVED = "The run could not be saved"
NOT_RECORDED = "The run could not be written down"


@pytest.fixture
def disk(monkeypatch):
    """Make every write fail while `disk.full` is set."""

    def fsync(descriptor):
        if fsync.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    fsync.full = False
    monkeypatch.setattr(os, "fsync", fsync)
    return fsync


@pytest.fixture
def player(player_at, disk):
    """Return a player who saved on turn 1, and is on turn 2 with a full disk."""
    player = player_at(top="goal = { survive = 5 }\n")
    player.press("space")
    player.ui.autosaver.save_if_changed()
    disk.full = True
    player.press("space")
    return player


@pytest.fixture
def editor(launch_game, write):
    """Return a player in the sandbox, with an edit that is not saved."""
    text = 'surface = "....."\ncreature = [{ kind = "rabbit", at = [0, 0], player = true }]'
    editor, sandbox = launch_game(), Sandbox(str(write(text)), (), 0)
    editor.window.scene = open_sandbox(editor.ui, sandbox)
    sandbox.edit(text.replace(".....", "....T"))
    return editor


def close(player):
    player.window.handle([pygame.Event(pygame.QUIT)])


def saved_turns():
    return [saved.label.turn for saved in autosaver.saved_runs()]


def test_closing_asks_each_time_and_a_loss_is_reported(player):
    for _ in range(2):
        close(player)
        close(player)
        assert player.scene.caption == NOT_SAVED and "No space left" in player.scene.text
        player.press("return", "space")
    assert player.session.view.turn == 4
    close(player)
    player.choose("Quit without saving")
    assert player.scene is None and saved_turns() == [1]
    assert [loss.split(":")[0] for loss in player.window.losses] == [NOT_SAVED]


def test_trying_again_with_room_saves_and_quits(player, disk):
    close(player)
    player.choose("Try again")
    assert player.scene.caption == NOT_SAVED
    disk.full = False
    player.choose("Try again")
    assert (player.scene, player.window.losses, saved_turns()) == (None, [], [2])


def test_save_and_leave_asks_each_time(player):
    for _ in range(2):
        player.press("escape", "l")
        assert player.scene.caption == NOT_SAVED
        player.press("escape")
    player.press("escape", "l")
    player.choose("Leave without saving")
    player.choose("Go on")
    assert player.scene.play_state.view.turn == 1


def test_giving_up_that_fails_leaves_the_run_as_it_was(player, disk):
    player.press("escape", "q", "y")
    assert player.scene.caption == NOT_RECORDED and saved_turns() == [1]
    player.press("escape")
    disk.full = False
    close(player)
    assert saved_turns() == [2]


def test_a_run_can_be_given_up_without_its_recording(player):
    player.press("escape", "q", "y")
    player.choose("Give up without a recording")
    assert player.scene.caption == "Title" and saved_turns() == []


@pytest.mark.parametrize("way", ["Again", "Again, with the same seed", "Back to the title", "Esc"])
def test_leaving_an_ending_asks_and_tries_again(player, disk, way):
    player.press("space", "space", "space")
    assert "could not be written down" in player.scene.text and saved_turns() == []
    player.press("escape") if way == "Esc" else player.choose(way)
    assert player.scene.caption == NOT_RECORDED
    disk.full = False
    player.choose("Try again")
    assert player.scene.caption.endswith(("Title", "turn 0")) and len(autosaver.recordings()) == 1


def test_closing_on_an_ending_asks(player):
    player.press("space", "space", "space")
    close(player)
    assert player.scene.caption == NOT_RECORDED


@pytest.mark.parametrize("seed", [5, 1 - 10**4300], ids=["small", "longest"])
def test_a_summary_is_written_once_even_if_the_recording_cannot_be(launch_game, mods, home, seed):
    home.mkdir()
    (home / "recordings").write_text("a file, where the folder should be")
    player = launch_game(
        PlayerSession(JourneyOptions(), load_content(mods("[journey.main]\nwinter = 1")), seed)
    )
    player.press("return", "return", "space")
    player.choose("Back to the title")
    player.choose("Try again")
    assert [run.seed for run in past_runs()[0]] == [seed]


def test_autosave_warns_once_until_it_has_worked_again(player, disk):
    warnings = []
    for disk.full in (True, True, False, True):
        player.ui.autosaver.session.act("note here")
        warnings.append(not player.window.autosave(only_if_due=False))
    assert warnings == [True, False, False, True]


def test_a_run_is_saved_when_the_player_has_gone_away(player_at, monkeypatch):
    player = player_at()
    player.press("right")
    monkeypatch.setattr(window, "IDLE_SECONDS", 0.01)
    monkeypatch.setattr(window, "MAX_WAIT_SECONDS", 0.01)
    waits = iter(range(500))

    def stop_once_saved():
        if has_saved_runs() or next(waits, None) is None:
            player.window.interrupt()

    player.scene.idle = stop_once_saved
    player.window.run()
    assert saved_turns() == [1]


@pytest.mark.parametrize("by_menu", [True, False])
def test_settings_that_could_not_be_written_are_asked_about(launch_game, disk, by_menu):
    player = launch_game()
    disk.full = True
    player.press("n", "f11")
    player.press("q") if by_menu else close(player)
    assert player.scene.caption == "The settings could not be saved"
    disk.full = False
    player.choose("Try again")
    assert player.scene is None and launch_game().ui.settings.full_screen


def test_a_failed_emergency_save_is_reported_at_the_next_start(player, launch_game):
    messages, saved = emergency_save(player.ui)
    assert not saved and messages[0].startswith(NOT_SAVED)
    assert [launch_game().scene.caption for _ in range(2)] == ["Some progress was lost", "Title"]


@pytest.mark.parametrize("keys", [(), ("p",), ("return",), ("return", "?")])
def test_the_sandbox_asks_each_time_from_any_of_its_screens(editor, keys):
    editor.press(*keys)
    before = editor.scene
    for _ in range(2):
        close(editor)
        close(editor)
        editor.choose("Go back")
        assert editor.scene is before


def test_a_map_that_cannot_be_saved_holds_the_sandbox_open(editor, disk):
    disk.full = True
    editor.press("escape", "s")
    assert editor.scene.caption == "The map could not be saved"


def test_unsaved_edits_are_rescued_to_a_new_file(editor, home):
    messages, saved = emergency_save(editor.ui)
    (copy,) = (home / "maps").iterdir()
    assert saved and str(copy) in messages[0] and "....T" in copy.read_text(encoding="utf-8")
    assert "....." in editor.ui.sandbox.path.read_text(encoding="utf-8")
