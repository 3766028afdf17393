"""Save the frame that the player would see, with no display."""

import argparse
import re
from pathlib import Path

from game.commands.arguments import (
    add_bot,
    add_journey_options,
    add_map_and_seed,
    journey_options_in,
    non_negative_int,
)
from game.content.mods import load_content
from game.play.session import start_session

MIN_SIZE, MAX_SIZE = (800, 560), (7680, 4320)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_seed(parser)
    add_bot(parser)
    add_journey_options(parser)
    parser.add_argument(
        "--turns", type=non_negative_int, default=0, help="for the bot to play; default: 0"
    )
    parser.add_argument("--size", type=_parse_size, default="1280x800", help="default: %(default)s")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.png")


def run(options: argparse.Namespace) -> int:
    # Imported late, so that the commands with no picture never load pygame.
    from game.screen.startup import render_screenshot, save_png

    content = load_content(options.mod)
    session = start_session(
        content, options.map, journey_options_in(options), options.seed, options.bot
    )
    session.autoplay_until(options.turns)
    save_png(render_screenshot(session, options.size), options.out)
    return 0


def _parse_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", text):
        width, height = int(found[1]), int(found[2])
        if MIN_SIZE[0] <= width <= MAX_SIZE[0] and MIN_SIZE[1] <= height <= MAX_SIZE[1]:
            return width, height
    limits = " to ".join(f"{width}x{height}" for width, height in (MIN_SIZE, MAX_SIZE))
    raise argparse.ArgumentTypeError(f"{text!r} is not a size from {limits}")
