"""Collects what is wrong with a map or mod, as `file:line: what, and what would be right`."""

import unicodedata
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher, get_close_matches
from operator import eq
from pathlib import Path

from game.content.source import InputError, Location, SourceFile

Reporter = Callable[[Location, str], None]
"""A function that reports a message about the value at a location."""
MAX_PROBLEMS = 500
MAX_CHOICES_SHOWN = 40
TYPO_SIMILARITY = 0.8
"""The similarity above which a legal word counts as a typo of another."""


class TooManyProblemsError(InputError):
    """Raised to stop the search once `MAX_PROBLEMS` have been found."""


class Problems:
    """A collection of error messages without duplicates, each with its file and line."""

    label = ""

    def __init__(self) -> None:
        self._found: dict[str, dict[tuple[int, str], None]] = {}
        self._count = 0

    def add(self, source: SourceFile, location: Location, message: str) -> None:
        line = source.line(location)
        text = f"{source.path}:{line}: {self.label}{message}{source.location_hint(location)}"
        self._store(str(source.path), line, text)

    def add_file(self, path: Path, message: str) -> None:
        """Add a message about a whole file."""
        self._store(str(path), 1, f"{path}:1: {self.label}{message}")

    def add_text(self, text: str) -> None:
        """Add a message that already begins with its file and line."""
        self._store(text, 0, text)

    def reporter(self, source: SourceFile, prefix: Location = ()) -> Reporter:
        """Return a function that adds problems in this file, at locations relative to `prefix`."""
        return lambda location, message: self.add(source, (*prefix, *location), message)

    def lines(self) -> list[str]:
        """Return the messages, grouped by file and sorted by line."""
        by_file = (sorted(found, key=lambda entry: entry[0]) for found in self._found.values())
        return [text for found in by_file for _, text in found]

    def raise_any(self) -> None:
        """Raise an `InputError` with all the messages, if there are any."""
        if self._found:
            raise InputError("\n".join(self.lines()))

    def _store(self, file: str, line: int, text: str) -> None:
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

    def _store(self, file: str, line: int, text: str) -> None:
        if self._count < MAX_PROBLEMS - 1:
            super()._store(file, line, text)


def with_prefix(report: Reporter, *prefix: str | int) -> Reporter:
    """Return a `Reporter` whose locations are relative to `prefix`."""
    return lambda location, message: report((*prefix, *location), message)


def ignore_problem(location: Location, message: str) -> None:
    """Do nothing. This is a `Reporter` for problems that should not be shown."""


def closest_match(wrong: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the most similar choice, or None if none is similar enough."""
    word = unicodedata.normalize("NFKC", wrong[:60]).casefold()

    def similarity(choice: str) -> tuple[float, int]:
        # Of equals, `heer` is nearer to `hear` than to `herb`.
        return SequenceMatcher(None, choice, word).ratio(), sum(map(eq, word, choice))

    return max(get_close_matches(word, list(choices), 5, cutoff), key=similarity, default=None)


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """Return a "did you mean" for the closest choice, or else a list of the choices."""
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
    """Return a message such as "unknown terrain 'gras'; did you mean 'grass'?"."""
    return f"unknown {what} {wrong[:60]!r}; {suggestion(wrong[:60], choices)}"
