"""The help of text play."""

from game.basics.actions import USAGE
from game.presenting.commands import ACTION_COMMANDS, commands_for
from game.presenting.controls import Controls
from game.text.orders import order_lines
from game.text.words import fold, nearest, typed_name

FIRST_ADVICE = "Nothing moves until you do. Type a command, such as look, east, or help."
_OVERVIEW = (
    "Type one command on a line. Nothing moves until you do, and asking takes no time.",
    "Ask: look, look around, look THING, where THING, places, wind, party, goal, actions.",
    "Move: east or e is a step. Also east 10, go THING, creep to THING, run east, explore.",
    "On a journey, follow keeps to the scout's signs until there is something to decide.",
    "Before a crossing, a number takes one of its ways. Type ways to hear them again.",
    "Sense: listen and sniff place what you cannot see. Keep hunters upwind of you.",
    "Survive: hide in cover, enter a hole, wade to break your trail, graze when it is safe.",
    "A number answers a choice, or takes a dodge. Type again to repeat a command.",
    "Type quit to save and leave.",
    "More: help moving, help asking, help actions, help orders, help runs, or help and an action.",
)
_TOPICS = {
    "moving": (
        "A direction takes one step: north, north-east, east and so on, or n, ne, e.",
        "With metres it goes that far, by the best way: east 10, or go 5 east 3 north.",
        "Go and a thing goes to the nearest: go hole, cover, water, gap, food, goal or exit.",
        "Add a direction or a rank to pick another: go north gap, or go hole 2.",
        "Creep is slow and quiet, and run is quick and loud: creep east, or run to hole.",
        "Creep, walk or run alone sets how you go from now on.",
        "Wait passes a turn, and wait 10 up to ten. Anything long stops at news or danger.",
    ),
    "asking": (
        "Look: the animals about, the ground, and the nearest hole, cover, water and food.",
        "Look around: the ground in each direction. Look east: one direction, and a step's risks.",
        "Where and a thing: how far it is, and whether the way there is noisy or watched.",
        "Look and a thing: all that is known of it. Places: all that can be named.",
        "Wind: the wind, the hour, the weather and your lead on the pursuer.",
        "Party: health and needs. Party and a name: gifts and flaws. Knacks: your knacks.",
        "Goal: what is to be done. Actions: what is useful here.",
        "Guide: the animals and plants that you know. Checks: odds and rolls. History: past news.",
    ),
    "runs": (
        "Save saves. Quit, the end of input and Control C save and leave.",
        "Resume goes on with a saved run, from text or from the window.",
        "Tales lists the short stories. Play and a name starts a map, and new starts a journey.",
        "Restart begins this run afresh. Give up ends it for good.",
        "After a death, why tells the hunt as the hunter knew it.",
        "Tips off stops the tips.",
    ),
}
_ARGUMENTS = {"DIR": "a direction", "[DIR]": "a direction or a thing, if it is not plain which"}
_LABELS = {"use": "Use a knack, by its name", "travel": "Go to a thing or a place"}


def help_lines(controls: Controls, text: str = "") -> list[str]:
    commands = commands_for(controls.view.me.traits, controls.content, ACTION_COMMANDS)
    labels = {
        typed_name(command.command_id): _LABELS.get(command.command_id, command.label)
        for command in commands
    }
    topics = {
        **{
            name: [f"{label}." + (f" Add {_ARGUMENTS[usage]}." if usage in _ARGUMENTS else "")]
            for name, label in labels.items()
            for usage in [USAGE.get(name, "")]
        },
        **dict.fromkeys(("go", "creep", "run", "walk", "moving"), _TOPICS["moving"]),
        **dict.fromkeys(("look", "where", "asking"), _TOPICS["asking"]),
        **dict.fromkeys(("order", "orders"), order_lines(controls.content)),
        **dict.fromkeys(("save", "quit", "runs"), _TOPICS["runs"]),
        "actions": [f"{name}: {label}." for name, label in labels.items()],
    }
    topic = nearest(" ".join(fold(text)), topics) if text else None
    return list(topics[topic] if topic else _OVERVIEW)
