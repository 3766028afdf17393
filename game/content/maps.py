"""Loads a map, and checks all that it places against the ground and the catalogue."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.basics.chart import Chart
from game.basics.grid import BURROW, LAYERS, Place
from game.basics.lines import walk
from game.content import placements
from game.content.catalogue import MAPS, Content
from game.content.creatures import Creature
from game.content.fields import Record, plain_name, spoken
from game.content.grids import read_chart
from game.content.kinds import Item, Noise, Odour
from game.content.mods import SCHEMAS, check_references, merged
from game.content.problems import Complain, Problems, advice, unknown, validated
from game.content.source import InputError, Source, read_source

Where = TypeVar("Where", bound=placements.Placement)
Kind = TypeVar("Kind", bound=Record)


@dataclass(frozen=True)
class Placed(Generic[Where, Kind]):
    where: Where
    kind: Kind
    """With the fields that were set where it is placed."""
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Level:
    file: placements.MapFile
    chart: Chart
    creatures: list[Placed[placements.CreaturePlacement, Creature]]
    items: list[Placed[placements.AtPoint, Item]]
    noises: list[Placed[placements.NoisePlacement, Noise]]
    odours: list[Placed[placements.AtPoint, Odour]]
    trails: list[Placed[placements.TrailPlacement, Creature]]
    marks: list[Placed[placements.MarkPlacement, Creature]]
    spoor: list[Placed[placements.SpoorPlacement, Creature]]
    spawns: list[Placed[placements.SpawnPlacement, Creature]]


def find_map(name: str | Path, content: Content) -> Path:
    """A path, or the name of a map in a mod or the base game."""
    known: dict[str, Path] = {}
    for folder in (MAPS, *(mod / "maps" for mod in content.mods)):
        for path in sorted(folder.rglob("*.toml")):
            if path.resolve().is_relative_to(folder.parent.resolve()):
                known.setdefault(path.stem.casefold(), path)
                known[path.relative_to(folder).with_suffix("").as_posix().casefold()] = path
    short = Path(name).as_posix().casefold().removeprefix("maps/").removesuffix(".toml")
    try:
        if Path(name).is_file():
            return Path(name)
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}") from error
    if short not in known:
        nearest = advice(short, [other for other in known if "/" not in other])
        raise InputError(f"{name}: there is no such file or map; {nearest}")
    return known[short]


def load_level(path: Path, content: Content) -> Level:
    return _Loader(read_source(path), content).level()


def level_from(data: dict[str, Any], content: Content, title: str) -> Level:
    """From the tables of a map that was made, not read. Errors go under the title."""
    return _Loader(Source(Path(title), "", data), content).level()


class _Loader:
    def __init__(self, source: Source, content: Content) -> None:
        self.content = content
        self.problems = Problems()
        self.source = source
        file = validated(placements.MapFile, self.source.data, self.problems.at(self.source))
        self.problems.raise_any()
        assert file
        self.file = file
        self.chart = read_chart(self.source, file, content, self.problems)
        self.creatures_named: dict[str, tuple[str, dict[str, Any]]] = {}

    def level(self) -> Level:
        complain = self.problems.at(self.source)
        if self.file.weather not in self.content.weather:
            complain(("weather",), unknown("weather", self.file.weather, self.content.weather))
        if self.file.goal and self.file.goal.place:
            self._check_ground(self.file.goal.place, None, self.problems.at(self.source, ("goal",)))
        for index, way in enumerate(self.file.exit):
            self._check_ground(Place(*way.at), None, self.problems.at(self.source, ("exit", index)))
        if self.file.start:
            self._check_ground(Place(*self.file.start), None, complain, "start")
        level = Level(
            self.file,
            self.chart,
            self._all("creature", placements.CreaturePlacement, "creature"),
            self._all("item", placements.AtPoint, "item"),
            self._all("noise", placements.NoisePlacement, "noise"),
            self._all("odour", placements.AtPoint, "odour"),
            self._all("trail", placements.TrailPlacement, "creature"),
            self._all("mark", placements.MarkPlacement, "creature"),
            self._all("spoor", placements.SpoorPlacement, "creature"),
            self._all("spawn", placements.SpawnPlacement, "creature"),
        )
        self.problems.raise_any()
        return level

    def _all(self, block: str, schema: type[Where], table: str) -> list[Placed[Where, Any]]:
        found = (
            self._one(fields, schema, table, self.problems.at(self.source, (block, index)))
            for index, fields in enumerate(getattr(self.file, block))
        )
        return [placed for placed in found if placed]

    def _one(
        self, fields: dict[str, Any], schema: type[Where], table: str, complain: Complain
    ) -> Placed[Where, Any] | None:
        own = schema.model_fields
        changes = {key: value for key, value in fields.items() if key not in own}
        where = validated(schema, {key: fields[key] for key in fields if key in own}, complain)
        kinds = self.content.tables[table]
        name = plain_name(str(fields.get("kind", "")))
        if name not in kinds:
            if name:
                complain(("kind",), unknown(table, name, kinds))
            return None
        base = kinds[name]
        if isinstance(where, placements.Left):
            maker_kind, maker = self.creatures_named.get(plain_name(where.by or ""), ("", {}))
            base = maker if maker_kind == name else base
        written = merged(base, changes)
        kind = validated(SCHEMAS[table], written, complain, own)
        if not where or not kind:
            return None
        check_references(kind, self.content.tables, complain)
        if isinstance(where, placements.CreaturePlacement):
            self._check_creature(where, written, complain)
        if isinstance(where, placements.TrailPlacement):
            return Placed(where, kind, self._lay_out(where, complain))
        assert isinstance(where, placements.AtPoint)
        stands = isinstance(where, placements.CreaturePlacement | placements.SpawnPlacement)
        walker = kind if stands and isinstance(kind, Creature) else None
        self._check_ground(where.place, walker, complain)
        return Placed(where, kind, (where.place,))

    def _check_creature(
        self, where: placements.CreaturePlacement, written: dict[str, Any], complain: Complain
    ) -> None:
        if where.name:
            if plain_name(where.name) in self.creatures_named:
                complain(("name",), f"two creatures are called {where.name!r}; rename one")
            self.creatures_named[plain_name(where.name)] = (where.kind, written)
        if where.carries and where.carries not in self.content.item:
            complain(("carries",), unknown("item", where.carries, self.content.item))
        if where.home:
            self._on_map(Place(*where.home), "home", complain)

    def _lay_out(self, where: placements.TrailPlacement, complain: Complain) -> tuple[Place, ...]:
        if not all(self._on_map(Place(*point), "path", complain) for point in where.path):
            return ()
        places = [Place(*where.path[0], LAYERS.index(where.layer))]
        for point in where.path[1:]:
            last = places[-1]
            if point == last[:2] and self.content.terrains[self.chart.code(last)].mouth:
                places.append(last.flipped())
            places += walk(last, Place(*point))
        for place in places:
            if not self._check_ground(place, None, complain, "path"):
                break
        return tuple(places)

    def _on_map(self, place: Place, field: str, complain: Complain) -> bool:
        if not self.chart.holds(place):
            last = f"[{self.chart.width - 1}, {self.chart.height - 1}]"
            complain((field,), f"[{place.x}, {place.y}] is off the map, which ends at {last}")
        return self.chart.holds(place)

    def _check_ground(
        self, place: Place, walker: Creature | None, complain: Complain, field: str = "at"
    ) -> bool:
        if not self._on_map(place, field, complain):
            return False
        code = self.chart.code(place)
        ground = self.content.terrains[code]
        if walker and walker.flies and place.layer == BURROW:
            complain((field,), "a flyer cannot go below; put it on the surface")
        if ground.solid and (ground.airtight or (walker and not walker.flies)):
            name = spoken(self.content.terrain_names[code])
            complain((field,), f"[{place.x}, {place.y}] is inside {name}; move it to open ground")
            return False
        return True
