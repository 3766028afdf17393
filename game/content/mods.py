"""Loads the base game and then each mod, in the same way."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.catalogue import ASSETS, Content
from game.content.creatures import Creature
from game.content.fields import Record, Text, plain_name, spoken
from game.content.files import is_pictured, picture_files
from game.content.habitats import Habitat
from game.content.journeys import Difficulty, Journey, Origin
from game.content.kinds import Item, Noise, Odour, Profession, Terrain, Weather
from game.content.manifests import find_mod, in_order, read_mod
from game.content.numbers import Rules
from game.content.problems import Complain, Problems, salvaged, unknown, validated
from game.content.regions import Region, SetPiece
from game.content.source import Location, Source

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
MOST_TERRAINS, MOST_KINDS = 255, 2000
LONGEST_LINEAGE, LONGEST_NAME = 50, 60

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
    """Each mod is a folder, or the name of a shipped one. No others are loaded."""
    return Loader(mods).content() if mods else _base_game()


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
    return Loader(()).content()


class Loader:
    """Goes on past what is wrong, so that `problems` holds all of it."""

    def __init__(
        self,
        mods: Sequence[str | Path],
        kept: dict[str, Any] | None = None,
        kept_pictures: Iterable[str] = (),
    ) -> None:
        """`kept` is the `written` of a save. It lies over the base game and under the mods."""
        self.problems = Problems()
        self.mods = in_order([find_mod(mod) for mod in mods], self.problems)
        self._pictures = {name for mod in self.mods for name in picture_files(mod.folder)}
        self._pictures.update(kept_pictures)
        self._sources: list[Source] = []
        self._written: dict[str, dict[str, Any]] = {
            table: {} for table in (*SCHEMAS, "rules", "narration", "mod")
        }
        sources = list(read_mod(ASSETS / "data", self.problems).sources)
        if kept:
            # Charts go by the order of the terrain, so any that is new must come last.
            self._written["terrain"] = {name: {} for name in kept["terrain"]}
            sources.append(Source(Path("the saved game"), "", kept))
        for source in (*sources, *(source for mod in self.mods for source in mod.sources)):
            self._take(source)
        self.salvage = self._finish()
        """All that is sound, even if there are problems."""

    def content(self) -> Content:
        self.problems.raise_any()
        return self.salvage

    def _finish(self) -> Content:
        for table in SCHEMAS:
            most = MOST_TERRAINS if table == "terrain" else MOST_KINDS
            if len(self._written[table]) > most:
                self.blame(table)((), f"there can be at most {most:,} kinds of {spoken(table)}")
                self.problems.raise_any()
        tables = {
            table: {name: self._resolved(table, name) for name in self._written[table]}
            for table in SCHEMAS
        }
        kinds: dict[str, Any] = {table: {} for table in SCHEMAS}
        for table, schema in SCHEMAS.items():
            for name, fields in tables[table].items():
                complain = self.blame(table, name)
                record, tables[table][name] = salvaged(schema, fields, complain, ["extends"])
                if record:
                    check_references(record, tables, complain)
                    kinds[table][name] = record
        rules = validated(Rules, self._written["rules"], self.blame("rules"))
        if not rules and not self.mods:
            self.problems.raise_any()
        narration = {
            key: line.text
            for key, text in self._written["narration"].items()
            if (line := validated(_Line, {"text": text}, self.blame("narration", key)))
        }
        folders = tuple(mod.folder for mod in self.mods)
        rules = rules.for_play() if rules else _base_game().rules
        written = {table: one for table, one in self._written.items() if table != "mod"}
        return Content(
            **kinds, rules=rules, narration=narration, tables=tables, written=written, mods=folders
        )

    def _take(self, source: Source) -> None:
        self._sources.append(source)
        for table, entries in source.data.items():
            complain = self.problems.at(source, (table,))
            if table not in self._written:
                complain((), unknown("table", table, self._written))
            elif isinstance(entries, dict):
                self._take_table(table, entries, complain)
            elif table != "mod":
                complain((), f"write this as [{table}{'' if table == 'narration' else '.NAME'}]")

    def _take_table(self, table: str, entries: dict[str, Any], complain: Complain) -> None:
        written = self._written[table]
        for key, fields in entries.items():
            name = plain_name(key)
            if table in SCHEMAS and not isinstance(fields, dict):
                complain((key,), f"put this in a [{table}.NAME]")
            elif table in SCHEMAS and not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
                complain((key,), f"a name is 1 to {LONGEST_NAME} letters, digits or signs")
            else:
                written |= merged({name: written.get(name)}, {name: fields})

    def _resolved(self, table: str, name: str) -> dict[str, Any]:
        """Its own fields, over those of each kind that it extends."""
        kinds = self._written[table]
        lineage = [name]
        while "extends" in kinds[lineage[-1]]:
            parent = plain_name(str(kinds[lineage[-1]]["extends"]))
            complain = self.blame(table, lineage[-1])
            if parent not in kinds:
                complain(("extends",), unknown(table, parent, kinds))
                break
            if parent in lineage:
                complain(("extends",), f"{lineage[-1]} extends itself, by way of {parent}")
                break
            if len(lineage) > LONGEST_LINEAGE:
                complain(("extends",), f"over {LONGEST_LINEAGE} kinds extend one another in a row")
                break
            lineage.append(parent)
        fields: dict[str, Any] = {}
        if len(lineage) > 1 and "sprite" in SCHEMAS[table].model_fields:
            fields["sprite"] = lineage[-1]
        for ancestor in reversed(lineage):
            # A sign belongs to one terrain, and is not handed down.
            if table == "terrain":
                fields = {key: value for key, value in fields.items() if not key.startswith("sign")}
            if "sprite" in fields and is_pictured(table, ancestor, self._pictures):
                fields["sprite"] = ancestor
            fields = merged(fields, kinds[ancestor])
        fields.pop("extends", None)
        return fields

    def blame(self, *prefix: str) -> Complain:
        """Complains of the last file that wrote the value, or else the table round it."""

        def complain(location: Location, message: str) -> None:
            full = (*prefix, *location)
            for length in range(len(full), 0, -1):
                for source in reversed(self._sources):
                    if source.has(full[:length]):
                        self.problems.add(source, full, message)
                        return

        return complain
