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
_LEADING_KEYS = ("kind", "name", "by", "at", "layer")
# TOML forbids the first raw, and XML, in which a value may be embedded, forbids the others.
_ALSO_ESCAPED = re.compile("[\x7f\ufffe\uffff]")


def write_file(path: Path, contents: bytes) -> None:
    """Write a whole file, or raise `InputError` with the cause."""
    try:
        write_atomically(path, contents)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def map_text(tables: Mapping[str, Any]) -> str:
    """Return a map as TOML: settings, grids, the legend, then blocks. None is left out."""
    settings: list[str] = []
    parts: list[str] = []
    for key, value in _ordered_items(tables, tuple(MapFile.model_fields)):
        if key in LAYERS:
            parts.append(f"{key} = {_grid_text(value)}")
        elif key == "legend":
            parts += ["\n".join(["[legend]", *map(_pair_text, value.items())])] if value else []
        elif key == "choice":
            parts += [
                "\n".join([f"[choice.{_key_text(name)}]", *map(_pair_text, entry.items())])
                for name, entry in value.items()
            ]
        elif isinstance(value, list | tuple) and all(isinstance(entry, Mapping) for entry in value):
            heading = f"[[{key}]]"
            parts += [
                "\n".join([heading, *map(_pair_text, _ordered_items(entry, _LEADING_KEYS))])
                for entry in value
            ]
        else:
            settings.append(_pair_text((key, value)))
    # A key that came after a heading would belong to it.
    parts.sort(key=lambda part: part.startswith("["))
    return "\n\n".join(filter(None, ["\n".join(settings), *parts])) + "\n"


def value_text(value: Any) -> str:
    """Return any value as TOML on one line."""
    if isinstance(value, Mapping):
        pairs = [
            f"{_key_text(key)} = {value_text(entry)}" for key, entry in _ordered_items(value, ())
        ]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(value_text, value))}]"
    if isinstance(value, str):
        # JSON's escapes are all TOML 1.0. TOML Kit also writes \e, which tomllib cannot read.
        quoted = json.dumps(value, ensure_ascii=False)
        return _ALSO_ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
    return str(tomlkit.item(value).as_string())


def _ordered_items(table: Mapping[str, Any], first: tuple[str, ...]) -> list[tuple[str, Any]]:
    """Return the items that are not None, starting with the keys in `first`."""
    keys = dict.fromkeys([*first, *table])
    return [(key, table[key]) for key in keys if table.get(key) is not None]


def _key_text(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else value_text(key)


def _pair_text(pair: tuple[str, Any]) -> str:
    """Return `key = value`, with a long list wrapped over several lines."""
    key, value = _key_text(pair[0]), pair[1]
    line = f"{key} = {value_text(value)}"
    if len(line) <= MAX_LINE_LENGTH or not isinstance(value, list | tuple):
        return line
    rows = ["   "]
    for entry in map(value_text, value):
        if rows[-1].strip() and len(rows[-1]) + len(entry) + 2 > MAX_LINE_LENGTH:
            rows.append("   ")
        rows[-1] += f" {entry},"
    return "\n".join([f"{key} = [", *rows, "]"])


def _grid_text(text: str) -> str:
    """Return a grid as a multi-line string, or as an escaped one if it needs escapes."""
    rows = "".join(f"{row.strip()}\n" for row in text.strip().split("\n"))
    needs_escapes = re.search(r"'''|[\x00-\x08\x0b-\x1f\x7f]", rows)
    return value_text(rows) if needs_escapes else f"'''\n{rows}'''"
