"""The base component of every entity, and the components of things that are not animals."""

from dataclasses import dataclass, field

from game.basics.dice import Key
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.kinds import Item
from game.content.placements import SpawnPlacement


@dataclass(slots=True, eq=False)
class Thing:
    """Anything that has a place on the map."""

    key: Key
    kind: str
    place: Place
    entity: int = field(default=0, kw_only=True, repr=False)
    """Its esper id. Ids rise in the order of creation."""

    @property
    def name(self) -> str:
        return self.key.name


@dataclass(slots=True)
class ItemStack:
    item: Item
    portions: int
    remedy: bool = False
    """Whether a herbalist has prepared it, which makes its cure stronger."""


@dataclass(slots=True)
class Visible:
    """Tags a thing that can be seen where it lies: an item or spoor, but not a scent mark."""


@dataclass(slots=True)
class Secret:
    """Hides a thing or an animal from each party until that party finds it."""

    concealment: int | None
    """None if it is perfectly hidden."""
    tried_by: list[str] = field(default_factory=list)
    """The parties that have had their one check."""
    found_by: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Perishable:
    until: int
    """The last turn before the thing is removed."""


@dataclass(slots=True)
class Spawner:
    traits: Creature
    schedule: SpawnPlacement
    spawned: list[Key] = field(default_factory=list)
