"""Run the [[expect]] blocks of maps."""

import argparse
from pathlib import Path

from game.commands.check import maps_in
from game.content.maps import load_level
from game.content.source import read_source
from game.play.expectations import unmet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")


def run(options: argparse.Namespace) -> int:
    passed = failed = 0
    for path in options.paths:
        maps, content = maps_in(path, options.mod)
        for file in maps:
            level = load_level(file, content)
            failures = unmet(level, content, options.seed)
            for index, why in failures:
                print(f"{file}:{read_source(file).line(('expect', index))}: {why}")
            failed += len(failures)
            passed += len(level.file.expect) - len(failures)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)
