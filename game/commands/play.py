"""Open the window on a map."""

import argparse

from game.commands.arguments import add_map
from game.content.mods import load_content
from game.play.match import FIRST_MAP, open_map
from game.play.seat import Seat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser, seed=None)


def run(options: argparse.Namespace) -> int:
    # Imported late, so that the commands with no window never load pygame.
    from game.screen.scenes.playing import pick_seed
    from game.screen.window import show

    level, content = open_map(options.map, options.mod)
    seed = pick_seed() if options.seed is None else options.seed
    show(content, FIRST_MAP, Seat(level, content, seed))
    return 0


def open_title(options: argparse.Namespace) -> int:
    from game.screen.window import show

    show(load_content(options.mod), FIRST_MAP)
    return 0
