"""Leaving a run and going on with it, crashes, replays, mods and the sandbox, in the window."""

import pygame
import pytest

from game import Game
from game.play.sandbox import Sandbox
from game.play.storage import autosaver
from game.screen.scenes.sandbox import open_sandbox
from game.systems.needs import NeedsSystem


def at_the_title(launch_game):
    player = launch_game()
    player.ui.settings_store.change(tutorial_offered=True)
    return launch_game()


def close(player):
    player.window.handle([pygame.Event(pygame.QUIT)])


@pytest.fixture
def closed_player(player_at):
    """Return a player who took two turns and closed the window."""
    player = player_at()
    player.press("right", "s")
    close(player)
    assert player.scene is None
    return player


def test_closing_the_window_saves_a_run_that_the_title_can_resume(closed_player, launch_game):
    player = at_the_title(launch_game)
    player.choose("Go on")
    session = player.scene.play_state.session
    assert (session.view, session.lines) == (
        closed_player.session.view,
        closed_player.session.lines,
    )


def test_the_run_is_autosaved_every_few_minutes(player_at, monkeypatch):
    player = player_at()
    player.press("right")
    player.window.autosave()
    assert not autosaver.saved_runs()
    monkeypatch.setattr(autosaver, "AUTOSAVE_SECONDS", -1)
    player.window.autosave()
    assert [saved.label.turn for saved in autosaver.saved_runs()] == [1]


@pytest.mark.parametrize("begun_here", [True, False])
def test_a_run_is_open_in_one_window_at_a_time(player_at, launch_game, begun_here):
    first = player_at()
    first.press("right")
    first.window.autosave(only_if_due=False)
    if not begun_here:
        close(first)
        first = at_the_title(launch_game)
        first.choose("Go on")
    second = at_the_title(launch_game)
    second.choose("Go on")
    assert second.scene.caption == "That run is open" and second.frame_hash()
    first.press("space", "escape", "l")
    second.press("return")
    second.choose("Go on")
    assert second.scene.play_state.view.turn == 2
    assert len(autosaver.saved_runs()) == 1


def test_a_run_that_is_given_up_leaves_nothing_among_the_saves(closed_player, launch_game, home):
    player = at_the_title(launch_game)
    player.choose("Go on")
    player.press("space", "escape", "q", "y")
    assert not list((home / "saves").iterdir()) and len(autosaver.recordings()) == 1


def test_save_and_leave_saves_a_run_that_has_taken_no_step(player_at):
    player_at().press("escape", "l")
    assert [saved.label.turn for saved in autosaver.saved_runs()] == [0]


def test_a_damaged_save_is_set_aside_for_the_one_before(closed_player, launch_game):
    closed_player.session.act("wait")
    closed_player.ui.autosaver.save_if_changed()
    closed_player.ui.autosaver.close()
    closed_player.ui.autosaver.path.write_bytes(b"rubbish")
    player = at_the_title(launch_game)
    player.choose("Go on")
    assert player.scene.caption == "The last save was damaged"
    player.press("return")
    assert player.scene.play_state.view.turn == 2
    assert closed_player.ui.autosaver.path.with_suffix(".damaged").read_bytes() == b"rubbish"


def test_a_run_that_ends_leaves_a_whole_recording_and_no_save(player_at, launch_game):
    first = player_at(top="goal = { survive = 3 }\n")
    first.press("right")
    close(first)
    player = at_the_title(launch_game)
    player.choose("Go on")
    player.press("space", "space")
    assert player.scene.caption == "You won" and not autosaver.saved_runs()
    player.press("escape", "r", "return")
    assert player.scene.caption == "Replay, turn 3"
    player.press("home", "right")
    assert player.scene.inspection.view == first.session.view
    player.press("tab")
    player.choose("The whole truth")
    assert player.frame_hash() and player.scene.inspection.name is None


def test_a_crash_in_mid_turn_saves_the_turn_before_and_writes_a_report(player_at, home):
    player = player_at()
    player.press("right", "right")
    before, process = player.session.view, NeedsSystem.process
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError) as crash:
        patch.setattr(NeedsSystem, "process", lambda self, world: process(self, world) or 1 / 0)
        player.press("down")
    message = autosaver.report_crash(crash.value, player.ui.autosaver)
    report = next((home / "crashes").iterdir())
    assert str(report) in message and "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert f'replay "{autosaver.recordings()[0]}" --verify' in message
    player.ui.autosaver.close()
    assert autosaver.resume(autosaver.saved_runs()[0].path)[0].session.view == before


def test_mods_are_switched_on_in_a_menu_and_a_broken_one_shows_its_errors(launch_game, write):
    write("[creature.fox]\nheering = 1", "home/mods/mine/data.toml")
    player = at_the_title(launch_game)
    player.choose("Mods")
    player.choose(next(label for label in player.labels if "ika" in label))
    assert "pika" in player.ui.content.creature
    player.choose("mine")
    assert "data.toml:2:" in player.scene.errors[0] and player.frame_hash()
    assert launch_game().scene.caption == "These mods cannot be used"


def test_a_list_of_mods_that_cannot_be_read_is_named(launch_game, home):
    home.mkdir()
    (home / "mods-on.txt").write_bytes("pika\n".encode("utf-16"))
    assert "mods-on.txt:1: this is not UTF-8" in launch_game().scene.errors[0]


def test_the_sandbox_paints_runs_and_asks_before_losing_anything(launch_game, write):
    path, player = write('surface = "....."'), launch_game()
    player.window.scene = scene = open_sandbox(player.ui, Sandbox(str(path), (), 0))
    player.press("p")
    player.choose("A plant or a thing")
    player.choose(player.labels[0])
    player.frame_hash()
    player.click(tuple(map(int, scene.camera.centre(scene.centre))))
    player.press("w", "down", "right", "escape", ".", ".", ",")
    assert scene.inspection.view.turn == 1 and scene.inspection.view.sky.wind_speed == "breeze"
    close(player)
    player.choose("Save and quit")
    assert player.scene is None and "at = [2, 0]" in path.read_text(encoding="utf-8")


def test_the_sandbox_waits_for_a_broken_map_to_be_mended(launch_game, write):
    scene = open_sandbox(launch_game().ui, Sandbox(str(write('surface = "?"')), (), 0))
    assert "unknown sign" in scene.errors[0] and scene.idle() is None
    write('surface = ".."')
    assert scene.idle().update().caption == "Sandbox, map.toml"


@pytest.mark.parametrize(
    ("contents", "shown"),
    [
        (b"Downwind save 3\nwhatever a later release writes", "from a newer release"),
        (b"Downwind recording 2\n", "cannot be read"),
    ],
)
def test_a_save_that_would_be_refused_is_not_listed_as_its_backup(
    launch_game, home, contents, shown
):
    (saves := home / "saves").mkdir(parents=True)
    for name in ("good.save", "refused.save.bak"):
        Game.new("starter").save(saves / name)
    (saves / "refused.save").write_bytes(contents)
    player = launch_game()
    player.choose("Go on")
    assert [choice.value for choice in player.scene.choices if choice.label == "refused"] == [shown]
