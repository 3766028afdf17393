"""Collects what is wrong with a map or mod, as `file:line: what, and what would be right`."""

import unicodedata
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher, get_close_matches
from operator import eq
from pathlib import Path

from game.content.source import InputError, Location, SourceFile

Reporter = Callable[[Location, str], None]
MAX_PROBLEMS = 500
MAX_CHOICES_SHOWN = 40
TYPO_SIMILARITY = 0.8
"""The similarity above which a word that is legal is taken for a typo of another."""


class TooManyProblemsError(InputError):
    """Looking for more errors has stopped."""


class Problems:
    label = ""

    def __init__(self) -> None:
        self._found: dict[str, dict[tuple[int, str], None]] = {}
        self._count = 0

    def add(self, source: SourceFile, location: Location, message: str) -> None:
        line = source.line(location)
        text = f"{source.path}:{line}: {self.label}{message}{source.remark(location)}"
        self._keep(str(source.path), line, text)

    def add_file(self, path: Path, message: str) -> None:
        """For what is wrong with a whole file."""
        self._keep(str(path), 1, f"{path}:1: {self.label}{message}")

    def add_text(self, text: str) -> None:
        """For what already begins with its file and line."""
        self._keep(text, 0, text)

    def at(self, source: SourceFile, prefix: Location = ()) -> Reporter:
        return lambda location, message: self.add(source, (*prefix, *location), message)

    def lines(self) -> list[str]:
        """File by file, from the top of each."""
        by_file = (sorted(found, key=lambda one: one[0]) for found in self._found.values())
        return [text for found in by_file for _, text in found]

    def raise_any(self) -> None:
        if self._found:
            raise InputError("\n".join(self.lines()))

    def _keep(self, file: str, line: int, text: str) -> None:
        found = self._found.setdefault(file, {})
        self._count += (line, text) not in found
        found[line, text] = None
        if self._count >= MAX_PROBLEMS:
            raise TooManyProblemsError(
                "\n".join([*self.lines(), "…and perhaps more: mend these first"])
            )


class Notes(Problems):
    """Likely mistakes that are legal. Past the limit they are dropped, since they stop nothing."""

    label = "note: "

    def _keep(self, file: str, line: int, text: str) -> None:
        if self._count < MAX_PROBLEMS - 1:
            super()._keep(file, line, text)


def with_prefix(complain: Reporter, *prefix: str | int) -> Reporter:
    """Returns a `Reporter` whose locations are relative to `prefix`."""
    return lambda location, message: complain((*prefix, *location), message)


def ignore_problem(location: Location, message: str) -> None:
    """A `Reporter` that reports nothing."""


def closest_match(wrong: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Returns the most similar choice, if any is similar enough."""
    word = unicodedata.normalize("NFKC", wrong[:60]).casefold()

    def similarity(choice: str) -> tuple[float, int]:
        # Of equals, `heer` is nearer to `hear` than to `herb`.
        return SequenceMatcher(None, choice, word).ratio(), sum(map(eq, word, choice))

    return max(get_close_matches(word, list(choices), 5, cutoff), key=similarity, default=None)


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    options = sorted(set(choices))
    if meant := closest_match(wrong, options):
        return f"did you mean {meant!r}?"
    more = ", …" if len(options) > MAX_CHOICES_SHOWN else ""
    return (
        f"use one of {', '.join(options[:MAX_CHOICES_SHOWN])}{more}"
        if options
        else "there are none"
    )


def unknown_message(what: str, wrong: str, choices: Iterable[str]) -> str:
    return f"unknown {what} {wrong[:60]!r}; {suggestion(wrong[:60], choices)}"
