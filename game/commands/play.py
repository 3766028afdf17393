"""Play a map or a new journey, in the window or as text."""

import argparse

from game.commands.arguments import add_journey_options, add_map_and_seed, journey_options_in
from game.content.catalogue import Content
from game.content.installed import InstalledMods
from game.content.mods import load_content
from game.content.source import InputError
from game.play.folders import home_folder
from game.play.sandbox import Sandbox
from game.play.seeds import pick_seed
from game.play.session import start_session
from game.play.storage.autosaver import saved_runs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_seed(parser, seed=None)
    add_journey_options(parser)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--sandbox", action="store_true", help="edit the map, and watch it run")
    mode.add_argument("--text", action="store_true", help="play in plain lines, with no window")
    parser.add_argument("--resume", action="store_true", help="with --text: the latest saved run")


def run(options: argparse.Namespace) -> int:
    mods = [*InstalledMods(home_folder()).enabled_folders(), *options.mod]
    seed = pick_seed() if options.seed is None else options.seed
    if options.resume and (options.map or not options.text):
        raise InputError("--resume takes no map, and needs --text; in the window, choose Go on")
    if options.text:
        return _play_text(options, load_content(mods), seed)
    # Imported late, so that the commands with no window never load pygame.
    from game.screen.scenes.sandbox import open_sandbox
    from game.screen.startup import first_scene, run_window

    if options.sandbox:
        if not options.map:
            raise InputError("--sandbox needs a map, as in: play meadow --sandbox")
        sandbox = Sandbox(options.map, mods, seed)
        return run_window(load_content(), lambda ui: open_sandbox(ui, sandbox))
    session = start_session(load_content(mods), options.map, journey_options_in(options), seed)
    return run_window(session.content, lambda ui: first_scene(ui, session, options.mod))


def _play_text(options: argparse.Namespace, content: Content, seed: int) -> int:
    # Imported late, so as not to put off the title screen.
    from game.text.runs import TextGame
    from game.text.terminal import Terminal

    if not options.resume:
        session = start_session(content, options.map, journey_options_in(options), seed)
        return Terminal(TextGame(content, session)).play()
    if not (saves := saved_runs()):
        raise InputError("there is no saved run; leave out --resume to start one")
    return Terminal(TextGame(content, saves[0].path)).play()
