"""Loads the base game and then each mod, in the same way."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from game.content.catalogue import ASSETS, Content
from game.content.characters import Character, checked_traits
from game.content.creatures import Creature
from game.content.crossings import Crossing
from game.content.endings import (
    Ending,
    EndingStory,
    check_ending,
    journey_values,
)
from game.content.field_types import Schema, Text, display_name, normalise_name
from game.content.files import has_picture, picture_files
from game.content.habitats import Habitat
from game.content.journeys import Difficulty, Journey, PlayerOrigin
from game.content.kinds import Item, Noise, Odour, Profession, Terrain, WeatherKind
from game.content.knacks import Knack
from game.content.manifests import find_mod, read_mod, read_mods_in_load_order
from game.content.merging import merge_tables
from game.content.newer_kinds import is_newer
from game.content.older_mods import keep_older_meanings
from game.content.paintings import Painting
from game.content.problems import (
    TYPO_SIMILARITY,
    Problems,
    Reporter,
    closest_match,
    ignore_problem,
    unknown_message,
    with_prefix,
)
from game.content.provenance import Provenance
from game.content.pursuers import Pursuer
from game.content.regions import Region, SetPiece
from game.content.remarks import Remarks
from game.content.rest_events import RestEvent, check_rest_event
from game.content.routes import PRIZE_AREA, Prize
from game.content.rules import Rules
from game.content.seasons import Season
from game.content.sounds import Ambience, SoundRecipe
from game.content.source import Location, SourceFile
from game.content.stage_insertion import with_inserted_stages
from game.content.stories.names import check_mod_story
from game.content.validation import valid_part, validate

SCHEMAS: dict[str, type[Schema]] = {
    "creature": Creature,
    "item": Item,
    "terrain": Terrain,
    "noise": Noise,
    "odour": Odour,
    "painting": Painting,
    "weather": WeatherKind,
    "profession": Profession,
    "knack": Knack,
    "character": Character,
    "remarks": Remarks,
    "habitat": Habitat,
    "region": Region,
    "set_piece": SetPiece,
    "crossing": Crossing,
    "prize": Prize,
    "pursuer": Pursuer,
    "journey": Journey,
    "ending": Ending,
    "origin": PlayerOrigin,
    "difficulty": Difficulty,
    "season": Season,
    "rest_event": RestEvent,
    "sound": SoundRecipe,
    "ambience": Ambience,
}
MAX_TERRAINS, MAX_KINDS = 255, 2000
MAX_EXTENDS_DEPTH, MAX_NAME_LENGTH = 50, 60

# The fields that name another kind, and the table in which it must be.
_REFERENCES: dict[type[BaseModel], dict[str, str]] = {
    Creature: {
        "profession": "profession",
        "knacks": "knack",
        "lent_knacks": "knack",
        "character": "character",
        "voice": "noise",
        "footfall": "noise",
        "run_noise": "noise",
        "carcass": "item",
    },
    Item: {"odour": "odour", "opens": "terrain", "carried": "knack", "eaten": "knack"},
    Profession: {"knack": "knack", "keepsakes": "item"},
    Terrain: {"food": "item", "herbs": "item", "dug": "terrain", "blocked": "terrain"},
    WeatherKind: {"turns_to": "weather"},
}


class _NarrationLine(Schema):
    text: Text


def load_content(mods: Sequence[str | Path] = ()) -> Content:
    """Return the base game with these mods and no others. Each is a folder or a shipped mod."""
    return ContentLoader(mods).content() if mods else _base_game()


def check_references(record: Schema, tables: Mapping[str, Any], report: Reporter) -> None:
    """Report each name in the record that the table it refers to does not define."""
    for field, table in _REFERENCES.get(type(record), {}).items():
        value = getattr(record, field) or ()
        for name in [value] if isinstance(value, str) else value:
            if name not in tables[table]:
                report((field,), unknown_message(table, name, tables[table]))
    for location, table, name in record.references():
        if name and name not in tables[table]:
            report(location, unknown_message(table, name, tables[table]))
    if isinstance(record, Knack) and isinstance(record.traits, dict):
        reporter = with_prefix(report, "traits")
        traits = validate(Creature, record.traits, reporter) or valid_part(Creature, record.traits)
        check_references(traits, tables, reporter)
    if isinstance(record, Character):
        for traits, reporter in checked_traits(record, tables, report):
            check_references(traits, tables, reporter)
    if isinstance(record, Region | RestEvent):
        check_mod_story(record, tables, report)
    if isinstance(record, RestEvent):
        check_rest_event(record, report)
    if isinstance(record, Prize):
        check_mod_story(record, tables, lambda at, text: report(at[2:], text), (PRIZE_AREA,))
    for name, rest in record.rests.items() if isinstance(record, Journey) else ():
        check_mod_story(rest, tables, with_prefix(report, "rests", name))


@cache
def _base_game() -> Content:
    return ContentLoader(()).content()


class ContentLoader:
    """Loads the base game and mods. It continues after errors, and collects them in `problems`."""

    def __init__(
        self,
        mods: Sequence[str | Path],
        saved_tables: dict[str, Any] | None = None,
        saved_pictures: Iterable[str] = (),
        left_out: Location = (),
    ) -> None:
        """Load the content.

        `saved_tables` is the `Content.written` of a save. It is merged over the base game and under
        the mods. `left_out` is the table, name and field of a value to load the mods without.
        """
        self.problems = Problems()
        self.mods = read_mods_in_load_order([find_mod(mod) for mod in mods], self.problems)
        self._pictures = {name for mod in self.mods for name in picture_files(mod.folder)}
        self._pictures.update(saved_pictures)
        self._incomplete: set[Location] = set()
        """Kinds that may lack fields because of another error, which is reported already."""
        self._written: dict[str, dict[str, Any]] = {
            table: {} for table in (*SCHEMAS, "rules", "narration", "mod")
        }
        sources = list(read_mod(ASSETS / "data", self.problems, is_shared=True).sources)
        if saved_tables:
            # A terrain's code is its position in this table, so new terrain must come last.
            self._written["terrain"] = {name: {} for name in saved_tables["terrain"]}
            sources.append(SourceFile(Path("the saved game"), "", saved_tables))
        self.provenance = Provenance(
            sources, [source for mod in self.mods for source in mod.sources]
        )
        for source in self.provenance.mods if left_out else ():
            table, name, field = left_out
            source.data.get(str(table), {}).get(name, {}).pop(field, None)
        for source in (*self.provenance.base, *self.provenance.mods):
            if source.data is saved_tables:
                self._drop_kinds_replaced_by_save(source.data)
            self._merge_file(source)
        for mod in self.mods:
            for fragment in mod.fragments:
                self._merge_fragment(fragment)
        keep_older_meanings(self._written, [source.data for source in self.provenance.mods])
        self.partial_content = self._build_content()
        """All the content that is valid, even if there are problems."""
        self.ending_stories = {} if self.problems.lines() else self._check_endings()
        """Each ending as a journey tells it. Other errors would show in it again, so it waits."""

    def content(self) -> Content:
        """Return the content, or raise `InputError` if there were any problems."""
        self.problems.raise_any()
        return self.partial_content

    def without(self, field: Location) -> "ContentLoader":
        """Load the same mods again without one field, to see whether it causes a failure."""
        return ContentLoader([mod.folder for mod in self.mods], left_out=field)

    def _drop_kinds_replaced_by_save(self, saved_tables: dict[str, Any]) -> None:
        """Let some of a save's kinds replace today's, so that they gain no fields.

        These are its regions and journeys, and any that may be a mod's own under a newer name.
        """
        for table in SCHEMAS:
            for name in self._written[table].keys() & saved_tables.get(table, {}).keys():
                if table in ("region", "journey") or is_newer(table, name):
                    self._written[table][name] = {}

    def _build_content(self) -> Content:
        """Resolve and validate the merged tables, and return what is valid."""
        for table in SCHEMAS:
            most = MAX_TERRAINS if table == "terrain" else MAX_KINDS
            if len(self._written[table]) > most:
                self._reporter(table)(
                    (), f"there can be at most {most:,} kinds of {display_name(table)}"
                )
                self.problems.raise_any()
        tables = {
            table: {name: self._resolve_extends(table, name) for name in self._written[table]}
            for table in SCHEMAS
        }
        kinds: dict[str, Any] = {table: {} for table in SCHEMAS}
        for table, schema in SCHEMAS.items():
            for name in tables[table]:
                if record := self._validate_kind(schema, table, name, tables):
                    kinds[table][name] = record
        for name, journey in kinds["journey"].items():
            kinds["journey"][name] = with_inserted_stages(journey, self._reporter("journey", name))
        rules = validate(Rules, self._written["rules"], self._reporter("rules"))
        if not rules and not self.mods:
            self.problems.raise_any()
        narration = {
            key: line.text
            for key, text in self._written["narration"].items()
            if (line := validate(_NarrationLine, {"text": text}, self._reporter("narration", key)))
        }
        folders = tuple(mod.folder for mod in self.mods)
        rules = rules.for_play() if rules else _base_game().rules
        written = {table: entries for table, entries in self._written.items() if table != "mod"}
        return Content(
            **kinds, rules=rules, narration=narration, tables=tables, written=written, mods=folders
        )

    def _check_endings(self) -> dict[tuple[str, ...], EndingStory]:
        """Check each ending with the values of the journeys that name it, or else of any one."""
        content = self.partial_content
        stories: dict[tuple[str, ...], EndingStory] = {}
        tables = {**content.tables, "narration": content.narration}
        journeys = list(content.journey.values())
        for name, ending in content.ending.items():
            for journey in [each for each in journeys if each.ending == name] or journeys[:1]:
                values = journey_values(journey, content.narration, content.rules.time.dawn)
                found = check_ending(ending, values, tables, self._reporter("ending", name))
                stories |= {("ending", name, *place): story for place, story in found.items()}
        return stories

    def _validate_kind(
        self, schema: type[Schema], table: str, name: str, tables: dict[str, Any]
    ) -> Schema | None:
        """Return one kind's record, or None. Its invalid fields are dropped from `tables`."""
        fields, report = tables[table][name], self._reporter(table, name)
        missing: Reporter = partial(self._report_missing, table, name, fields)
        if any((table, kind) in self._incomplete for kind in self.provenance.lineages[table, name]):
            report, missing = partial(self._report_if_written, table, name), ignore_problem
        record = validate(schema, fields, report, {"extends": FieldInfo()}, missing)
        check_references(record or valid_part(schema, fields), tables, report)
        if record:
            return record
        invalid: set[str | int] = set()
        validate(schema, fields, lambda location, _: invalid.update(location[:1]))
        tables[table][name] = {key: fields[key] for key in fields if key not in invalid}
        return validate(schema, tables[table][name], ignore_problem)

    def _report_missing(
        self, table: str, name: str, fields: Any, location: Location, message: str
    ) -> None:
        """Report a missing field, and suggest any similarly named table that has it."""
        key, siblings = name, self._written[table]
        for step in location[:-1]:
            key, siblings, fields = str(step), fields, fields[step]
        tables = siblings.items() if isinstance(siblings, dict) else ()
        whole = [other for other, own in tables if isinstance(own, dict) and location[-1] in own]
        if meant := closest_match(key, set(whole) - {key}, TYPO_SIMILARITY):
            message = f"{key!r} is new, and lacks fields that it needs; did you mean {meant!r}?"
        self._reporter(table, name)(location, message)

    def _report_if_written(self, table: str, name: str, location: Location, message: str) -> None:
        """Report a problem only if a mod itself set the field."""
        if found := self.provenance.find_in_mods((table, name, *location), 3):
            self.problems.add(*found, message)

    def _reporter(self, *prefix: str) -> Reporter:
        return self.provenance.reporter(self.problems, *prefix)

    def _merge_fragment(self, fragment: dict[str, Any]) -> None:
        """Define the kinds of a file with a syntax error, so that uses of them are not errors."""
        for table, entries in fragment.items():
            if table in SCHEMAS and isinstance(entries, dict):
                for key, fields in entries.items():
                    if isinstance(fields, dict):
                        written, name = self._written[table], normalise_name(key)
                        written[name] = merge_tables(fields, written.get(name, {}))
                        self._incomplete.add((table, name))

    def _merge_file(self, source: SourceFile) -> None:
        """Merge a file's tables over those read so far, and report any that are unknown."""
        for table, entries in source.data.items():
            report = self.problems.reporter(source, (table,))
            if table not in self._written:
                report((), unknown_message("table", table, self._written))
                self._merge_fragment(
                    {closest_match(table, SCHEMAS, TYPO_SIMILARITY) or table: entries}
                )
            elif isinstance(entries, dict):
                self._merge_table(table, entries, report)
            elif table != "mod":
                header = f"[{table}{'' if table == 'narration' else '.NAME'}]"
                report((), f"write this as {header}; only a map has [[blocks]] that place things")

    def _merge_table(self, table: str, entries: dict[str, Any], report: Reporter) -> None:
        written = self._written[table]
        for key, fields in entries.items():
            name = normalise_name(key)
            if table in SCHEMAS and not isinstance(fields, dict):
                report((key,), f"put this in a [{table}.NAME]")
            elif table in SCHEMAS and not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
                report((key,), f"a name is 1 to {MAX_NAME_LENGTH} letters, digits or signs")
            else:
                written |= merge_tables({name: written.get(name)}, {name: fields})

    def _resolve_extends(self, table: str, name: str) -> dict[str, Any]:
        """Return a kind's fields, merged over those of each kind that it extends.

        Record its ancestors in `provenance`, and report an unknown, circular or too deep `extends`.
        """
        kinds = self._written[table]
        lineage = self.provenance.lineages[table, name] = [name]
        while "extends" in kinds[lineage[-1]]:
            parent = normalise_name(str(kinds[lineage[-1]]["extends"]))
            report = self._reporter(table, lineage[-1])
            if parent not in kinds:
                report(("extends",), unknown_message(table, parent, kinds))
                break
            if parent in lineage:
                report(("extends",), f"{lineage[-1]} extends itself, by way of {parent}")
                break
            if len(lineage) > MAX_EXTENDS_DEPTH:
                report(("extends",), f"over {MAX_EXTENDS_DEPTH} kinds extend one another in a row")
                break
            lineage.append(parent)
        if "extends" in kinds[lineage[-1]]:
            self._incomplete.add((table, lineage[-1]))
        fields: dict[str, Any] = {}
        if len(lineage) > 1 and "sprite" in SCHEMAS[table].model_fields:
            fields["sprite"] = lineage[-1]
        for ancestor in reversed(lineage):
            # A sign belongs to one terrain, and is not inherited.
            if table == "terrain":
                fields = {key: value for key, value in fields.items() if not key.startswith("sign")}
            if "sprite" in fields and has_picture(table, ancestor, self._pictures):
                fields["sprite"] = ancestor
            fields = merge_tables(fields, kinds[ancestor])
        fields.pop("extends", None)
        return fields
