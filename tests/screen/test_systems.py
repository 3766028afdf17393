"""What Windows, macOS, input methods and trackpads send, as made-up events."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, Event

from game.play.storage.autosaver import saved_runs
from game.screen import keyboard, wheel


def down(key, mod=0, typed=""):
    return Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed)


def up(key):
    return Event(pygame.KEYUP, key=key)


def text(letters, type_=pygame.TEXTINPUT):
    return Event(type_, text=letters)


def swipe(y, x=0.0):
    return Event(pygame.MOUSEWHEEL, y=1 if y > 0 else -1, precise_y=y, precise_x=x)


@pytest.fixture
def clock(monkeypatch):
    """Return a list whose one number is the time that the keyboard and the wheel see."""
    now = [100.0]
    stopped = type("Time", (), {"monotonic": staticmethod(lambda: now[0])})
    for module in (keyboard, wheel):
        monkeypatch.setattr(module, "time", stopped)
    return now


@pytest.fixture
def text_input(monkeypatch):
    """Return the log of text input being switched on and off."""
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    return switched


def test_shift_and_the_numpad_run_on_windows_with_numlock(player_at, monkeypatch, clock):
    player, shift, six = player_at(), pygame.K_LSHIFT, down(pygame.K_KP6, KMOD_NUM)
    monkeypatch.setattr(sys, "platform", "win32")
    shift_down = down(shift, KMOD_NUM | KMOD_LSHIFT)
    for events in ([shift_down], [up(shift), six], [six], [up(six.key), shift_down], [up(shift)]):
        player.window.handle(events)
    clock[0] += 0.3
    player.window.handle([six, up(six.key)])
    assert player.actions == ["run e", "run e", "move e"]


def test_option_creeps_on_a_mac(player_at, monkeypatch):
    player = player_at()
    monkeypatch.setattr(sys, "platform", "darwin")
    player.window.handle([down(pygame.K_RIGHT, KMOD_LALT), down(pygame.K_j, KMOD_LALT, "∆")])
    assert player.actions == ["creep e", "creep s"]


@pytest.mark.parametrize("letter", "qw")
def test_command_q_and_w_save_and_quit_on_a_mac(player_at, monkeypatch, letter):
    player = player_at()
    player.press("right")
    with monkeypatch.context() as mac:
        mac.setattr(
            "game.screen.key_names.sys",
            type("Mac", (), {"platform": "darwin", "maxunicode": sys.maxunicode}),
        )
        player.hold(letter, KMOD_LGUI)
    assert (player.scene, player.actions, len(saved_runs())) == (None, ["move e"], 1)


def test_full_screen_has_each_systems_shortcut_and_can_be_rebound(player_at, monkeypatch):
    player, states = player_at(), []
    monkeypatch.setattr(sys, "platform", "darwin")
    player.ui.settings_store.change(keys={"full_screen": "f5"})
    for name, mod in (("return", KMOD_LALT), ("f", KMOD_LCTRL | KMOD_LGUI), ("f11", 0), ("f5", 0)):
        player.press(name, mod=mod)
        states.append(player.ui.settings.full_screen)
    assert (states, player.actions) == ([True, False, False, True], [])


def test_text_input_is_on_only_for_a_note_which_takes_what_is_composed(text_input, player_at):
    player = player_at()
    player.press("W")
    assert text_input == ["off", "on"]
    player.window.handle([down(pygame.K_t, 0, "t"), text("tu", pygame.TEXTEDITING), up(pygame.K_t)])
    player.press("return")
    player.window.handle([text("兔子")])
    player.press("return")
    assert (player.actions, text_input) == (["note 兔子"], ["off", "on", "off"])


def test_shifted_symbols_work_with_text_input_off(player_at):
    player = player_at()
    player.window.handle([down(pygame.K_SLASH, KMOD_LSHIFT, "/")])
    assert player.scene.caption == "How to play"


def test_keys_typed_before_a_note_has_opened_are_not_lost(player_at):
    player = player_at()
    player.window.handle([down(pygame.K_w, KMOD_LSHIFT, "W"), down(pygame.K_o, 0, "o")])
    player.press("k", "return")
    assert player.actions == ["note ok"]


def test_another_layout_keeps_text_input_until_an_input_method_shows(
    text_input, player_at, monkeypatch
):
    monkeypatch.setattr(keyboard, "is_us_layout", lambda: False)
    player = player_at()
    player.window.handle([text("^", pygame.TEXTEDITING), text("й")])
    player.press("W", "o", "return")
    assert (player.actions, text_input) == (["note o"], [])
    player.window.handle([text("あ", pygame.TEXTEDITING)])
    assert text_input == ["off"]


def test_a_key_that_came_up_in_another_window_is_not_held(player_at):
    player = player_at()
    player.hold("c")
    player.window.handle([Event(pygame.WINDOWFOCUSLOST)])
    player.hold("c")
    assert player.actions == ["hide", "hide"]


def test_a_trackpad_zooms_by_whole_notches_and_a_flick_is_one_step(player_at, clock):
    player, zooms = player_at(), []
    for events in ([swipe(0.3)] * 3, [swipe(0.3)], [swipe(-2.5)] * 20, [swipe(0.9, 4.0)] * 5):
        clock[0] += 1
        player.window.handle(events)
        zooms.append(player.ui.settings.zoom)
    assert zooms == [3, 4, 3, 3]


def test_a_fine_screen_scales_the_picture_with_it(player_at):
    ui = player_at().ui
    ui.fit_to_window(pygame.Surface((2560, 1600), depth=8))
    assert (ui.scale, ui.map_scale) == (2, 2)
