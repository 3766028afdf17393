"""Send random keys, clicks and resizes to every screen, with no display."""

import argparse
import os
from tempfile import TemporaryDirectory

from game.commands.arguments import positive_int
from game.content.mods import load_content


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--inputs", type=positive_int, default=20_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    # Imported late, so that the commands with no window never load pygame.
    from game.measuring.random_input import send_random_input

    # Random clicks must not change the player's own settings, saves or past runs.
    with TemporaryDirectory() as folder:
        os.environ["DOWNWIND_HOME"] = folder
        given = send_random_input(load_content(options.mod), options.inputs, options.seed)
    for scene, count in given.most_common():
        print(f"{count:7} {scene}")
    print(f"{given.total():7} inputs, and nothing crashed")
    return 0
