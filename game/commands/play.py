"""Open the window on a map, or on a new journey."""

import argparse

from game.commands.arguments import add_choices, add_map, choices_in
from game.content.mods import load_content
from game.play.seat import take_seat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser, seed=None)
    add_choices(parser)


def run(options: argparse.Namespace) -> int:
    # Imported late, so that the commands with no window never load pygame.
    from game.screen.opening import show
    from game.screen.scenes.playing import pick_seed

    content, seed = load_content(options.mod), pick_seed() if options.seed is None else options.seed
    show(content, take_seat(content, options.map, choices_in(options), seed))
    return 0


def open_title(options: argparse.Namespace) -> int:
    from game.screen.opening import show

    show(load_content(options.mod))
    return 0
