"""Loads a map, and checks all that it places against the ground and the catalogue."""

from dataclasses import dataclass
from dataclasses import field as dataclass_field
from functools import cache
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.basics.chart import Chart
from game.basics.grid import BURROW, LAYERS, Place
from game.content import placements
from game.content.blocks import BLOCKS
from game.content.catalogue import ASSETS, MAPS, Content
from game.content.creatures import Creature
from game.content.field_types import Schema, display_name, normalise_name
from game.content.files import (
    MAP_SUFFIXES,
    TILED_SUFFIXES,
    TILESET_AND_TEMPLATE_SUFFIXES,
    is_inside,
    map_files,
    normalise_file_name,
    subfolder,
)
from game.content.grids import read_chart
from game.content.kinds import Item, Noise, Odour
from game.content.merging import merge_tables
from game.content.misplaced import without_misplaced
from game.content.mods import SCHEMAS, check_references
from game.content.problems import Problems, Reporter, ignore_problem, suggestion, unknown_message
from game.content.source import InputError, Location, SourceFile, read_source
from game.content.stories.loading import check_story
from game.content.validation import correct_typos, fields_of, valid_part, validate

MAX_TRAIL_TILES = 200_000
Where = TypeVar("Where", bound=placements.Placement)
Kind = TypeVar("Kind", bound=Schema)


@dataclass(frozen=True)
class Placed(Generic[Where, Kind]):
    """One block of a map, validated: its placement, its kind, and the tiles that it covers."""

    where: Where
    kind: Kind
    """The kind, with the fields that the block overrides."""
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Level:
    """A loaded and validated map, from which a world can be built."""

    file: placements.MapFile
    chart: Chart
    creatures: list[Placed[placements.CreaturePlacement, Creature]]
    items: list[Placed[placements.PointPlacement, Item]]
    noises: list[Placed[placements.NoisePlacement, Noise]]
    odours: list[Placed[placements.PointPlacement, Odour]]
    trails: list[Placed[placements.TrailPlacement, Creature]]
    marks: list[Placed[placements.MarkPlacement, Creature]]
    spoor: list[Placed[placements.SpoorPlacement, Creature]]
    spawns: list[Placed[placements.SpawnPlacement, Creature]]
    source: SourceFile = dataclass_field(compare=False, repr=False)
    """For the file and line of an error that is found in play."""


def find_map(name: str | Path, content: Content) -> Path:
    """Return `name` if it is a file, or else the map of that name in a mod or the base game."""
    try:
        if Path(name).is_file():
            return Path(name)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}") from error
    return find_map_by_name(name, content)


def find_map_by_name(name: str | Path, content: Content) -> Path:
    """Return the map of this name in a mod or the base game.

    The name is never used as a path, so a name in a mod's data cannot reach other files.
    """
    known = dict(_shipped_maps())
    _add_maps(known, *(subfolder(mod, "maps") for mod in content.mods))
    short = _map_key(Path(name).as_posix()).removeprefix("maps/")
    if short not in known:
        nearest = suggestion(short, [other for other in known if "/" not in other])
        raise InputError(f"{name}: there is no such file or map; {nearest}")
    return known[short]


@cache
def _shipped_maps() -> dict[str, Path]:
    """Listed only once, since each region asks for several. A mod's may change during play."""
    known: dict[str, Path] = {}
    _add_maps(known, ASSETS / "tiled", MAPS)
    return known


def _add_maps(known: dict[str, Path], *folders: Path) -> None:
    for folder in folders:
        for path in map_files(folder):
            known.setdefault(_map_key(path.name), path)
            known[_map_key(path.relative_to(folder).as_posix())] = path


def read_map(path: Path, content: Content) -> SourceFile:
    """Parse a TOML or a Tiled map into tables, without validating them."""
    if normalise_file_name(path.suffix) not in (*TILED_SUFFIXES, *TILESET_AND_TEMPLATE_SUFFIXES):
        return read_source(path)
    # Imported late, since few games need its libraries.
    from game.content.tiled.reading import read_tiled

    return read_tiled(path, content)


def read_set_piece(name: str, content: Content) -> SourceFile:
    """Return the tables of a set piece's map: the save's copy if there is one, else the file's."""
    if name in content.pieces:
        return SourceFile(Path(name), "", content.pieces[name])
    return read_map(find_map_by_name(name, content), content)


def load_level(path: Path, content: Content) -> Level:
    """Read and validate a map file. Raise `InputError` with all its errors."""
    return level_from_source(read_map(path, content), content)


def level_from_tables(data: dict[str, Any], content: Content, title: str) -> Level:
    """Validate the tables of a map that has no file. Errors cite `title` in place of a path."""
    return level_from_source(SourceFile(Path(title), "", data), content)


def level_from_source(source: SourceFile, content: Content) -> Level:
    """Validate a parsed map. Raise `InputError` with all its errors."""
    problems = Problems()
    level = load_partial_level(source, content, problems)
    problems.raise_any()
    return level


def load_partial_level(source: SourceFile, content: Content, problems: Problems) -> Level:
    """Return as much of a map as is valid, and add all its errors to `problems`.

    If there are any, the level is fit only for finding more. Its chart may then have no tiles.
    """
    report, schema = problems.reporter(source), placements.MapFile
    for location, message in source.errors:
        report(location, message)
    data, misplaced = source.data, set[str]()
    if normalise_file_name(source.path.suffix) == ".toml":
        data, misplaced = without_misplaced(data, report)

    def missing(location: Location, message: str) -> None:
        if location[0] not in misplaced:
            report(location, message)

    file = validate(schema, data, report, missing=missing) or valid_part(schema, data)
    given = correct_typos(data, fields_of(schema))
    unusable = misplaced | {key for key in given if key not in file.model_fields_set}
    chart = None
    if isinstance(file.surface, str) and "legend" not in unusable:
        chart = read_chart(file, content, report, given.get("legend", ()))
    if chart and "burrow" in unusable:
        chart = chart._replace(tiles=chart.array()[0].tobytes().ljust(len(chart.tiles), b"\0"))
    file = _with_character_names(file, content)
    return _LevelLoader(source, file, chart or Chart(0, 0, b""), content, problems).level()


def _with_character_names(file: placements.MapFile, content: Content) -> placements.MapFile:
    """Return the map with each nameless creature called after its `character`, if that is free."""
    taken = {normalise_name(str(table["name"])) for table in file.creature if "name" in table}
    creatures = []
    for table in file.creature:
        kind = content.tables["creature"].get(normalise_name(str(table.get("kind"))), {})
        character = table.get("character", kind.get("character"))
        if "name" not in table and (name := content.character_name(character, taken)):
            table = table | {"name": name}
            taken.add(normalise_name(name))
        creatures.append(table)
    return file.model_copy(update={"creature": tuple(creatures)})


def _map_key(name: str) -> str:
    """Return a map's name normalised, and without its suffix."""
    stem, dot, suffix = name.rpartition(".")
    return normalise_name(stem if normalise_file_name(dot + suffix) in MAP_SUFFIXES else name)


@dataclass
class _LevelLoader:
    """Validates a map's blocks, goal, start and exits against its chart and the content."""

    source: SourceFile
    file: placements.MapFile
    chart: Chart
    content: Content
    problems: Problems

    def __post_init__(self) -> None:
        self.creatures_named: dict[str, tuple[str, dict[str, Any]]] = {}
        self.trail_tiles = 0
        self.kinds: dict[Schema, Schema] = {}

    def level(self) -> Level:
        report = self.problems.reporter(self.source)
        if self.file.weather not in self.content.weather:
            report(
                ("weather",), unknown_message("weather", self.file.weather, self.content.weather)
            )
        if self.file.goal:
            self._check_goal(self.file.goal, self.problems.reporter(self.source, ("goal",)))
        for index, exit_ in enumerate(self.file.exit):
            if exit_.at:
                at_exit = self.problems.reporter(self.source, ("exit", index))
                self._check_ground(Place(*exit_.at), None, at_exit)
        if self.file.start:
            self._check_ground(Place(*self.file.start), None, report, "start")
        check_story(self.file, self.chart, self.content, report)
        return Level(
            self.file,
            self.chart,
            self._load_blocks("creature"),
            self._load_blocks("item"),
            self._load_blocks("noise"),
            self._load_blocks("odour"),
            self._load_blocks("trail"),
            self._load_blocks("mark"),
            self._load_blocks("spoor"),
            self._load_blocks("spawn"),
            self.source,
        )

    def _load_blocks(self, block: str) -> list[Placed[Any, Any]]:
        """Return the usable blocks of one type, such as `creature`."""
        schema, table = BLOCKS[block]
        found = (
            self._load_block(
                fields, schema, table, self.problems.reporter(self.source, (block, index))
            )
            for index, fields in enumerate(getattr(self.file, block))
        )
        return [placed for placed in found if placed]

    def _load_block(
        self, fields: dict[str, Any], schema: type[Where], table: str, report: Reporter
    ) -> Placed[Where, Any] | None:
        """Validate one block. Return None if its position is unusable."""
        own, traits = fields_of(schema), fields_of(SCHEMAS[table])
        given = {key: value for key, value in fields.items() if key in own or key not in traits}
        where = validate(schema, given, report, traits)
        changes = {key: value for key, value in fields.items() if key not in given}
        if not where:
            fields = correct_typos(fields, [*own, *traits])
            where = valid_part(schema, {key: fields[key] for key in fields if key in own})
        kind, written = self._load_kind(where, table, changes, report)
        if isinstance(where, placements.CreaturePlacement):
            self._check_creature(where, written, report)
        has_layer = "layer" not in fields or "layer" in where.model_fields_set
        if not has_layer or () in (getattr(where, "at", None), getattr(where, "path", None)):
            return None
        # Equal kinds share one record, so that many creatures fit in the processor's cache.
        kind = self.kinds.setdefault(kind, kind)
        if isinstance(where, placements.TrailPlacement):
            return Placed(where, kind, self._trail_places(where, report))
        assert isinstance(where, placements.PointPlacement)
        stands = isinstance(where, placements.CreaturePlacement | placements.SpawnPlacement)
        # Where it may stand is unknown if its kind or its `flies` is invalid.
        known = where.kind in self.content.tables[table]
        known &= "flies" not in changes or "flies" in kind.model_fields_set
        walker = kind if stands and known and isinstance(kind, Creature) else None
        self._check_ground(where.place, walker, report)
        return Placed(where, kind, (where.place,))

    def _load_kind(
        self, where: placements.Placement, table: str, changes: dict[str, Any], report: Reporter
    ) -> tuple[Schema, dict[str, Any]]:
        """Return a block's kind with the block's changes, as a record and as a table."""
        kinds, schema = self.content.tables[table], SCHEMAS[table]
        if where.kind not in kinds and isinstance(where.kind, str):
            report(("kind",), unknown_message(table, where.kind, kinds) + self._unloaded_mod_hint())
        base = kinds.get(where.kind, {})
        if isinstance(where, placements.TracePlacement):
            maker_kind, maker = self.creatures_named.get(normalise_name(where.by or ""), ("", {}))
            base = maker if maker_kind == where.kind else base

        def in_changes(location: Location, message: str) -> None:
            # Any other error is reported where the kind is defined.
            if location[0] in changes:
                report(location, message)

        written, missing = (
            merge_tables(base, changes),
            None if where.kind in kinds else ignore_problem,
        )
        kind = validate(schema, written, in_changes, missing=missing) or valid_part(schema, written)
        check_references(kind, self.content.tables, in_changes)
        return kind, written

    def _unloaded_mod_hint(self) -> str:
        """Return a hint to add `--mod` if the map is in a mod that is not loaded."""
        path = self.source.path
        mod = next((folder.parent for folder in path.parents if folder.name == "maps"), None)
        loaded = any(is_inside(path, folder) for folder in (MAPS, *self.content.mods))
        return f" (if it is in this map's mod, add --mod {mod})" if mod and not loaded else ""

    def _check_goal(self, goal: placements.Goal, report: Reporter) -> None:
        if goal.place:
            self._check_ground(goal.place, None, report)
        elif goal.corner and goal.to and goal.corners:
            ends = {"from": Place(*goal.corner), "to": Place(*goal.to)}
            on_map = [self._check_on_map(place, field, report) for field, place in ends.items()]
            if all(on_map):
                codes = set(self.chart.between(*goal.corners).tobytes())
                kinds = [self.content.terrains[code] for code in codes]
                if all(kind.solid and kind.airtight for kind in kinds):
                    report(("from",), "every tile of the goal is solid; move it to open ground")

    def _check_creature(
        self, where: placements.CreaturePlacement, written: dict[str, Any], report: Reporter
    ) -> None:
        """Check a creature's name, load and home, and record its name for later blocks' `by`."""
        if where.name:
            if normalise_name(where.name) in self.creatures_named:
                report(("name",), f"two creatures are called {where.name!r}; rename one")
            self.creatures_named[normalise_name(where.name)] = (where.kind, written)
        if where.carries and where.carries not in self.content.item:
            report(("carries",), unknown_message("item", where.carries, self.content.item))
        if where.home:
            self._check_on_map(Place(*where.home), "home", report)

    def _trail_places(
        self, where: placements.TrailPlacement, report: Reporter
    ) -> tuple[Place, ...]:
        """Return a trail's tiles, and report it if it is off the map, too long or in a wall."""
        if not all(self._check_on_map(Place(*point), "path", report) for point in where.path):
            return ()
        self.trail_tiles += sum(int(dist(*pair)) for pair in pairwise(where.path))
        if self.trail_tiles > MAX_TRAIL_TILES:
            report(("path",), f"the trails are over the limit of {MAX_TRAIL_TILES:,} m in all")
            return ()
        mouths, chart = self.content.mouths, self.chart
        layer = LAYERS.index(where.layer)
        places = placements.trail_places(where.path, layer, lambda at: mouths[chart.code(at)])
        for place in places:
            if not self._check_ground(place, None, report, "path"):
                break
        return tuple(places)

    def _check_on_map(self, place: Place, field: str, report: Reporter) -> bool:
        """Return whether the place is on the map, and report it if not."""
        if self.chart.tiles and not self.chart.holds(place):
            last = f"[{self.chart.width - 1}, {self.chart.height - 1}]"
            report((field,), f"[{place.x}, {place.y}] is off the map, which ends at {last}")
        return self.chart.holds(place)

    def _check_ground(
        self, place: Place, walker: Creature | None, report: Reporter, field: str = "at"
    ) -> bool:
        """Return whether a thing, or `walker` if given, can be on the tile. Report it if not."""
        if not self._check_on_map(place, field, report):
            return False
        code = self.chart.code(place)
        ground = self.content.terrains[code]
        if walker and walker.flies and place.layer == BURROW:
            report((field,), "a flyer cannot go below; put it on the surface")
        if ground.solid and (ground.airtight or (walker and not walker.flies)):
            name = display_name(self.content.terrain_names[code])
            report((field,), f"[{place.x}, {place.y}] is inside {name}; move it to open ground")
            return False
        return True
