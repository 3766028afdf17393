"""Builds the menus of actions and of travel destinations."""

from collections.abc import Callable
from functools import partial

from game.animal.wording import upper_first
from game.basics.grid import Place, beside
from game.content.field_types import display_name
from game.presenting.commands import ACTION_COMMANDS, COMMANDS, commands_for
from game.presenting.controls import GAITS
from game.presenting.destinations import known_destinations, position_from_leader
from game.presenting.targets import verbs_for_tile
from game.presenting.useful_commands import useful_commands
from game.screen.drawing.portraits import destination_picture
from game.screen.scenes.menu import MAX_ROWS, Choice, MenuScene, with_number_keys
from game.screen.scenes.scene import Scene
from game.screen.scenes.verbs import VerbHandler

RunCommand = Callable[[str], Scene]
_ALWAYS_OFFERED = ("sniff", "listen", "wait", "explore", "travel", "mark", "search", "note")


def here_menu(verb_handler: VerbHandler, run_command: RunCommand) -> Scene:
    """Return the menu of the commands that are useful where the leader stands."""
    view, has_way = verb_handler.play_state.view, bool(verb_handler.play_state.way_ahead)
    labels = {
        command_id: upper_first(label)
        for command_id, label in useful_commands(view, verb_handler.ui.content, has_way)
    }
    if not view.me.condition.held:
        always = (COMMANDS[command_id] for command_id in _ALWAYS_OFFERED)
        labels |= {
            command.command_id: command.label
            for command in commands_for(view.me.traits, verb_handler.ui.content, always)
            if command.command_id not in labels
        }
    if view.me.traits.has_knacks:
        labels = {"use": "Your knacks…"} | labels
    shown = [*list(labels.items())[: MAX_ROWS - 1], ("menu", "Every action…")]
    choices = [
        _command_choice(verb_handler, run_command, command_id, label) for command_id, label in shown
    ]
    return MenuScene(verb_handler.ui, verb_handler.back, "What can be done here", choices)


def all_actions_menu(verb_handler: VerbHandler, run_command: RunCommand) -> Scene:
    """Return the menu of every action that is of use to the leader."""
    traits = verb_handler.play_state.view.me.traits
    commands = commands_for(traits, verb_handler.ui.content, ACTION_COMMANDS)
    choices = [
        _command_choice(verb_handler, run_command, command.command_id, command.label)
        for command in commands
    ]
    return MenuScene(verb_handler.ui, verb_handler.back, "Every action", choices)


def tile_menu(verb_handler: VerbHandler, place: Place) -> Scene:
    """Return the menu of ways to go to a tile, and of actions on it if it is adjacent."""
    view, content = verb_handler.play_state.view, verb_handler.ui.content
    here, code, choices = view.me.place, view.chart.code(place), []
    if not content.terrains[code].solid or not beside(here, place):
        gaits = sorted(GAITS, key=lambda gait: gait != verb_handler.play_state.gait)
        choices = [
            Choice(f"{upper_first(gait)} there", partial(verb_handler.go_to, place, gait))
            for gait in gaits
        ]
    if beside(here, place):
        direction = here.towards(place)
        for verb in verbs_for_tile(view, content, place):
            then = (
                partial(verb_handler.eat, direction)
                if verb == "eat"
                else partial(verb_handler.perform, verb, direction)
            )
            choices.append(Choice(COMMANDS[verb].label, then))
    terrain_name = display_name(content.terrain_names[code])
    title = f"{upper_first(terrain_name)}, {position_from_leader(view, place)}"
    return MenuScene(verb_handler.ui, verb_handler.back, title, with_number_keys(choices))


def travel_menu(verb_handler: VerbHandler) -> Scene:
    """Return the menu of known places to travel to."""
    view, gait = verb_handler.play_state.view, verb_handler.play_state.gait
    choices = [
        Choice(
            upper_first(entry.label),
            partial(verb_handler.go_to, entry.place, gait),
            None,
            position_from_leader(view, entry.place),
            "",
            destination_picture(verb_handler.ui.content, entry),
        )
        for entry in known_destinations(view, verb_handler.ui.content)[:MAX_ROWS]
    ]
    choices = choices or [
        Choice("Nowhere is known yet: explore", partial(verb_handler.start, "explore"))
    ]
    menu = MenuScene(verb_handler.ui, verb_handler.back, "Go where?", with_number_keys(choices))
    menu.width = 500
    return menu


def _command_choice(
    verb_handler: VerbHandler, run_command: RunCommand, command_id: str, label: str
) -> Choice:
    return Choice(
        label, partial(run_command, command_id), verb_handler.ui.keys.key_name(command_id)
    )
