"""Generate many regions, and list any that cannot be crossed or whose signs mislead."""

import argparse
import time

from game.commands.arguments import positive_int
from game.content.field_types import normalise_name
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems

EXIT_SETS = (("onward",), ("onward", "aside"), ())
LEAD_MINUTES = (2000, 200, 60)
"""The scout's lead: a cold trail, one that turns warm on the way, and a fresh one."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("regions", nargs="*", type=normalise_name, help="default: all, in turn")
    parser.add_argument("--runs", type=positive_int, default=30, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="of the first; default: 0")


def run(options: argparse.Namespace) -> int:
    content = load_content(options.mod)
    names = options.regions or list(content.region)
    faulty, slowest = 0, 0.0
    for seed in range(options.seed, options.seed + options.runs):
        lap, index = divmod(seed, len(names))
        lead, ways = divmod(lap, len(EXIT_SETS))
        request = RegionRequest(
            names[index], EXIT_SETS[ways], lead_minutes=LEAD_MINUTES[lead % len(LEAD_MINUTES)]
        )
        began = time.process_time()
        tables = generate_region(content, request, seed)
        slowest = max(slowest, time.process_time() - began)
        problems = region_problems(content, request, tables)
        faulty += bool(problems)
        for problem in problems:
            print(f"{request.region}, seed {seed}: {problem}")
    print(f"{faulty} of {options.runs} regions have faults. The slowest took {slowest:.2f} s.")
    return 1 if faulty else 0
