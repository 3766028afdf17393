"""Run the long trials of how animals behave, and print their figures."""

import argparse

from game.commands.arguments import positive
from game.play.trials import TRIALS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trial", choices=["all", *TRIALS])
    parser.add_argument("--seeds", type=positive, default=50, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    failed = False
    for name in TRIALS if options.trial == "all" else [options.trial]:
        for what, figure, met in TRIALS[name](options.seeds, options.mod):
            print(f"{'ok  ' if met else 'FAIL'} {what}: {figure}", flush=True)
            failed |= not met
    return int(failed)
