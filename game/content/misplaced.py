"""Finds the parts of a TOML map that are under the wrong header, or belong in a mod's data."""

from collections.abc import Collection
from typing import Any

from game.content.blocks import BLOCKS
from game.content.expectations import Expectation
from game.content.mods import SCHEMAS
from game.content.placements import Exit, Goal, MapFile, Wind
from game.content.problems import Reporter
from game.content.source import Location
from game.content.stories.blocks import Area, Objective, Trigger
from game.content.validation import fields_of

_MOD_TABLES = (*SCHEMAS, "rules", "narration", "mod")
_TABLES = {"goal": Goal, "wind": Wind, "exit": Exit, "expect": Expectation}
_TABLES |= {"area": Area, "objective": Objective, "trigger": Trigger}
_LISTS = (*BLOCKS, "exit", "expect", "area", "objective", "trigger")


def without_misplaced(data: dict[str, Any], report: Reporter) -> tuple[dict[str, Any], set[str]]:
    """Report what is misplaced. Return the rest, and the names of the map's misplaced fields."""
    rest: dict[str, Any] = {}
    misplaced: set[str] = set()

    def without_map_fields(table: Any, location: Location, own: Collection[str]) -> Any:
        if not isinstance(table, dict):
            return table
        strays = (table.keys() & fields_of(MapFile).keys()).difference(own)
        for key in sorted(strays):
            report((*location, key), f"move `{key}` above the first block; it is the map's own")
        misplaced.update(strays)
        return {key: value for key, value in table.items() if key not in strays}

    for key, value in data.items():
        if _is_mod_table(key, value):
            fix = "put this in a file in a mod's folder, outside maps/, and give the folder"
            report((key,), f"[{key}] is a mod's data here, which a map cannot hold; {fix}")
            misplaced.update({"surface"} - data.keys())
        elif key in _LISTS and isinstance(value, dict):
            report((key,), f"write [[{key}]], with double brackets, since a map can have many")
            rest[key] = [without_map_fields(value, (key,), _allowed_fields(key))]
        elif key in _LISTS and isinstance(value, list):
            own = _allowed_fields(key)
            rest[key] = [
                without_map_fields(table, (key, index), own) for index, table in enumerate(value)
            ]
        elif key in (*_TABLES, "legend"):
            rest[key] = without_map_fields(value, (key,), _allowed_fields(key))
        else:
            rest[key] = value
    return rest, misplaced


def _allowed_fields(key: str) -> set[str]:
    """Return the fields that may be written under the header `key`."""
    if key in BLOCKS:
        schema, table = BLOCKS[key]
        return {*fields_of(schema), *fields_of(SCHEMAS[table])}
    return set(fields_of(_TABLES[key])) if key in _TABLES else set()


def _is_mod_table(key: str, value: Any) -> bool:
    """Return whether a table in a map is really a mod's data, such as `[creature.fox]`."""
    if key not in _MOD_TABLES or not isinstance(value, dict) or not value:
        return False
    return key not in fields_of(MapFile) or all(type(entry) is dict for entry in value.values())
