"""The schemas of a kind of region, of what is placed in it, and of its set pieces."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.din import Din
from game.content.field_types import (
    Amount,
    Flag,
    Label,
    Message,
    Name,
    Normalised,
    Percent,
    Period,
    Positive,
    Reference,
    Schema,
    Text,
)
from game.content.habitats import (
    Bounds,
    Course,
    MeanCount,
    NameWeights,
    Strip,
    nested_references,
    references_to,
)
from game.content.stories.blocks import Choices, Objectives, Triggers

MAX_SLEEPS = 10
Speed = Annotated[Literal["calm", "breeze", "high"], Normalised]


class Site(Schema):
    """Where a thing belongs. A condition that no free tile can meet is dropped."""

    habitats: tuple[Name, ...] = ()
    """It is in one of these habitats."""
    on: tuple[Name, ...] = ()
    """It is on one of these terrains."""
    near: tuple[Name, ...] = ()
    """It is within 2 m of one of these terrains."""
    from_way: Bounds | None = None
    """Metres from the scout's route, as `[least, most]`."""
    from_start: Bounds | None = None
    """Metres from where the party arrives, as `[least, most]`."""
    from_goal: Bounds | None = None
    """Metres from the end of the scout's route, as `[least, most]`."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("habitat", habitats=self.habitats)
        yield from references_to("terrain", on=self.on, near=self.near)


class LandmarkKind(Schema):
    rings: Annotated[tuple[Strip, ...], Field(min_length=1)]
    """The rings of terrain of a pond, a copse or a tor, from its middle outwards."""
    count: MeanCount = 1
    """How many there are."""

    def references(self) -> Iterator[Reference]:
        return nested_references(self, "rings")


class ItemSite(Site):
    kinds: NameWeights
    """Items and their weights."""
    count: MeanCount
    """The number of clumps, each of one kind. Those of food are scaled by the journey's plenty."""
    clump: Bounds = (1, 1)
    """Items in a clump, as `[least, most]`."""
    stale: Percent = 20
    """The percentage of herbs that are stale."""
    false: Percent = 10
    """The percentage of herbs that are poisonous doubles."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from references_to("item", kinds=self.kinds)


class GroupMember(Schema):
    kind: Name
    """The kind of creature."""
    number: Positive = 1
    """How many of this kind are in the group."""
    carries: tuple[Name, ...] = ()
    """It has one of these items."""
    knows_plants: Amount = 0
    """How many of the region's uncommon plants it knows, and can teach."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, such as `sex` or `home_range`."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("creature", kind=self.kind)
        yield from references_to("item", carries=self.carries)


class AnimalGroup(Site):
    members: Annotated[tuple[GroupMember, ...], Field(min_length=1)]
    """The animals of the group. They start together, share a home and are kin."""
    count: MeanCount = 1
    """How many such groups. Those that hunt rabbits are scaled by the journey's danger."""
    warren: Flag = False
    """Its home is one of the old warrens."""
    droppings: Amount = 0
    """How many droppings lie round its home, as a warning."""
    marks: tuple[Message, ...] = ()
    """One mark near its home for each of these messages."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from nested_references(self, "members")


class NoiseSite(Site):
    noise: Name
    """The kind of noise that is made there."""
    count: MeanCount = 1
    """How many such places."""
    every: Period = 1
    """Turns from one sounding to the next."""
    lasts: Positive = 1
    """Turns that each sounding goes on for."""
    item: Name | None = None
    """An item that is placed there as the visible source of the noise."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from references_to("noise", noise=self.noise)
        yield from references_to("item", item=self.item)


class OdourSite(Site):
    odour: Name
    """The kind of odour that is given off there."""
    count: MeanCount = 1
    """How many such places."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from references_to("odour", odour=self.odour)


class ScoutSigns(Schema):
    odour: Name | None = "scraped_earth"
    """The odour that the wind carries from each `this way` mark."""
    spacing: Bounds = (16, 24)
    """Metres from one of the scout's `this way` marks to the next."""
    droppings: Percent = 50
    """The percentage of those marks that have droppings, which make them easier to find."""
    sleeps: Bounds = (1, 2)
    """How many old warrens the scout slept in, as `[least, most]`. More than 10 counts as 10."""
    warns_within: Amount = 24
    """The scout marks `danger` for a hunter's home or a snare within this many metres of her
    route."""
    food_marks: Amount = 3
    """The most `food` marks that she leaves."""
    trail_minutes: Amount = 180
    """Her trail is laid above ground where it is less than this many minutes old."""


class Fence(Schema):
    terrain: Name = "netting"
    """What it is made of."""
    gap: Name = "fence_gap"
    """The terrain of its gaps."""
    gaps: Annotated[int, Field(strict=True, ge=1, le=10)] = 6
    """How many gaps it has. One is safe, and the scout marks each."""
    spacing: Annotated[int, Field(strict=True, ge=3, le=50)] = 3
    """Metres from one gap to the next."""
    snare: Name = "new_wire"
    """The item that is set in the others."""
    lurker: Name = "viper"
    """The creature that hides in some of those in place of a snare. The scout has missed it."""
    lurkers: Annotated[int, Field(strict=True, ge=0, le=9)] = 2
    """In how many."""
    nest: Name = "wasps"
    """The stinging noise that is in another, which she has missed too."""
    mild_weather: tuple[Name, ...] = ("clear", "fog", "rain")
    """The kinds of weather in which the lurkers and the nest are there."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("terrain", terrain=self.terrain, gap=self.gap)
        yield from references_to("item", snare=self.snare)
        yield from references_to("creature", lurker=self.lurker)
        yield from references_to("noise", nest=self.nest)
        yield from references_to("weather", mild_weather=self.mild_weather)


class Region(Schema):
    name: Label
    """The name that is shown on the screen."""
    story: Text = ""
    """The text that is shown on arriving."""
    rumour: Text = ""
    """A short line on what it is like, for the [choice of route](route.md)."""
    emblems: Annotated[tuple[Name, ...], Field(max_length=8)] = ()
    """The terrains that picture it on the map of the country: its ground, and then what stands on
    that. The default is those of its commonest habitat."""
    size: Annotated[int, Field(strict=True, ge=80, le=256)] = 128
    """Metres along each side, or along the chain of a region with `crossings`."""
    weather: NameWeights = Field(default_factory=lambda: {"clear": 1})
    """The kinds of weather that there may be on arriving, with their weights."""
    wind: Annotated[dict[Speed, Positive], Field(min_length=1)] = Field(default={"breeze": 1})
    """The wind speeds that there may be on arriving, with their weights."""
    din: Din | None = None
    """A noise that deafens the whole region, on a timetable."""

    habitats: NameWeights
    """The habitats of its fields, with their weights."""
    heart: tuple[Name, ...] = ()
    """Habitats that take one field each, side by side near the middle, as at a farm."""
    field_size: Annotated[int, Field(strict=True, ge=12, le=256)] = 30
    """Metres across a field, roughly."""
    crookedness: Annotated[int, Field(strict=True, ge=0, le=40)] = 3
    """Metres by which the edges of fields stray from straight."""
    border: Name = "tree"
    """The solid terrain that closes it in."""
    fringe: tuple[Strip, ...] = ()
    """Strips inside the border."""
    bedding: Name = "long_grass"
    """The cover in which the party arrives, and the scout waits."""
    shelter: Name = "bramble"
    """The terrain that grows round the `bedding`."""
    courses: dict[Name, Course] = Field(default_factory=dict)
    """Streams, roads and paths, laid in order."""
    landmarks: dict[Name, LandmarkKind] = Field(default_factory=dict)
    """Ponds, copses and tors."""
    warren_gap: Annotated[int, Field(strict=True, ge=10, le=1000)] = 24
    """Old warrens are dug until no ground that can be dug is this many metres from a hole."""

    crossings: dict[Name, Amount] = Field(default_factory=dict)
    """Crossings and their weights. With any, the region is a chain of them, `size` metres long."""
    crossing_count: MeanCount = 3.4
    """How many crossings are placed, if they fit."""
    breadth: Annotated[int, Field(strict=True, ge=30, le=256)] = 40
    """Metres across a region with crossings, unless one of them needs more."""
    walk_metres: Annotated[int, Field(strict=True, ge=8, le=100)] = 10
    """The least length of the walk after each crossing."""
    home_metres: Annotated[int, Field(strict=True, ge=16, le=200)] = 36
    """The least length of the last walk, if the journey ends here."""
    fence: Fence | None = None
    """A fence across each walk between two crossings, where there is room."""
    resident_bonus: Amount = 0
    """Added to the agility and the strength of each hunter in its crossings."""
    resident_bite: Amount = 0
    """Added to the bite of each of those that has one."""
    open_country: dict[str, Any] = Field(default_factory=dict)
    """The fields that it has when [a mod opens it up](regions.md#changing-a-shipped-region)."""
    pieces: dict[Name, Amount] = Field(default_factory=dict)
    """Set pieces and their weights. None is placed twice."""
    piece_count: MeanCount = 4
    """How many set pieces are placed."""
    items: dict[Name, ItemSite] = Field(default_factory=dict)
    """Food, herbs and other things."""
    animals: dict[Name, AnimalGroup] = Field(default_factory=dict)
    """Hunters and other life."""
    most_animals: Amount = 30
    """No harmless group is added beyond this many animals, since each one slows the game."""
    safe_metres: Amount = 35
    """No hunter starts or lives nearer than this to where the party arrives."""
    noises: dict[Name, NoiseSite] = Field(default_factory=dict)
    """Places that make a noise."""
    odours: dict[Name, OdourSite] = Field(default_factory=dict)
    """Places that give off an odour."""
    signs: ScoutSigns = ScoutSigns()
    """What the scout leaves behind."""
    objective: Objectives = ()
    """Its exits stay shut until those that are not `optional` are done."""
    trigger: Triggers = ()
    """As in a map. The areas `start` and `way_out` lie round the two ends of the region."""
    choice: Choices = Field(default_factory=dict)
    """The questions that its triggers ask."""

    def references(self) -> Iterator[Reference]:
        yield from references_to("weather", weather=self.weather)
        yield from references_to("habitat", habitats=self.habitats, heart=self.heart)
        yield from references_to(
            "terrain", border=self.border, bedding=self.bedding, shelter=self.shelter
        )
        yield from references_to("terrain", emblems=self.emblems)
        yield from references_to("set_piece", pieces=self.pieces)
        yield from references_to("crossing", crossings=self.crossings)
        if self.signs.odour:
            yield ("signs", "odour"), "odour", self.signs.odour
        for location, table, name in self.fence.references() if self.fence else ():
            yield ("fence", *location), table, name
        yield from nested_references(
            self, "fringe", "courses", "landmarks", "items", "animals", "noises", "odours"
        )


class SetPiece(Site):
    map: Label
    """The small map that is copied into the region."""
    blends: tuple[Name, ...] = ("grass",)
    """The terrains in its map that are replaced by the ground of the surrounding habitat."""
    joins: dict[Name, Name] = Field(default_factory=dict)
    """Each key is a terrain at its edge, which is extended to the nearest course of the terrain
    given."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from references_to(
            "terrain", blends=self.blends, joins=[*self.joins, *self.joins.values()]
        )
