"""The arguments that several commands share."""

import argparse
import sys

from game.commands.custom_bots import parse_bot_name
from game.minds.bots import BOTS, BUILDS
from game.play.journey_setup import JourneyOptions, options_from
from game.play.seeds import SEED_RULE, checked_seed


def add_map_and_seed(parser: argparse.ArgumentParser, seed: int | None = 0) -> None:
    """Add the map argument and `--seed`. A default of None stands for a random seed."""
    parser.add_argument("map", nargs="?", help="a path, or the name of a shipped map")
    default = "picked at random" if seed is None else seed
    parser.add_argument("--seed", type=parse_seed, default=seed, help=f"default: {default}")


def add_bot(parser: argparse.ArgumentParser) -> None:
    choices = f"{', '.join(BOTS)}, or your own module:function; default: careful"
    parser.add_argument(
        "--bot", type=parse_bot_name, default="careful", metavar="NAME", help=choices
    )


def add_journey_options(parser: argparse.ArgumentParser) -> None:
    for name, default in JourneyOptions()._asdict().items():
        parser.add_argument(f"--{name}", help=f"of a journey; default: {default}")


def journey_options_in(options: argparse.Namespace) -> JourneyOptions:
    """Return the journey options that `add_journey_options` put on the command line.

    With no `--profession`, the bot of a build plays its own.
    """
    given = {name: getattr(options, name) for name in JourneyOptions._fields}
    if given["profession"] is None and (bot := getattr(options, "bot", None)) in BUILDS:
        given["profession"] = bot
    return options_from(**given)


def parse_seed(text: str) -> int:
    try:
        return checked_seed(int(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(SEED_RULE) from error


def non_negative_int(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def positive_int(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    if int(text) > sys.maxsize:
        raise argparse.ArgumentTypeError(f"this is over the limit of {sys.maxsize:,}")
    return int(text)
