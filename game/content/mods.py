"""Loads the base game and then each mod, in the same way."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.blame import Blame
from game.content.catalogue import ASSETS, Content
from game.content.creatures import Creature
from game.content.fields import Record, Text, display_name, normalise_name
from game.content.files import is_pictured, picture_files
from game.content.habitats import Habitat
from game.content.journeys import Difficulty, Journey, Origin
from game.content.kinds import Item, Noise, Odour, Profession, Terrain, Weather
from game.content.manifests import find_mod, in_order, read_mod
from game.content.numbers import Rules
from game.content.problems import LIKELY_TYPO, Complain, Problems, ignore, nearest, unknown
from game.content.regions import Region, SetPiece
from game.content.source import Location, Source
from game.content.validation import valid_part, validated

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
        if name and name not in tables[table]:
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
        left_out: Location = (),
    ) -> None:
        """`kept` is the `written` of a save. It lies over the base game and under the mods.

        `left_out` is the table, name and field of a value that the mods are loaded without.
        """
        self.problems = Problems()
        self.mods = in_order([find_mod(mod) for mod in mods], self.problems)
        self._pictures = {name for mod in self.mods for name in picture_files(mod.folder)}
        self._pictures.update(kept_pictures)
        self._incomplete: set[Location] = set()
        """Kinds that may lack fields because of another error, which is reported already."""
        self._written: dict[str, dict[str, Any]] = {
            table: {} for table in (*SCHEMAS, "rules", "narration", "mod")
        }
        sources = list(read_mod(ASSETS / "data", self.problems).sources)
        if kept:
            # Charts go by the order of the terrain, so any that is new must come last.
            self._written["terrain"] = {name: {} for name in kept["terrain"]}
            sources.append(Source(Path("the saved game"), "", kept))
        self.blame = Blame(sources, [source for mod in self.mods for source in mod.sources])
        for source in self.blame.mods if left_out else ():
            table, name, field = left_out
            source.data.get(str(table), {}).get(name, {}).pop(field, None)
        for source in (*self.blame.base, *self.blame.mods):
            self._take(source)
        for mod in self.mods:
            for fragment in mod.fragments:
                self._take_fragment(fragment)
        self.salvage = self._finish()
        """All that is sound, even if there are problems."""

    def content(self) -> Content:
        self.problems.raise_any()
        return self.salvage

    def without(self, field: Location) -> "Loader":
        """Loads the same mods again without one field, to see whether it causes a failure."""
        return Loader([mod.folder for mod in self.mods], left_out=field)

    def _finish(self) -> Content:
        for table in SCHEMAS:
            most = MOST_TERRAINS if table == "terrain" else MOST_KINDS
            if len(self._written[table]) > most:
                self._at(table)((), f"there can be at most {most:,} kinds of {display_name(table)}")
                self.problems.raise_any()
        tables = {
            table: {name: self._resolved(table, name) for name in self._written[table]}
            for table in SCHEMAS
        }
        kinds: dict[str, Any] = {table: {} for table in SCHEMAS}
        for table, schema in SCHEMAS.items():
            for name in tables[table]:
                if record := self._record(schema, table, name, tables):
                    kinds[table][name] = record
        rules = validated(Rules, self._written["rules"], self._at("rules"))
        if not rules and not self.mods:
            self.problems.raise_any()
        narration = {
            key: line.text
            for key, text in self._written["narration"].items()
            if (line := validated(_Line, {"text": text}, self._at("narration", key)))
        }
        folders = tuple(mod.folder for mod in self.mods)
        rules = rules.for_play() if rules else _base_game().rules
        written = {table: one for table, one in self._written.items() if table != "mod"}
        return Content(
            **kinds, rules=rules, narration=narration, tables=tables, written=written, mods=folders
        )

    def _record(
        self, schema: type[Record], table: str, name: str, tables: dict[str, Any]
    ) -> Record | None:
        """Validates one kind. Its invalid fields are dropped from `tables`."""
        fields, complain = tables[table][name], self._at(table, name)
        missing: Complain = partial(self._report_missing, table, name, fields)
        if any((table, kind) in self._incomplete for kind in self.blame.lineages[table, name]):
            complain, missing = partial(self._report_if_written, table, name), ignore
        record = validated(schema, fields, complain, ["extends"], missing)
        check_references(record or valid_part(schema, fields), tables, complain)
        if record:
            return record
        invalid: set[str | int] = set()
        validated(schema, fields, lambda location, _: invalid.update(location[:1]))
        tables[table][name] = {key: fields[key] for key in fields if key not in invalid}
        return validated(schema, tables[table][name], ignore)

    def _report_missing(
        self, table: str, name: str, fields: Any, location: Location, message: str
    ) -> None:
        """A table that lacks a required field may be a misspelling of one that has it."""
        key, siblings = name, self._written[table]
        for step in location[:-1]:
            key, siblings, fields = str(step), fields, fields[step]
        tables = siblings.items() if isinstance(siblings, dict) else ()
        whole = [other for other, own in tables if isinstance(own, dict) and location[-1] in own]
        if meant := nearest(key, set(whole) - {key}, LIKELY_TYPO):
            message = f"{key!r} is new, and lacks fields that it needs; did you mean {meant!r}?"
        self._at(table, name)(location, message)

    def _report_if_written(self, table: str, name: str, location: Location, message: str) -> None:
        if found := self.blame.in_mods((table, name, *location), 3):
            self.problems.add(*found, message)

    def _at(self, *prefix: str) -> Complain:
        return self.blame.at(self.problems, *prefix)

    def _take_fragment(self, fragment: dict[str, Any]) -> None:
        """Defines the kinds of a file with a syntax error, so that uses of them are not errors."""
        for table, entries in fragment.items():
            if table in SCHEMAS and isinstance(entries, dict):
                for key, fields in entries.items():
                    if isinstance(fields, dict):
                        written, name = self._written[table], normalise_name(key)
                        written[name] = merged(fields, written.get(name, {}))
                        self._incomplete.add((table, name))

    def _take(self, source: Source) -> None:
        for table, entries in source.data.items():
            complain = self.problems.at(source, (table,))
            if table not in self._written:
                complain((), unknown("table", table, self._written))
                self._take_fragment({nearest(table, SCHEMAS, LIKELY_TYPO) or table: entries})
            elif isinstance(entries, dict):
                self._take_table(table, entries, complain)
            elif table != "mod":
                header = f"[{table}{'' if table == 'narration' else '.NAME'}]"
                complain((), f"write this as {header}; only a map has [[blocks]] that place things")

    def _take_table(self, table: str, entries: dict[str, Any], complain: Complain) -> None:
        written = self._written[table]
        for key, fields in entries.items():
            name = normalise_name(key)
            if table in SCHEMAS and not isinstance(fields, dict):
                complain((key,), f"put this in a [{table}.NAME]")
            elif table in SCHEMAS and not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
                complain((key,), f"a name is 1 to {LONGEST_NAME} letters, digits or signs")
            else:
                written |= merged({name: written.get(name)}, {name: fields})

    def _resolved(self, table: str, name: str) -> dict[str, Any]:
        """Its own fields, over those of each kind that it extends."""
        kinds = self._written[table]
        lineage = self.blame.lineages[table, name] = [name]
        while "extends" in kinds[lineage[-1]]:
            parent = normalise_name(str(kinds[lineage[-1]]["extends"]))
            complain = self._at(table, lineage[-1])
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
        if "extends" in kinds[lineage[-1]]:
            self._incomplete.add((table, lineage[-1]))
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
