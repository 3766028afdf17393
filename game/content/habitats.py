"""The schemas of the ground of a region: its habitats, and what runs through or stands in them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.content.field_types import Amount, Name, Normalised, Percent, Positive, Reference, Schema


def _check_has_weight(weights: dict[str, int]) -> dict[str, int]:
    if not any(weights.values()):
        raise ValueError("should give at least one name a weight above 0")
    return weights


def _check_bounds_order(bounds: tuple[int, int]) -> tuple[int, int]:
    if bounds[0] > bounds[1]:
        raise ValueError("should be [least, most]")
    return bounds


NameWeights = Annotated[dict[Name, Amount], AfterValidator(_check_has_weight)]
Bounds = Annotated[tuple[Amount, Amount], AfterValidator(_check_bounds_order)]
MeanCount = Annotated[float, Field(strict=True, ge=0, le=200, allow_inf_nan=False)]
"""A mean count: 1.3 gives one, and a second three times in ten."""
Metres = Annotated[float, Field(strict=True, gt=0, le=30, allow_inf_nan=False)]


def references_to(table: str, **fields: str | Iterable[str] | None) -> Iterator[Reference]:
    """Yield a reference to `table` for each name in the fields, which hold one name or several."""
    for field, names in fields.items():
        for name in [names] if isinstance(names, str) else names or ():
            yield (field,), table, name


def nested_references(record: Schema, *fields: str) -> Iterator[Reference]:
    """Yield the references of the inner tables that these fields of the record hold."""
    for field in fields:
        value = getattr(record, field)
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        for key, part in parts:
            for location, table, name in part.references():
                yield (field, key, *location), table, name


class TerrainPatch(Schema):
    terrain: Name
    """What grows or lies in patches."""
    percent: Percent
    """The percentage of the ground that it covers."""
    size: Positive = 1
    """Metres across a patch, roughly; 1 scatters single tiles."""
    on: tuple[Name, ...] = ()
    """The terrain that it may replace; any, if none is given."""

    def references(self) -> Iterator[Reference]:
        return references_to("terrain", terrain=self.terrain, on=self.on)


class Strip(Schema):
    terrain: Name
    """The terrain of this strip. Each strip in a list lies outside the one before."""
    width: Metres = 1
    """Its width in metres."""
    percent: Percent = 100
    """The percentage of the strip that the terrain covers."""
    size: Positive = 3
    """Metres across each piece, where it covers only part."""

    def references(self) -> Iterator[Reference]:
        return references_to("terrain", terrain=self.terrain)


class Rows(Schema):
    terrain: Name
    """What is planted."""
    every: Positive = 2
    """Metres from row to row."""
    spacing: Positive = 1
    """Metres from plant to plant in a row."""

    def references(self) -> Iterator[Reference]:
        return references_to("terrain", terrain=self.terrain)


class Building(Schema):
    length: Bounds = (7, 11)
    """Its length in metres, as `[least, most]`."""
    width: Bounds = (5, 7)
    """Its width in metres, as `[least, most]`."""
    wall: Name = "wall"
    """The terrain of its walls."""
    floor: Name = "floor"
    """The terrain inside it."""
    door: Name = "door"
    """The terrain of its doorway. Give the floor again for an open barn."""
    door_width: Positive = 1
    """The width of its doorway in metres."""

    def references(self) -> Iterator[Reference]:
        return references_to("terrain", wall=self.wall, floor=self.floor, door=self.door)


class Habitat(Schema):
    ground: Name = "grass"
    """The terrain under all the rest. It should be open."""
    rows: tuple[Rows, ...] = ()
    """Crops or trees in straight lines."""
    patches: tuple[TerrainPatch, ...] = ()
    """Patches of other terrain, painted in order."""
    buildings: tuple[Building, ...] = ()
    """Each is built if there is room for it."""
    boundary: Name | None = None
    """The terrain that encloses it. With none, it is open to its neighbours."""
    boundary_patches: tuple[TerrainPatch, ...] = ()
    """Patches in its boundary, such as trees in a hedge or holes in a wall."""
    gate: Name = "gate"
    """The terrain in the gap that leads to each neighbour."""
    margin: tuple[Strip, ...] = ()
    """Strips just inside its edge."""

    def references(self) -> Iterator[Reference]:
        yield from references_to(
            "terrain", ground=self.ground, boundary=self.boundary, gate=self.gate
        )
        yield from nested_references(
            self, "rows", "patches", "buildings", "boundary_patches", "margin"
        )


class Course(Schema):
    terrain: Name
    """The terrain in the middle of this stream, road, ride or path, which runs from edge to
    edge."""
    count: MeanCount = 1
    """How many there are."""
    width: Metres = 2
    """The width of its middle in metres."""
    runs: Annotated[Literal["across", "along", "either"], Normalised] = "across"
    """Whether it runs across the party's way, so that it must be crossed, or along it."""
    wander: Amount = 6
    """Metres that it swings to either side."""
    bend: Annotated[int, Field(strict=True, ge=4, le=1000)] = 20
    """Metres from one bend to the next."""
    sides: tuple[Strip, ...] = ()
    """Its banks or verges, from the inside out."""
    crossing_every: Amount = 0
    """Metres between gaps through its sides; 0 for none."""
    ford: Name | None = None
    """The terrain that replaces its middle at each of those gaps."""
    end: Name | None = None
    """Solid terrain that closes it at the edge. With none, the region's border grows over it."""
    end_cover: Name | None = None
    """The terrain of its last 3 m at each end, in which its `traffic` waits out of sight."""
    traffic: tuple[Name, ...] = ()
    """Creatures that start on it, facing along it."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("terrain", terrain=self.terrain, ford=self.ford, end=self.end)
        yield from references_to("terrain", end_cover=self.end_cover)
        yield from references_to("creature", traffic=self.traffic)
        yield from nested_references(self, "sides")
