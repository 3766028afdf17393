"""Lists every command that a key can be bound to, with its default key."""

from collections.abc import Iterable
from typing import NamedTuple

from game.animal.abilities import unusable_commands
from game.basics.directions import DIRECTIONS, LONG_NAMES
from game.content.catalogue import Content
from game.content.creatures import Creature


class Command(NamedTuple):
    command_id: str
    """A verb of the game, a direction, or a command of the screen such as `zoom_in`."""
    key: str | None
    """The default key, or None if the command is only in the menu until the player binds it."""
    label: str
    repeats: bool = False
    """Whether holding the key repeats the command."""


MOVE_COMMANDS = tuple(
    Command(direction, key, f"Step {LONG_NAMES[direction]}", repeats=True)
    for direction, key in zip(DIRECTIONS, "kulnjbhy", strict=True)
)
LONG_COMMANDS = (
    Command("follow", "f", "Follow the scout's signs"),
    Command("travel", "G", "Go to a known place"),
    Command("explore", "X", "Explore"),
    Command("graze", "E", "Graze your fill"),
    Command("track", "t", "Follow a trail"),
    Command("rest", "z", "Rest, or wait for news"),
    Command("lie_low", "F", "Lie low till it is quiet"),
)
SENSE_COMMANDS = (
    Command("listen", "q", "Listen", repeats=True),
    Command("sniff", "s", "Sniff the air", repeats=True),
    Command("identify", "i", "Identify plant or spoor"),
    Command("trail", "T", "Choose a trail"),
    Command("search", "/", "Search all round"),
    Command("examine", "x", "Examine a tile"),
    Command("face", None, "Face another way"),
)
SURVIVAL_COMMANDS = (
    Command("eat", "e", "Eat a mouthful", repeats=True),
    Command("drink", "d", "Drink"),
    Command("enter", "return", "Go down or up a hole"),
    Command("hide", "c", "Hide in cover"),
    Command("kick", "w", "Kick"),
    Command("limp", "_", "Go limp, if held"),
    Command("squeal", "!", "Squeal, if held"),
    Command("jink", "Z", "Jink aside"),
    Command("leap", ";", "Leap 3 m"),
    Command("spray", "[", "Decoy: a strong mark"),
    Command("pluck", "]", "Decoy: a tuft of fur"),
    Command("use", "0", "Your knacks; 5 to 9 use them"),
    Command("roll", "r", "Roll in a smell"),
    Command("wait", "space", "Wait a turn", repeats=True),
)
SOCIAL_COMMANDS = (
    Command("mark", "m", "Leave a mark"),
    Command("thump", "p", "Thump a warning"),
    Command("order", "o", "Give an order"),
    Command("switch", "tab", "Lead another"),
    Command("call", None, "Call out"),
    Command("chin", "V", "Chin an animal"),
    Command("invite", "I", "Invite a stranger"),
    Command("barter", None, "Barter"),
)
WORK_COMMANDS = (
    Command("take", ",", "Pick up"),
    Command("drop", "'", "Drop"),
    Command("prepare", None, "Make a remedy"),
    Command("dig", "D", "Dig"),
    Command("burrow", "O", "Sink a new hole"),
    Command("block", "#", "Block a tunnel"),
    Command("bite", None, "Bite"),
    Command("pounce", None, "Pounce"),
    Command("cache", None, "Bury what you carry"),
)
INSTANT_COMMANDS = (
    Command("gait", "g", "Walk, creep or run"),
    Command("note", "W", "Write a note here"),
    Command("improve", "*", "Grow, after a rest"),
    Command("recall", None, "Recall what you know"),
)
ACTION_COMMANDS = (
    *LONG_COMMANDS,
    *SENSE_COMMANDS,
    *SURVIVAL_COMMANDS,
    *SOCIAL_COMMANDS,
    *WORK_COMMANDS,
    *INSTANT_COMMANDS,
)
VIEW_COMMANDS = (
    Command("look", "v", "Look round"),
    Command("nose", "S", "Nose view"),
    Command("ears", "Q", "Ear view"),
    Command("ways", "\\", "Ways through a crossing"),
    Command("map", "M", "Map of the region"),
    Command("guide", "R", "Field guide"),
    Command("checks", "C", "Checks and odds"),
    Command("history", "P", "Past messages"),
)
WINDOW_COMMANDS = (
    Command("here", "a", "What can be done here"),
    Command("menu", "A", "Every action"),
    Command("zoom_in", "+", "Zoom in"),
    Command("zoom_out", "-", "Zoom out"),
    Command("full_screen", "f11", "Full screen"),
    Command("help", "?", "Help"),
)
COMMANDS = {
    command.command_id: command
    for command in (*MOVE_COMMANDS, *ACTION_COMMANDS, *VIEW_COMMANDS, *WINDOW_COMMANDS)
}
SHARED_KEYS = {"pounce": "kick", "cache": "thump"}
"""A hunter's command, and the command whose key it uses unless it is given one of its own."""
_HUNTER_LABELS = {
    "follow": "Follow the trail of prey",
    "identify": "Identify spoor",
    "pounce": "Pounce, or bite again",
    "lie_low": "Lie in wait",
}


def commands_for(traits: Creature, content: Content, listed: Iterable[Command]) -> list[Command]:
    """Return those of the commands that are of use to a creature, with the labels that suit it."""
    unusable, labels = unusable_commands(traits, content), _HUNTER_LABELS if traits.hunts else {}
    return [
        command._replace(label=labels.get(command.command_id, command.label))
        for command in listed
        if command.command_id not in unusable
        # A hunter that is held is offered these on the bottom line.
        if not (traits.hunts and command.command_id in ("limp", "squeal"))
    ]
