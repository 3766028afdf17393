"""Writes a map's tables as TOML, laid out as a person would."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from game.basics.files import write_atomically
from game.basics.grid import LAYERS
from game.content.placements import MapFile
from game.content.source import InputError

MAX_LINE_LENGTH = 100
_FIRST = ("kind", "name", "by", "at", "layer")
# TOML forbids the first raw, and XML, in which a value may be embedded, forbids the others.
_ALSO_ESCAPED = re.compile("[\x7f\ufffe\uffff]")


def write_map(tables: Mapping[str, Any], path: Path) -> None:
    """Raises `InputError` if the file cannot be written."""
    write_file(path, map_text(tables).encode())


def write_file(path: Path, contents: bytes) -> None:
    try:
        write_atomically(path, contents)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def map_text(tables: Mapping[str, Any]) -> str:
    """Settings, grids, the legend, then a block for each thing. What is None is left out."""
    settings: list[str] = []
    parts: list[str] = []
    for key, value in _in_order(tables, tuple(MapFile.model_fields)):
        if key in LAYERS:
            parts.append(f"{key} = {_grid(value)}")
        elif key == "legend":
            parts += ["\n".join(["[legend]", *map(_pair, value.items())])] if value else []
        elif isinstance(value, list | tuple) and all(isinstance(one, Mapping) for one in value):
            heading = f"[[{key}]]"
            parts += ["\n".join([heading, *map(_pair, _in_order(one, _FIRST))]) for one in value]
        else:
            settings.append(_pair((key, value)))
    # A key that came after a heading would belong to it.
    parts.sort(key=lambda part: part.startswith("["))
    return "\n\n".join(filter(None, ["\n".join(settings), *parts])) + "\n"


def value_text(value: Any) -> str:
    """Any value, on one line."""
    if isinstance(value, Mapping):
        pairs = [f"{_key(key)} = {value_text(one)}" for key, one in _in_order(value, ())]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, str):
        # JSON's escapes are all TOML 1.0. TOML Kit also writes \e, which tomllib cannot read.
        quoted = json.dumps(value, ensure_ascii=False)
        return _ALSO_ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
    return str(tomlkit.item(value).as_string())


def _in_order(table: Mapping[str, Any], first: tuple[str, ...]) -> list[tuple[str, Any]]:
    keys = dict.fromkeys([*first, *table])
    return [(key, table[key]) for key in keys if table.get(key) is not None]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else value_text(key)


def _pair(pair: tuple[str, Any]) -> str:
    key, value = _key(pair[0]), pair[1]
    line = f"{key} = {value_text(value)}"
    if len(line) <= MAX_LINE_LENGTH or not isinstance(value, list | tuple):
        return line
    rows = ["   "]
    for entry in map(value_text, value):
        if rows[-1].strip() and len(rows[-1]) + len(entry) + 2 > MAX_LINE_LENGTH:
            rows.append("   ")
        rows[-1] += f" {entry},"
    return "\n".join([f"{key} = [", *rows, "]"])


def _grid(text: str) -> str:
    rows = "".join(f"{row.strip()}\n" for row in text.strip().split("\n"))
    needs_escapes = re.search(r"'''|[\x00-\x08\x0b-\x1f\x7f]", rows)
    return value_text(rows) if needs_escapes else f"'''\n{rows}'''"
