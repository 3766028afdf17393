"""Layouts, modifiers, repeats and the wheel."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_MODE, KMOD_RALT

from game.screen import key_names
from game.screen.keys import Keymap


def key_down(character, position, mod=0, typed=None):
    """Return a key-down event for the layout's `character` at a US keyboard's `position`."""
    typed = character if typed is None else typed
    scancode = getattr(pygame, f"KSCAN_{position.upper()}")
    fields = {"key": ord(character), "scancode": scancode, "mod": mod, "unicode": typed}
    return pygame.Event(pygame.KEYDOWN, fields)


def tap(player, *fields):
    down = key_down(*fields)
    player.key_down(down)
    player.window.handle([pygame.Event(pygame.KEYUP, key=down.key)])


def command_of(*fields, changes=None):
    key = Keymap(changes or {}).read(key_down(*fields), repeated=False)
    return key and key.command_id


@pytest.mark.parametrize(
    ("press", "command"),
    [
        (("й", "q"), "listen"),
        (("й", "q", KMOD_LSHIFT, "Й"), "ears"),
        (("й", "q", pygame.KMOD_CAPS, "Й"), "listen"),
        (("д", "l", KMOD_LCTRL, ""), "e"),
        (("\N{CYRILLIC SMALL LETTER BE}", "comma"), "take"),
        (("ю", "period", KMOD_LSHIFT, "Ю"), "enter"),
        (("7", "7", KMOD_LSHIFT, "?"), "help"),
        (("λ", "l"), "e"),
        (("م", "l", KMOD_LSHIFT, "/"), "e"),
        (("\N{THAI CHARACTER SARA AM}", "e"), "eat"),
        # AZERTY, Dvorak and Turkish go by what they type.
        (("a", "q"), "here"),
        ((",", "m"), "take"),
        (("'", "q"), "drop"),
        (("h", "j"), "w"),
        (("\N{LATIN SMALL LETTER DOTLESS I}", "i"), None),
        # AltGr types another character, which is then the key.
        (("w", "w", KMOD_RALT, "?"), "help"),
        (("z", "z", KMOD_MODE, "<"), "enter"),
        (("l", "l", KMOD_RALT, "ł"), None),
        (("m", "m", KMOD_RALT, "µ"), None),
    ],
    ids=ascii,
)
def test_a_press_gives_its_command(press, command):
    assert command_of(*press) == command


def test_punctuation_among_the_letters_goes_by_position_in_greek(monkeypatch):
    assert key_names._layout_has_latin_letters()
    monkeypatch.setattr(key_names, "_layout_has_latin_letters", lambda: False)
    assert command_of(";", "q") == "listen"


@pytest.mark.parametrize(
    ("system", "mod"), [("win32", KMOD_LCTRL | KMOD_RALT), ("darwin", KMOD_LALT)]
)
def test_altgr_types_a_character_on_windows_and_macos(monkeypatch, system, mod):
    monkeypatch.setattr(sys, "platform", system)
    assert command_of("w", "w", mod, "?") == "help"


def test_a_command_that_is_bound_to_a_cyrillic_letter_keeps_it():
    assert command_of("в", "d", changes={"sniff": "в"}) == "sniff"


def test_cyrillic_keys_work_in_menus_and_rebinding_and_still_type_notes(player_at):
    player = player_at()
    player.press("escape")
    tap(player, "ы", "s")
    player.choose("Keys…")
    player.choose("Sniff the air")
    tap(player, "й", "q")
    assert player.ui.keys.key_label("sniff") == "q"
    player.press("escape", "escape", "escape")
    tap(player, "й", "q")
    tap(player, "ц", "w", KMOD_LSHIFT, "Ц")
    tap(player, "д", "l", KMOD_LSHIFT, "Д")
    tap(player, "l", "l", KMOD_RALT, "ł")
    player.press("return")
    assert player.actions == ["sniff", "note Дł"]


@pytest.mark.parametrize("mod", [KMOD_LALT, KMOD_RALT, KMOD_LGUI, KMOD_LALT | KMOD_LCTRL])
def test_alt_and_super_do_nothing(player_at, mod):
    player = player_at()
    playing = player.scene
    player.press("l", "L", "right", "q", "tab", "space", "escape", mod=mod)
    tap(player, "д", "l", mod)
    assert player.actions == [] and player.scene is playing


def test_control_only_creeps(player_at):
    player = player_at()
    player.press("w", "q", "s", "space", "l", "down", "[5]", mod=KMOD_LCTRL)
    assert player.actions == ["creep e", "creep s", "wait"]
    player.press("escape", "q")
    player.press("y", "return", mod=KMOD_LCTRL)
    assert player.scene.caption == "Leave this run?"


def test_a_repeat_that_arrives_with_the_release_is_no_step(player_at):
    player, down = player_at(), key_down("l", "l")
    up = pygame.Event(pygame.KEYUP, key=down.key)
    player.window.handle([down])
    player.window.handle([down, up])
    assert player.actions == ["move e"]
    player.window.handle([down, up, down, up])
    assert player.actions == ["move e"] * 3


@pytest.mark.parametrize("y", [1, -1])
def test_the_wheel_does_not_answer_which_way(player_at, y):
    player = player_at()
    player.press("Z")
    player.window.handle([pygame.Event(pygame.MOUSEWHEEL, y=y)])
    assert player.actions == [] and "which way" in player.scene.caption
