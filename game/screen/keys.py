"""Turns keyboard events into key presses, and maps keys to commands."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.basics.directions import OFFSETS
from game.presenting.commands import COMMANDS, SHARED_KEYS
from game.screen.key_names import is_system_shortcut, name_by_position, typed_text, uses_altgr

_KEYS_BY_DIRECTION = {
    "n": ("up", "[8]"),
    "ne": ("page up", "[9]"),
    "e": ("right", "[6]"),
    "se": ("page down", "[3]"),
    "s": ("down", "[2]"),
    "sw": ("end", "[1]"),
    "w": ("left", "[4]"),
    "nw": ("home", "[7]"),
}
_DIRECTION_BY_KEY = {
    name: direction for direction, names in _KEYS_BY_DIRECTION.items() for name in names
}
_NO_DIRECTION_KEYS = (".", "space", "[5]", "clear")
_ALTERNATE_KEYS = {">": "enter", "<": "enter", "f1": "help", "=": "zoom_in"} | dict.fromkeys(
    _NO_DIRECTION_KEYS, "wait"
)
"""These keys also give their commands, unless they are bound to something else."""
_WITH_CONTROL = ("[5]", "clear", "backspace")
"""Besides directions, these work with Ctrl held: a wait between creeping steps, and clearing."""
_KEY_LABELS = {"return": "Enter", "escape": "Esc"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "super", "lock", "numlock", "gr")


class KeyPress(NamedTuple):
    """A key press, or a click on a button that stands for one."""

    name: str = ""
    """A letter, in upper case with Shift; a symbol; or pygame's name, such as `escape`."""
    command_id: str | None = None
    """The command that the key is bound to."""
    shift: bool = False
    control: bool = False
    repeated: bool = False
    typed: str = ""
    """The text that it types into a text prompt."""
    argument: str | None = None
    """A value that a button passes, such as a gait, a companion's name or a row's index."""

    @property
    def direction(self) -> str | None:
        """Return the compass direction that the key is bound to, if any."""
        return self.command_id if self.command_id in OFFSETS else None

    @property
    def is_no_direction(self) -> bool:
        """Return whether the key means "here" when a direction is asked for."""
        return self.name in _NO_DIRECTION_KEYS

    @property
    def is_modifier(self) -> bool:
        return self.name.rpartition(" ")[2] in _MODIFIERS


class KeyHint(NamedTuple):
    """A key and what it does, as shown in the hint bar."""

    key_label: str
    label: str
    key: KeyPress | None = None
    """The press that a click on the hint sends."""
    note: str = ""
    """Fainter text after the label, such as a price."""
    urgent: bool = False
    """Whether it is one of the answers to an attack, which turn the bar red."""


class Keymap:
    """Maps commands to keys and back, with the player's changes applied."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        """Apply `changes` (command id to key name) to the default keys. An empty name unbinds."""
        self._key_by_command = {
            command_id: command.key or "" for command_id, command in COMMANDS.items()
        }
        for command_id, name in changes.items():
            if command_id in COMMANDS and (not name or can_bind(name)):
                self._key_by_command = self._bindings_after_swap(command_id, name)
        self._command_by_key = {
            name: command_id for command_id, name in self._key_by_command.items() if name
        }
        for direction in OFFSETS:
            self._command_by_key.setdefault(self._key_by_command[direction].upper(), direction)

    def key_name(self, command_id: str) -> str:
        """Return the name of the key that is bound to a command, or "" if there is none."""
        shared = self._key_by_command.get(SHARED_KEYS.get(command_id, ""), "")
        return self._key_by_command.get(command_id) or shared

    def key_label(self, command_id: str) -> str:
        """Return a command's key as it is shown to the player, or "" if there is none."""
        return label_for_key(self.key_name(command_id))

    def hint(self, command_id: str, label: str) -> KeyHint:
        """Return a clickable hint that shows the command's current key."""
        return KeyHint(self.key_label(command_id), label, KeyPress(command_id=command_id))

    def diagonal_key_labels(self) -> str:
        return " ".join(filter(None, map(self.key_label, ("nw", "ne", "sw", "se"))))

    def changes_with(self, command_id: str, name: str) -> dict[str, str]:
        """Return every binding that would differ from the defaults if the command had this key."""
        keys = self._bindings_after_swap(command_id, name)
        return {
            command_id: name
            for command_id, name in keys.items()
            if name != (COMMANDS[command_id].key or "")
        }

    def read(self, event: pygame.event.Event, repeated: bool) -> KeyPress | None:
        """Return the press for an event, or None for another program's shortcut, such as Alt+L."""
        if direction := self._direction_with_option(event):
            return KeyPress("", direction, control=True, repeated=repeated)
        if is_system_shortcut(event):
            return None
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        control = bool(event.mod & pygame.KMOD_CTRL) and not uses_altgr(event)
        typed, own_name = typed_text(event), _name_in_layout(event)
        name = name_by_position(event) or own_name
        # Settings may bind a command to a letter of another alphabet, and that comes first.
        bound = (
            not own_name.isascii() and self._command_by_key.get(own_name)
        ) or self._command_by_key.get(name)
        key = KeyPress(
            name, _DIRECTION_BY_KEY.get(name) or bound or _ALTERNATE_KEYS.get(name), shift, control
        )
        if not control or name in _DIRECTION_BY_KEY or name in _WITH_CONTROL:
            return key._replace(repeated=repeated, typed=typed)
        # Ctrl+Y creeps north-west. With no name, it cannot also answer "yes" in a menu.
        return key._replace(name="", repeated=repeated) if key.direction else None

    def _direction_with_option(self, event: pygame.event.Event) -> str | None:
        """Return the direction of a key that is pressed with a Mac's Option, which creeps."""
        others = event.mod & (pygame.KMOD_GUI | pygame.KMOD_SHIFT)
        if sys.platform != "darwin" or others or not event.mod & pygame.KMOD_ALT:
            return None
        name = pygame.key.name(event.key)
        return KeyPress(
            name, _DIRECTION_BY_KEY.get(name) or self._command_by_key.get(name)
        ).direction

    def _bindings_after_swap(self, command_id: str, name: str) -> dict[str, str]:
        """Return all bindings with this one made. The key's old command gets this one's old key."""
        old = self._key_by_command[command_id]
        keys = {
            other: old if name and key == name else key
            for other, key in self._key_by_command.items()
        }
        if command_id in OFFSETS and name != name.upper():
            # Shift with it must run, so whatever that did moves to Shift with the old key.
            keys = {
                other: old.upper() if key == name.upper() else key for other, key in keys.items()
            }
        return keys | {command_id: name}


def _name_in_layout(event: pygame.event.Event) -> str:
    """Return the name of a press in the keyboard's own layout."""
    name, typed = pygame.key.name(event.key), typed_text(event)
    # Symbols go by what they type, which differs between layouts; the numpad goes by position.
    if typed.strip() and name not in _DIRECTION_BY_KEY and name != "[5]":
        name = typed
    if len(name) == 1:
        # Caps Lock is no reason to run.
        name = name.upper() if event.mod & pygame.KMOD_SHIFT else name.lower()
    return "return" if name == "enter" else name


def can_bind(name: str) -> bool:
    """Return whether a key may be rebound. Arrows, modifiers and Esc may not."""
    fixed = name in _DIRECTION_BY_KEY or name == "escape"
    return bool(name) and not fixed and not KeyPress(name).is_modifier


def label_for_key(name: str) -> str:
    """Return a key's name as it is shown to the player, such as "Shift g" for `G`."""
    if len(name) == 1:
        return f"Shift {name.lower()}" if name.isupper() else name
    return _KEY_LABELS.get(name, name.capitalize())


def fixed_hint(name: str, label: str) -> KeyHint:
    """Return a hint for a key that belongs to one scene and cannot be rebound."""
    return KeyHint(label_for_key(name), label, KeyPress(name))


BACK_HINT = fixed_hint("escape", "back")
