"""Run the [[expect]] blocks of maps."""

import argparse
import sys
from pathlib import Path

from game.commands.check import check_map, open_path
from game.commands.quoting import command_line
from game.content.catalogue import Content
from game.content.maps import Level
from game.content.mods import ContentLoader
from game.content.problems import Notes
from game.content.review.mods import review_mods
from game.content.source import InputError, SourceFile
from game.play.expectation_reports import explain_failure
from game.play.expectations import Verdict, run_expectations


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--seed", type=int, default=0, help="of the first run; default: 0")


def run(options: argparse.Namespace) -> int:
    """Return 1 if a block fails or a map or mod has an error, and 2 if a map cannot be loaded."""
    passed = failed = unusable = status = 0
    for path in options.paths:
        loader, files = open_path(path, options.mod)
        content = loader.content()
        if errors := mod_errors(loader):
            print("\n".join(errors))
            status = max(status, 1)
        for file in files:
            checked = check_map(file, content)
            for line in checked.notes + checked.errors:
                print(line, file=sys.stdout if checked.loaded else sys.stderr)
            if not checked.loaded:
                unusable, status = unusable + 1, 2
            elif checked.errors or errors:
                failed += max(len(checked.loaded[1].file.expect), bool(checked.errors))
            else:
                try:
                    results = MapTests(*checked.loaded, content).run(options.seed)
                except InputError as error:
                    # A loop in one map's story is no reason to skip the other maps.
                    print(error, file=sys.stderr)
                    unusable, status = unusable + 1, 2
                    continue
                passed, failed = passed + sum(results), failed + results.count(False)
    if not (passed or failed or status):
        print("note: nothing was tested, since these maps have no [[expect]] blocks")
    if passed or failed or not unusable:
        print(f"{passed} passed, {failed + unusable} failed")
    return max(status, int(failed > 0))


def mod_errors(loader: ContentLoader) -> list[str]:
    """Review the mods, add the errors that loading lets through to the loader, and return all.

    An error in `hunts`, for example, could make a test pass.
    """
    review_mods(loader, Notes())
    return loader.problems.lines()


class MapTests:
    """The `[[expect]]` blocks of one map."""

    def __init__(self, source: SourceFile, level: Level, content: Content) -> None:
        self.source, self.level, self._content = source, level, content

    def run(self, first_seed: int) -> list[bool]:
        """Print a report of each block that fails, and return whether each passed."""
        verdicts = self.verdicts(first_seed)
        for index, verdict in enumerate(verdicts):
            if not verdict.passed:
                print(self.report(index, verdict), end="\n\n", flush=True)
        return [verdict.passed for verdict in verdicts]

    def verdicts(self, first_seed: int = 0) -> list[Verdict]:
        """Play the map, and return a verdict for each block."""
        return run_expectations(self.level, self._content, first_seed)

    def report(self, index: int, verdict: Verdict) -> str:
        """Return the text that explains a failed block, with a command to watch the failure."""
        path, failure = self.source.path, explain_failure(verdict, self.level, self._content)
        words = ["downwind", "sim", str(path), "--seed", str(failure.seed)]
        words += ["--turns", str(failure.turn), "--bot", verdict.block.bot]
        words += [word for mod in self._content.mods for word in ("--mod", str(mod))]
        answers = verdict.block.answers.items()
        words += [word for name, option in answers for word in ("--answer", f"{name}={option}")]
        # With no one to play there is no one to narrate.
        words += (
            [] if any(creature.where.player for creature in self.level.creatures) else ["--json"]
        )
        lines = "\n  ".join([*failure.lines, f"To watch it: {command_line(words)}"])
        return f"{path}:{self.source.line(('expect', index))}: {lines}"
