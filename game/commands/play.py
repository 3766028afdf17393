"""Open the window on a map, or on a new journey."""

import argparse

from game.commands.arguments import add_journey_options, add_map_and_seed, journey_options_in
from game.content.installed import InstalledMods
from game.content.mods import load_content
from game.content.source import InputError
from game.play.folders import home_folder
from game.play.sandbox import Sandbox
from game.play.seeds import pick_seed
from game.play.session import start_session


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_seed(parser, seed=None)
    add_journey_options(parser)
    parser.add_argument("--sandbox", action="store_true", help="edit the map, and watch it run")


def run(options: argparse.Namespace) -> int:
    # Imported late, so that the commands with no window never load pygame.
    from game.screen.scenes.sandbox import open_sandbox
    from game.screen.startup import first_scene, run_window

    mods = [*InstalledMods(home_folder()).enabled_folders(), *options.mod]
    seed = pick_seed() if options.seed is None else options.seed
    if options.sandbox:
        if not options.map:
            raise InputError("--sandbox needs a map, as in: play meadow --sandbox")
        sandbox = Sandbox(options.map, mods, seed)
        return run_window(load_content(), lambda ui: open_sandbox(ui, sandbox))
    session = start_session(load_content(mods), options.map, journey_options_in(options), seed)
    return run_window(session.content, lambda ui: first_scene(ui, session, options.mod))


def open_title(options: argparse.Namespace) -> int:
    """Open the window on the title screen, and return the exit status."""
    from game.screen.startup import first_scene, run_window

    return run_window(load_content(options.mod), lambda ui: first_scene(ui, mods=options.mod))
