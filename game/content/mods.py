"""Loads the base game and then each mod, in the same way."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.catalogue import ASSETS, Content
from game.content.creatures import Creature
from game.content.fields import Record, Text, plain_name
from game.content.habitats import Habitat
from game.content.journeys import Difficulty, Journey, Origin
from game.content.kinds import Item, Noise, Odour, Profession, Terrain, Weather
from game.content.numbers import Rules
from game.content.problems import Complain, Problems, unknown, validated
from game.content.regions import Region, SetPiece
from game.content.source import InputError, Location, Source, read_source

SCHEMAS: dict[str, type[Record]] = {
    "creature": Creature,
    "item": Item,
    "terrain": Terrain,
    "noise": Noise,
    "odour": Odour,
    "weather": Weather,
    "profession": Profession,
    "habitat": Habitat,
    "region": Region,
    "set_piece": SetPiece,
    "journey": Journey,
    "origin": Origin,
    "difficulty": Difficulty,
}
MOST_TERRAINS = 255

# The fields that name another kind, and the table in which it must be.
_REFERENCES: dict[type[BaseModel], dict[str, str]] = {
    Creature: {
        "profession": "profession",
        "voice": "noise",
        "footfall": "noise",
        "carcass": "item",
    },
    Item: {"odour": "odour", "opens": "terrain"},
    Terrain: {"food": "item", "herbs": "item", "dug": "terrain", "blocked": "terrain"},
    Weather: {"turns_to": "weather"},
}


class _Line(Record):
    text: Text


def load_content(mods: Sequence[str | Path] = ()) -> Content:
    return _load(tuple(Path(mod) for mod in mods)) if mods else _base_game()


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Changes only the fields that are named, in inner tables too."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def check_references(record: Record, tables: Mapping[str, Any], complain: Complain) -> None:
    for field, table in _REFERENCES.get(type(record), {}).items():
        value = getattr(record, field) or ()
        for name in [value] if isinstance(value, str) else value:
            if name not in tables[table]:
                complain((field,), unknown(table, name, tables[table]))
    for location, table, name in record.references():
        if name not in tables[table]:
            complain(location, unknown(table, name, tables[table]))


@cache
def _base_game() -> Content:
    return _load(())


def _load(mods: tuple[Path, ...]) -> Content:
    loader = _Loader()
    for folder in (ASSETS / "data", *mods):
        loader.read_folder(folder)
    return loader.finish(mods)


class _Loader:
    def __init__(self) -> None:
        self.problems = Problems()
        self.sources: list[Source] = []
        self.written: dict[str, dict[str, Any]] = {
            table: {} for table in (*SCHEMAS, "rules", "narration")
        }

    def read_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder; a mod is a folder of TOML files")
        for path in sorted(folder.rglob("*.[tT][oO][mM][lL]"), key=Path.as_posix):
            parts = path.relative_to(folder).parts
            if parts[0].casefold() == "maps" or any(part.startswith(".") for part in parts):
                continue
            if not path.resolve().is_relative_to(folder.resolve()):
                self.problems.add_text(f"{path}:1: this link leads out of the mod's folder")
                continue
            try:
                self._take(read_source(path))
            except InputError as error:
                self.problems.add_text(str(error))

    def finish(self, mods: tuple[Path, ...]) -> Content:
        tables = {
            table: {name: self._resolved(table, name) for name in self.written[table]}
            for table in SCHEMAS
        }
        kinds: dict[str, Any] = {table: {} for table in SCHEMAS}
        for table, schema in SCHEMAS.items():
            for name, fields in tables[table].items():
                complain = self._blame(table, name)
                if record := validated(schema, fields, complain, ["extends"]):
                    check_references(record, tables, complain)
                    kinds[table][name] = record
        if len(tables["terrain"]) > MOST_TERRAINS:
            self._blame("terrain")((), f"there can be at most {MOST_TERRAINS} kinds of terrain")
        rules = validated(Rules, self.written["rules"], self._blame("rules"))
        for key, text in self.written["narration"].items():
            validated(_Line, {"text": text}, self._blame("narration", key))
        self.problems.raise_any()
        assert rules
        narration = self.written["narration"]
        return Content(**kinds, rules=rules, narration=narration, tables=tables, mods=mods)

    def _take(self, source: Source) -> None:
        self.sources.append(source)
        for table, entries in source.data.items():
            if table not in self.written:
                hint = "; maps belong in the mod's maps folder" if "surface" in source.data else ""
                self.problems.add(source, (table,), unknown("table", table, self.written) + hint)
            elif not isinstance(entries, dict):
                self.problems.add(source, (table,), f"write this as [{table}.NAME]")
            else:
                for name, fields in entries.items():
                    if table in SCHEMAS and not isinstance(fields, dict):
                        self.problems.add(source, (table, name), f"put this in a [{table}.NAME]")
                    else:
                        change = {plain_name(name): fields}
                        self.written[table] = merged(self.written[table], change)

    def _resolved(self, table: str, name: str) -> dict[str, Any]:
        """Its own fields, over those of each kind that it extends."""
        kinds = self.written[table]
        lineage = [name]
        while "extends" in kinds[lineage[-1]]:
            parent = plain_name(str(kinds[lineage[-1]]["extends"]))
            complain = self._blame(table, lineage[-1])
            if parent not in kinds:
                complain(("extends",), unknown(table, parent, kinds))
                break
            if parent in lineage:
                complain(("extends",), f"{lineage[-1]} extends itself, by way of {parent}")
                break
            lineage.append(parent)
        fields: dict[str, Any] = {}
        if len(lineage) > 1 and "sprite" in SCHEMAS[table].model_fields:
            fields["sprite"] = lineage[-1]
        for ancestor in reversed(lineage):
            # A sign belongs to one terrain, and is not handed down.
            if table == "terrain":
                fields = {key: value for key, value in fields.items() if not key.startswith("sign")}
            fields = merged(fields, kinds[ancestor])
        fields.pop("extends", None)
        return fields

    def _blame(self, *prefix: str) -> Complain:
        """Complains of the last file that wrote the value, or else the table round it."""

        def complain(location: Location, message: str) -> None:
            full = (*prefix, *location)
            for length in range(len(full), 0, -1):
                for source in reversed(self.sources):
                    if source.has(full[:length]):
                        self.problems.add(source, full, message)
                        return

        return complain
