"""The keyboard: what a press is, and which key does what."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.basics.directions import OFFSETS
from game.screen.commands import COMMANDS
from game.screen.key_names import is_system_shortcut, name_by_position, typed_text, uses_altgr

_WAYS = {
    "n": ("up", "[8]"),
    "ne": ("page up", "[9]"),
    "e": ("right", "[6]"),
    "se": ("page down", "[3]"),
    "s": ("down", "[2]"),
    "sw": ("end", "[1]"),
    "w": ("left", "[4]"),
    "nw": ("home", "[7]"),
}
_DIRECTIONS = {name: way for way, names in _WAYS.items() for name in names}
_STILL = (".", "space", "[5]", "clear")
_SPARES = {">": "enter", "<": "enter", "f1": "help", "=": "zoom_in"} | dict.fromkeys(_STILL, "wait")
"""These work too, unless they are bound to something else."""
_WITH_CONTROL = ("[5]", "clear", "backspace")
"""Besides directions, these work with Ctrl held: a wait between creeping steps, and clearing."""
_CAPS = {"return": "Enter", "escape": "Esc"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "super", "lock", "numlock", "gr")
FULL_SCREEN = "f11"


class KeyPress(NamedTuple):
    """A press; or a click on something that stands for one."""

    name: str = ""
    """A letter, in upper case with Shift; a symbol; or pygame's name, such as `escape`."""
    word: str | None = None
    """The command that it is bound to."""
    shift: bool = False
    control: bool = False
    repeated: bool = False
    typed: str = ""
    """What it adds to a line of text."""
    argument: str | None = None
    """A button's: which gait, or which companion."""

    @property
    def direction(self) -> str | None:
        return self.word if self.word in OFFSETS else None

    @property
    def is_still(self) -> bool:
        """Whether it is the middle of the compass."""
        return self.name in _STILL

    @property
    def is_modifier(self) -> bool:
        return self.name.rpartition(" ")[2] in _MODIFIERS


class KeyHint(NamedTuple):
    cap: str
    label: str
    key: KeyPress | None = None
    """What a click on it presses."""


class Keymap:
    def __init__(self, changes: Mapping[str, str]) -> None:
        """`changes` gives commands other keys, or with an empty name, none."""
        self._keys = {word: command.key or "" for word, command in COMMANDS.items()}
        for word, name in changes.items():
            if word in COMMANDS and (not name or can_bind(name)):
                self._keys = self._rebound(word, name)
        self._words = {name: word for word, name in self._keys.items() if name}
        for way in OFFSETS:
            self._words.setdefault(self._keys[way].upper(), way)

    def name_of(self, word: str) -> str:
        return self._keys.get(word, "")

    def cap(self, word: str) -> str:
        """How the key of a command is written; empty if it has none."""
        return cap_of(self.name_of(word))

    def hint(self, word: str, label: str) -> KeyHint:
        return KeyHint(self.cap(word), label, KeyPress(word=word))

    def diagonals(self) -> str:
        return " ".join(filter(None, map(self.cap, ("nw", "ne", "sw", "se"))))

    def changes_with(self, word: str, name: str) -> dict[str, str]:
        """All that would differ from the usual keys, if this command had this one."""
        keys = self._rebound(word, name)
        return {word: name for word, name in keys.items() if name != (COMMANDS[word].key or "")}

    def read(self, event: pygame.event.Event, repeated: bool) -> KeyPress | None:
        """Returns None for a shortcut that is not the game's, such as Alt+L or Ctrl+W."""
        if is_system_shortcut(event):
            return None
        shift = bool(event.mod & pygame.KMOD_SHIFT)
        control = bool(event.mod & pygame.KMOD_CTRL) and not uses_altgr(event)
        typed, own_name = typed_text(event), _name_of(event)
        name = name_by_position(event) or own_name
        # Settings may bind a command to a letter of another alphabet, and that comes first.
        bound = (not own_name.isascii() and self._words.get(own_name)) or self._words.get(name)
        key = KeyPress(name, _DIRECTIONS.get(name) or bound or _SPARES.get(name), shift, control)
        if not control or name in _DIRECTIONS or name in _WITH_CONTROL:
            return key._replace(repeated=repeated, typed=typed)
        # Ctrl+Y creeps north-west. With no name, it cannot also answer "yes" in a menu.
        return key._replace(name="", repeated=repeated) if key.direction else None

    def _rebound(self, word: str, name: str) -> dict[str, str]:
        """The command that had the key gets this one's old key in exchange."""
        old = self._keys[word]
        keys = {other: old if name and key == name else key for other, key in self._keys.items()}
        if word in OFFSETS and name != name.upper():
            # Shift with it must run, so whatever that did moves to Shift with the old key.
            keys = {one: old.upper() if key == name.upper() else key for one, key in keys.items()}
        return keys | {word: name}


def _name_of(event: pygame.event.Event) -> str:
    """Returns the name of a press in the keyboard's own layout."""
    name, typed = pygame.key.name(event.key), typed_text(event)
    # Symbols go by what they type, which differs between layouts; the numpad goes by position.
    if typed.strip() and name not in _DIRECTIONS and name != "[5]":
        name = typed
    if len(name) == 1:
        # Caps Lock is no reason to run.
        name = name.upper() if event.mod & pygame.KMOD_SHIFT else name.lower()
    return "return" if name == "enter" else name


def can_bind(name: str) -> bool:
    """The arrows, Esc and the key for full screen always do what they do."""
    fixed = name in _DIRECTIONS or name in ("escape", FULL_SCREEN)
    return bool(name) and not fixed and not KeyPress(name).is_modifier


def cap_of(name: str) -> str:
    if len(name) == 1:
        return f"Shift {name.lower()}" if name.isupper() else name
    return _CAPS.get(name, name.capitalize())


def fixed_hint(name: str, label: str) -> KeyHint:
    """For a key that a page has for itself, and that is never rebound."""
    return KeyHint(cap_of(name), label, KeyPress(name))


BACK = fixed_hint("escape", "back")
