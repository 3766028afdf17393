"""Run the long trials of how the game behaves, and print their figures."""

import argparse

from game.commands.arguments import positive_int
from game.commands.parallel import map_in_processes
from game.measuring.trials import (
    builds,
    crossings,
    hunting,
    journeys,
    last_night,
    pursuit,
    senses,
    skipping,
    soak,
    storage,
    tales,
    tricks,
    variety,
    wilds,
)
from game.measuring.trials.common import TrialSettings

TRIALS = {
    "meadow": (hunting.meadow_trial, 50),
    "hunters": (hunting.hunters_trial, 50),
    "noses": (hunting.noses_trial, 50),
    "tricks": (tricks.tricks_trial, 50),
    "tales": (tales.tales_trial, 50),
    "crossings": (crossings.crossings_trial, 10),
    "roaming": (wilds.roaming_trial, 50),
    "three_days": (wilds.three_days_trial, 1),
    "journeys": (journeys.journeys_trial, 40),
    "builds": (builds.builds_trial, 40),
    "variety": (variety.variety_trial, 10),
    "pursuit": (pursuit.pursuit_trial, 60),
    "last_night": (last_night.last_night_trial, 10),
    "senses": (senses.senses_trial, 100),
    "saves": (storage.saves_trial, 10),
    "kills": (storage.kills_trial, 200),
    "corruptions": (storage.corruptions_trial, 3000),
    "skipping": (skipping.skipping_trial, 30),
    "soak": (soak.soak_trial, 500),
}
"""Each trial by its name on the command line, with its default number of seeds."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trial", choices=["all", *TRIALS])
    parser.add_argument("--seeds", type=positive_int, help="default: each has its own")
    parser.add_argument("--seed", type=int, default=0, help="the first seed; default: 0")
    parser.add_argument("--turns", type=positive_int, help="cuts the longer trials short")
    parser.add_argument(
        "--only", metavar="MAP", help="plays one trick, Tale, crossing, pursuer or build"
    )


def run(options: argparse.Namespace) -> int:
    failed = False
    for name in TRIALS if options.trial == "all" else [options.trial]:
        trial, seeds = TRIALS[name]
        settings = TrialSettings(
            options.seeds or seeds,
            tuple(options.mod),
            map_in_processes,
            options.turns,
            options.only,
            options.seed,
        )
        for criterion, figure, passed in trial(settings):
            print(f"{'ok  ' if passed else 'FAIL'} {criterion}: {figure}", flush=True)
            failed |= not passed
    return int(failed)
