"""Run the [[expect]] blocks of maps."""

import argparse
import shlex
from pathlib import Path

from game.commands.check import open_path
from game.content.catalogue import Content
from game.content.maps import level_in, read_map
from game.content.problems import Problems
from game.content.review import review_map
from game.play.expectations import Verdict, judge
from game.play.failures import explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--seed", type=int, default=0, help="of the first run; default: 0")


def run(options: argparse.Namespace) -> int:
    passed = failed = 0
    for path in options.paths:
        loader, maps = open_path(path, options.mod)
        content = loader.content()
        for file in maps:
            tests = MapTests(file, content)
            for line in tests.doubts():
                print(line)
            for index, verdict in enumerate(tests.verdicts(options.seed)):
                if not verdict.passed:
                    print(tests.report(index, verdict), end="\n\n", flush=True)
                passed, failed = passed + verdict.passed, failed + (not verdict.passed)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)


class MapTests:
    def __init__(self, path: Path, content: Content) -> None:
        self.source, self._content = read_map(path, content), content
        self.level = level_in(self.source, content)

    def verdicts(self, first_seed: int = 0) -> list[Verdict]:
        return judge(self.level, self._content, first_seed)

    def doubts(self) -> list[str]:
        """What `check` would say, since a misspelt name can make a test pass."""
        problems = Problems()
        review_map(self.source, self.level, self._content, problems)
        return problems.lines()

    def report(self, index: int, verdict: Verdict) -> str:
        path, failure = self.source.path, explain(verdict, self.level, self._content)
        words = ["downwind", "sim", str(path), "--seed", str(failure.seed)]
        words += ["--turns", str(failure.turn), "--bot", verdict.block.bot]
        words += [word for mod in self._content.mods for word in ("--mod", str(mod))]
        # With no one to play there is no one to narrate.
        words += [] if any(one.where.player for one in self.level.creatures) else ["--json"]
        lines = "\n  ".join([*failure.lines, f"To watch it: {shlex.join(words)}"])
        return f"{path}:{self.source.line(('expect', index))}: {lines}"
