"""Tests the settings file, key bindings, text size and full screen."""

import json

import pygame
import pytest

from game.presenting.commands import COMMANDS, SHARED_KEYS
from game.screen.hints import hints_for
from game.screen.keys import Keymap


def open_keys(player):
    player.press("escape", "s")
    player.choose("Keys…")


def test_settings_persist_after_a_restart(launch_game, home):
    player = launch_game()
    player.press("n", "s", "right")
    player.choose("Reduced motion")
    again = launch_game()
    assert again.scene.caption == "Title"
    assert (again.ui.settings.text_size, again.ui.settings.reduced_motion) == (115, True)
    assert json.loads((home / "settings.json").read_text())["version"] == 2


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (b'{"zoom": ', "it is not JSON"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (b"[" * 90_000, "it is not JSON"),
        (b'{"keys":' * 10_000, "it is not JSON"),
        (b'{"keys":' * 200 + b"1" + b"}" * 200, "keys"),
        (b'{"zoom": ' + b"9" * 50_000 + b"}", "it is not JSON"),
        (b'{"keys": {"\\ud800": "a"}}', "keys"),
        (b"{}" + b" " * 100_000, "over the limit of 100,000 bytes"),
        (b"[]", "the whole file"),
        (b'{"volume": 900}', "volume"),
        (b'{"version": 3}', "newer version"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_damaged_file_is_explained_and_left_alone(launch_game, home, text, why):
    home.mkdir()
    (home / "settings.json").write_bytes(text)
    player = launch_game()
    assert why in player.scene.text
    assert "settings.json" in player.scene.text
    player.press("return", "n", "s", "right")
    assert player.ui.settings.text_size == 115
    assert (home / "settings.json").read_bytes() == text


def test_an_unwritable_settings_folder_is_reported(launch_game, home):
    home.write_text("a file, where the folder should be")
    player = launch_game()
    player.press("n", "s")
    assert "cannot be written" in player.scene.text


def test_two_windows_keep_each_other_s_settings(launch_game):
    first, second = launch_game(), launch_game()
    first.ui.settings_store.change(volume=20)
    second.ui.settings_store.change(zoom=1)
    settings = launch_game().ui.settings
    assert (settings.volume, settings.zoom) == (20, 1)


def test_a_rebound_key_works_lasts_and_is_hinted(player_at):
    player = player_at()
    open_keys(player)
    player.choose("Sniff the air")
    player.press("up", "q")
    player = player_at()
    player.press("q", "s")
    assert player.actions == ["sniff", "listen"]
    hints = hints_for(player.session.view, player.ui.content, player.ui.keys)
    assert {("q", "sniff"), ("s", "listen")} <= {hint[:2] for hint in hints}


def test_a_rebound_direction_runs_with_shift(player_at):
    player = player_at()
    open_keys(player)
    player.choose("Step south-east")
    player.press("c", "escape", "escape", "escape", "c", "C")
    assert player.actions == ["move se", "run se"]


def test_no_two_commands_share_a_key_whatever_the_file_says():
    keys = Keymap({"sniff": "x", "eat": "x", "nonsense": "j", "wait": "escape"})
    names = [
        name for command_id in COMMANDS.keys() - SHARED_KEYS if (name := keys.key_name(command_id))
    ]
    assert len(names) == len(set(names))
    assert (keys.key_name("eat"), keys.key_name("wait"), keys.key_name("s")) == ("x", "space", "j")


@pytest.mark.parametrize("size", [(1024, 640), (3840, 2160)])
def test_large_text_grows_and_every_button_stays_in_the_window(player_at, size):
    window, player = pygame.display.set_mode(size).get_rect(), player_at()
    player.frame_hash()
    usual = player.ui.scale
    player.ui.settings_store.change(text_size=150)
    player.press("A")
    player.frame_hash()
    assert player.ui.scale > usual * 1.15
    areas = [*player.scene.areas.values(), *(area for area, _ in player.ui.buttons)]
    assert all(map(window.contains, areas))


def test_full_screen_goes_and_comes_back(player_at):
    player, filled = player_at(), []
    for _ in range(2):
        player.press("f11")
        player.window.draw()
        filled.append(pygame.display.is_fullscreen())
    assert filled == [True, False]
    assert pygame.display.get_window_size() == (1024, 640)
