"""Carries out a command by its id: opens a page, changes the display, or starts a verb."""

from collections.abc import Callable

from game.animal.abilities import unusable_commands
from game.presenting.hunting import command_meant
from game.screen.scenes import action_menus
from game.screen.scenes.fork import ForkScene
from game.screen.scenes.guide import GuideScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.logs import CheckLogScene, MessageLogScene
from game.screen.scenes.look import LookScene
from game.screen.scenes.objectives import ObjectivesScene
from game.screen.scenes.region_map import RegionMapScene
from game.screen.scenes.scene import Scene
from game.screen.scenes.verbs import VerbHandler
from game.screen.settings import TILE_SIZES


def carry_out(
    verbs: VerbHandler, command_id: str, argument: str | None, run_command: Callable[[str], Scene]
) -> Scene:
    """Return the next scene. A menu of commands passes the chosen one to `run_command`."""
    ui, play_state, playing = verbs.ui, verbs.play_state, verbs.back
    command_id, traits = command_meant(command_id, play_state.view), play_state.view.me.traits
    if line := unusable_commands(traits, ui.content).get(command_id):
        play_state.refusal = ui.content.say(line)
        return playing
    pages: dict[str, Callable[[], Scene]] = {
        "look": lambda: LookScene(verbs),
        "map": lambda: RegionMapScene(verbs),
        "guide": lambda: GuideScene(ui, play_state.view, playing),
        "checks": lambda: CheckLogScene(ui, play_state, playing),
        "history": lambda: MessageLogScene(ui, play_state, playing),
        "help": lambda: HelpScene(ui, playing, traits=traits),
        "here": lambda: action_menus.here_menu(verbs, run_command),
        "menu": lambda: action_menus.all_actions_menu(verbs, run_command),
        "travel": lambda: action_menus.travel_menu(verbs),
        "objectives": lambda: ObjectivesScene(ui, play_state, playing),
        "objective": lambda: _go_to_objective(verbs, argument),
    }
    if command_id == "ways" or (command_id == "follow" and play_state.must_choose_way):
        return _show_fork(verbs)
    if command_id in pages:
        return pages[command_id]()
    if command_id == "use" and argument:
        return verbs.use_knack(argument)
    if command_id == "gait":
        play_state.change_gait(argument)
    elif command_id in ("nose", "ears"):
        play_state.lens = None if play_state.lens == command_id else command_id
    elif command_id == "full_screen":
        ui.settings_store.change(full_screen=not ui.settings.full_screen)
    elif command_id in ("zoom_in", "zoom_out"):
        zoom = ui.settings.zoom + (1 if command_id == "zoom_in" else -1)
        ui.settings_store.change(zoom=min(max(zoom, 0), len(TILE_SIZES) - 1))
    else:
        return verbs.perform(command_id, argument) if argument else verbs.start(command_id)
    return playing


def _show_fork(verbs: VerbHandler) -> Scene:
    if fork := verbs.play_state.view.fork:
        return ForkScene(verbs.renderer, verbs.back, fork)
    verbs.play_state.refusal = verbs.ui.content.say("errand_no_fork")
    return verbs.back


def _go_to_objective(verbs: VerbHandler, name: str | None) -> Scene:
    places = {entry.name: entry.at for entry in verbs.play_state.view.objectives}
    place = places.get(name or "")
    return verbs.go_to(place, verbs.play_state.gait) if place else verbs.back
