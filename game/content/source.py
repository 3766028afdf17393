"""Reads a TOML file, and finds the line of any value in it for error messages."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.field_types import normalise_name
from game.content.nesting import MAX_DEPTH, nesting_error
from game.content.syntax import syntax_error

Location = tuple[str | int, ...]
"""The keys and indices that lead to a value, such as `("creature", 0, "kind")`."""
MAX_FILE_BYTES = 16_000_000

_STRING = r"""'''.*?'{3,5}|\"\"\"(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\w-]+|[\[\]{{}}=,\n]", re.DOTALL)


class InputError(ValueError):
    """A map, mod or argument that cannot be used. Has a line of text for each problem."""


class InvalidTomlError(InputError):
    """A file is within the limits, but its syntax is wrong."""


@dataclass
class SourceFile:
    """A parsed map or data file, which can give the line of each value."""

    path: Path
    text: str
    data: dict[str, Any]
    errors: list[tuple[Location, str]] = field(default_factory=list)
    """The errors found while reading the file. The values at fault are left out of `data`."""
    notes: list[tuple[Location, str]] = field(default_factory=list)
    """What reading the file found to be legal, but probably not meant. `check` shows these."""

    def line(self, location: Location) -> int:
        """Return the line of the value, or else of the nearest table round it.

        A location such as `("surface", 3)` gives the line of that row of the grid.
        """
        if (
            len(location) == 2
            and location[0] in self._grid_first_lines
            and isinstance(location[1], int)
        ):
            return self._grid_first_lines[location[0]] + location[1]
        if location[1:2] == (0,) and not self.has(location[:2]):
            location = (location[0], *location[2:])  # a block in single brackets
        while location and _normalise_location(location) not in self._lines:
            location = location[:-1]
        return self._lines.get(_normalise_location(location), 1)

    def has(self, location: Location) -> bool:
        """Return whether the file's text sets the value."""
        return _normalise_location(location) in self._lines

    def location_hint(self, location: Location) -> str:
        """Return text to add to a message that helps to find the value. TOML needs none."""
        return ""

    @cached_property
    def _lines(self) -> dict[Location, int]:
        lines: dict[Location, int] = {}
        for location, line in _scan_locations(self.text):
            for length in range(1, len(location) + 1):
                lines.setdefault(_normalise_location(location[:length]), line)
        return lines

    @cached_property
    def _grid_first_lines(self) -> dict[str | int, int]:
        """The line of each grid's first row, counted in the text since TOML drops a line break."""
        firsts: dict[str | int, int] = {}
        for layer in ("surface", "burrow"):
            line = self.line((layer,))
            rest = self.text.split("\n", line - 1)[-1]
            if opening := re.match(r"""[^'"]*('''|\"\"\")(\s*)""", rest):
                firsts[layer] = line + opening[2].count("\n")
        return firsts


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """Return a UTF-8 file's text. Raise `InputError` if it is unreadable or over the size limit."""
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path}:1: the file is over the limit of {max_bytes:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8") from error


def read_source(path: Path) -> SourceFile:
    return parse_source(read_text(path), path)


def parse_source(text: str, path: Path) -> SourceFile:
    """Parse TOML text and normalise its keys. Raise `InputError` with the line if that fails."""
    if too_deep := nesting_error(text):
        raise InputError(f"{path}:{too_deep[0]}: {too_deep[1]}")
    try:
        source = SourceFile(path, text, tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        line, why = syntax_error(text, error)
        raise InvalidTomlError(f"{path}:{line}: this is not valid TOML: {why}") from error
    source.data = normalise_keys(source, source.data)
    return source


def normalise_keys(source: SourceFile, value: Any, location: Location = ()) -> Any:
    """Return the value with every key normalised, so that `Keen-Ears` becomes `keen_ears`.

    A key of one character is a grid's sign, and stays as it is. Keys that clash are added to the
    source's errors.
    """
    if len(location) > MAX_DEPTH:
        raise InputError(f"{source.path}:{source.line(location)}: this is nested too deeply")
    if isinstance(value, list):
        return [
            normalise_keys(source, entry, (*location, index)) for index, entry in enumerate(value)
        ]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for written, entry in value.items():
        key = normalise_name(written) if len(written) > 1 else written
        if key in table:
            source.errors.append(((*location, key), f"{key!r} is spelt in two ways; keep to one"))
        else:
            table[key] = normalise_keys(source, entry, (*location, key))
    return table


def _normalise_location(location: Location) -> Location:
    return tuple(normalise_name(part) if isinstance(part, str) else part for part in location)


def _scan_locations(text: str) -> Iterator[tuple[Location, int]]:
    """Yield the location and line of each table, key and array entry in valid TOML text."""
    counts: dict[Location, int] = {}
    table: Location = ()
    nesting: list[list[Any]] = []  # for each open array or table: its location, and next index
    key: list[str] = []
    value: Location | None = None
    brackets, line = 0, 1
    for token in _TOKEN.findall(text):
        if token in "]}" and nesting:
            nesting.pop()
            value = ()
        elif token == "," and nesting and nesting[-1][1] is not None:
            nesting[-1][1] += 1
            value = (*nesting[-1][0], nesting[-1][1])
        elif token == "," or (token == "\n" and not nesting):
            value = None
        elif token == "\n" or token.startswith("#"):
            pass
        elif value is not None:
            yield value, line
            if token in "[{":
                nesting.append([value, 0 if token == "[" else None])
                value = (*value, 0) if token == "[" else None
        elif token == "[":
            brackets += 1
        elif token == "]":
            # A header such as [expect.event] belongs to the latest [[expect]].
            table = ()
            for part in key:
                table = (*table, counts[table], part) if table in counts else (*table, part)
            if brackets == 2:
                counts[table] = counts.get(table, -1) + 1
                table = (*table, counts[table])
            yield table, line
            key, brackets, value = [], 0, ()
        elif token == "=":
            value, key = (*(nesting[-1][0] if nesting else table), *key), []
        else:
            key.append(normalise_name(token[1:-1] if token[0] in "'\"" else token))
        line += token.count("\n")
