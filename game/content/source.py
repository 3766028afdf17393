"""Reads a TOML file, and finds the line of a value once there is something wrong with it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.fields import plain_name

Location = tuple[str | int, ...]
LARGEST_FILE = 8_000_000

_STRING = r"""'''.*?'{3,5}|\"\"\"(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
_TOKEN = re.compile(rf"{_STRING}|#[^\n]*|[\w-]+|[\[\]{{}}=,\n]", re.DOTALL)


class InputError(ValueError):
    """A map, mod or argument that cannot be used. Has a line of text for each problem."""


@dataclass
class Source:
    path: Path
    text: str
    data: dict[str, Any]

    def line(self, location: Location) -> int:
        """The line of the value, or of the nearest table round it."""
        while location and _plain(location) not in self._lines:
            location = location[:-1]
        return self._lines.get(_plain(location), 1)

    def has(self, location: Location) -> bool:
        return _plain(location) in self._lines

    @cached_property
    def _lines(self) -> dict[Location, int]:
        lines: dict[Location, int] = {}
        for location, line in _scan(self.text):
            for length in range(1, len(location) + 1):
                lines.setdefault(_plain(location[:length]), line)
        return lines


def read_source(path: Path) -> Source:
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"{path}:1: the file is over the limit of {LARGEST_FILE:,} bytes")
        text = path.read_text(encoding="utf-8-sig")
        return Source(path, text, tomllib.loads(text))
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(text.splitlines())
        raise InputError(f"{path}:{line}: this is not valid TOML: {error}") from error


def _plain(location: Location) -> Location:
    return tuple(plain_name(part) if isinstance(part, str) else part for part in location)


def _scan(text: str) -> Iterator[tuple[Location, int]]:
    """The location and line of each table, key and array entry in text that is valid TOML."""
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
            table = tuple(key)
            if brackets == 2:
                counts[table] = counts.get(table, -1) + 1
                table = (*table, counts[table])
            yield table, line
            key, brackets, value = [], 0, ()
        elif token == "=":
            value, key = (*(nesting[-1][0] if nesting else table), *key), []
        else:
            key.append(token[1:-1] if token[0] in "'\"" else token)
        line += token.count("\n")
