"""Finds the parts of a TOML map that are under the wrong header, or belong in a mod's data."""

from collections.abc import Collection
from typing import Any

from game.content.blocks import BLOCKS
from game.content.expectations import Expectation
from game.content.mods import SCHEMAS
from game.content.placements import Exit, Goal, MapFile, Wind
from game.content.problems import Reporter
from game.content.source import Location
from game.content.validation import fields_of

_MOD_TABLES = (*SCHEMAS, "rules", "narration", "mod")
_TABLES = {"goal": Goal, "wind": Wind, "exit": Exit, "expect": Expectation}
_LISTS = (*BLOCKS, "exit", "expect")


def without_misplaced(data: dict[str, Any], complain: Reporter) -> tuple[dict[str, Any], set[str]]:
    """Reports what is misplaced. Returns the rest, and the map's own fields that were misplaced."""
    rest: dict[str, Any] = {}
    misplaced: set[str] = set()

    def cleaned(table: Any, location: Location, own: Collection[str]) -> Any:
        if not isinstance(table, dict):
            return table
        strays = (table.keys() & fields_of(MapFile).keys()).difference(own)
        for key in sorted(strays):
            complain((*location, key), f"move `{key}` above the first block; it is the map's own")
        misplaced.update(strays)
        return {key: value for key, value in table.items() if key not in strays}

    for key, value in data.items():
        if _is_mod_table(key, value):
            fix = "put this in a file in a mod's folder, outside maps/, and give the folder"
            complain((key,), f"[{key}] is a mod's data here, which a map cannot hold; {fix}")
            misplaced.update({"surface"} - data.keys())
        elif key in _LISTS and isinstance(value, dict):
            complain((key,), f"write [[{key}]], with double brackets, since a map can have many")
            rest[key] = [cleaned(value, (key,), _own_fields(key))]
        elif key in _LISTS and isinstance(value, list):
            own = _own_fields(key)
            rest[key] = [cleaned(table, (key, index), own) for index, table in enumerate(value)]
        elif key in (*_TABLES, "legend"):
            rest[key] = cleaned(value, (key,), _own_fields(key))
        else:
            rest[key] = value
    return rest, misplaced


def _own_fields(key: str) -> set[str]:
    if key in BLOCKS:
        schema, table = BLOCKS[key]
        return {*fields_of(schema), *fields_of(SCHEMAS[table])}
    return set(fields_of(_TABLES[key])) if key in _TABLES else set()


def _is_mod_table(key: str, value: Any) -> bool:
    if key not in _MOD_TABLES or not isinstance(value, dict) or not value:
        return False
    return key not in fields_of(MapFile) or all(type(entry) is dict for entry in value.values())
