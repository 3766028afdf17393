"""Run the long trials of how the game behaves, and print their figures."""

import argparse

from game.commands.arguments import positive
from game.commands.parallel import on_all_cores
from game.measuring.trials import hunting, journeys, senses, soak, storage, wilds
from game.measuring.trials.common import Bench

# Each with its usual number of seeds.
TRIALS = {
    trial.__name__: (trial, seeds)
    for trial, seeds in (
        (hunting.meadow, 50),
        (hunting.hunters, 50),
        (hunting.noses, 50),
        (wilds.roaming, 50),
        (wilds.three_days, 1),
        (journeys.journeys, 40),
        (senses.senses, 400),
        (storage.saves, 10),
        (storage.kills, 200),
        (storage.corruptions, 3000),
        (soak.soak, 500),
    )
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trial", choices=["all", *TRIALS])
    parser.add_argument("--seeds", type=positive, help="default: each has its own")
    parser.add_argument("--turns", type=positive, help="cuts the longer trials short")


def run(options: argparse.Namespace) -> int:
    failed = False
    for name in TRIALS if options.trial == "all" else [options.trial]:
        trial, seeds = TRIALS[name]
        bench = Bench(options.seeds or seeds, tuple(options.mod), on_all_cores, options.turns)
        for what, figure, met in trial(bench):
            print(f"{'ok  ' if met else 'FAIL'} {what}: {figure}", flush=True)
            failed |= not met
    return int(failed)
