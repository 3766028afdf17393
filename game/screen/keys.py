"""The keyboard: what a press is, and which key does what."""

from typing import NamedTuple

import pygame


class Key(NamedTuple):
    name: str
    """A letter, in upper case with Shift; a symbol; or pygame's name, such as `escape`."""
    shift: bool = False
    control: bool = False
    repeated: bool = False
    typed: str = ""
    """What it adds to a line of text."""

    @property
    def direction(self) -> str | None:
        return _DIRECTIONS.get(self.name.lower())

    @property
    def is_still(self) -> bool:
        """Whether it is the middle of the compass."""
        return self.name in (".", "space", "[5]", "clear")


class Command(NamedTuple):
    word: str
    """A verb of the game, or one of the screen's own."""
    key: str | None
    """None for those that are only in the menu."""
    label: str
    repeats: bool = False
    """Holding the key does it again."""


_WAYS = {
    "n": ("up", "k", "[8]"),
    "ne": ("page up", "u", "[9]"),
    "e": ("right", "l", "[6]"),
    "se": ("page down", "n", "[3]"),
    "s": ("down", "j", "[2]"),
    "sw": ("end", "b", "[1]"),
    "w": ("left", "h", "[4]"),
    "nw": ("home", "y", "[7]"),
}
_DIRECTIONS = {name: way for way, names in _WAYS.items() for name in names}
_CAPS = {"return": "Enter", "tab": "Tab", "space": "Space", "escape": "Esc"}

SENSES = (
    Command("listen", "q", "Listen", repeats=True),
    Command("sniff", "s", "Sniff the air", repeats=True),
    Command("identify", "i", "Identify plant or spoor"),
    Command("track", "t", "Follow a trail", repeats=True),
    Command("trail", "T", "Choose a trail"),
    Command("search", "f", "Search all round"),
    Command("examine", "x", "Examine a tile"),
    Command("face", None, "Face another way"),
)
BODY = (
    Command("eat", "e", "Eat", repeats=True),
    Command("drink", "d", "Drink"),
    Command("enter", "return", "Go down or up a hole"),
    Command("hide", "c", "Hide in cover"),
    Command("kick", "w", "Kick"),
    Command("jink", "Z", "Jink aside"),
    Command("roll", "r", "Roll in a smell"),
    Command("rest", "z", "Rest"),
    Command("wait", "space", "Wait a turn", repeats=True),
)
OTHERS = (
    Command("mark", "m", "Leave a mark"),
    Command("thump", "p", "Thump a warning"),
    Command("order", "o", "Give an order"),
    Command("switch", "tab", "Lead another"),
    Command("call", None, "Call out"),
    Command("chin", None, "Chin an animal"),
    Command("invite", None, "Invite a stranger"),
    Command("barter", None, "Barter"),
)
WORK = (
    Command("take", ",", "Pick up"),
    Command("drop", None, "Drop"),
    Command("prepare", None, "Make a remedy"),
    Command("dig", None, "Dig"),
    Command("burrow", None, "Sink a new hole"),
    Command("block", None, "Block a tunnel"),
    Command("bite", None, "Bite"),
)
THOUGHT = (
    Command("gait", "g", "Walk, creep or run"),
    Command("look", "v", "Look at the map"),
    Command("checks", "C", "Checks and odds"),
    Command("history", "M", "All that was told"),
    Command("recall", "R", "Recall what you know"),
    Command("note", "W", "Write a note here"),
)
ACTIONS = (*SENSES, *BODY, *OTHERS, *WORK, *THOUGHT)
WINDOW = (
    Command("menu", "a", "Every action"),
    Command("help", "?", "Help"),
    Command("leave", "escape", "Leave the run"),
)
_BY_KEY = {command.key: command for command in (*ACTIONS, *WINDOW) if command.key}
_SYNONYMS = {">": "return", "<": "return", "f1": "?"}


def command_for(key: Key) -> Command | None:
    return _BY_KEY.get("space" if key.is_still else _SYNONYMS.get(key.name, key.name))


def cap_of(word: str) -> str:
    """How the key of a command is written; empty if it has none."""
    key = next((key for key, command in _BY_KEY.items() if command.word == word), "")
    return f"Shift {key.lower()}" if key.isupper() else _CAPS.get(key, key)


def read_key(event: pygame.event.Event, repeated: bool) -> Key:
    shift, control = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_CTRL)
    name = pygame.key.name(event.key)
    typed = event.unicode if event.unicode.isprintable() else ""
    # Symbols go by what they type, which differs between layouts; the numpad goes by position.
    if typed.strip() and name not in _DIRECTIONS and name != "[5]":
        name = typed
    if len(name) == 1:
        # Caps Lock is no reason to run.
        name = name.upper() if shift else name.lower()
    return Key("return" if name == "enter" else name, shift, control, repeated, typed)
