"""The `Animal` component, and the four components that every animal has."""

from dataclasses import dataclass, field

from game.animal.memory import Memory
from game.animal.percepts import BodyLanguage
from game.basics.dice import Key
from game.basics.grid import Place
from game.basics.values import Value
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.kinds import Profession
from game.world.components.odours import Scent
from game.world.components.things import Thing

PLAYER_PARTY = "the player's party"
_NO_KEY = Key("", 0)


@dataclass(slots=True)
class Body:
    """An animal's physical condition."""

    health: int
    stamina: int
    poison: int = 0
    """The health that poison has yet to take."""
    bleeding: int = 0
    """The turns for which it will still bleed."""
    distracted: bool = False
    """Whether its stress or tiredness is pressing."""
    held_by: Key | None = None
    """The animal or snare that has hold of it."""
    holding: Key | None = None


@dataclass(slots=True)
class Affiliation:
    """The groups and the place that an animal belongs to."""

    party: str
    """A lone animal is a party of its own."""
    kin: str | None
    home: Place
    order: str = "follow"
    """The last order that its leader gave it."""
    order_at: Place | None = None
    """The place that the order sent it to."""
    ordered: int | None = None
    """The turn on which it was given."""
    behaviour: str = ""
    """For a companion of the player, the behaviour that chose its last action."""


class Stride(Value, frozen=True):
    """One step: the tile that it ended on, and its gait."""

    place: Place
    gait: str
    airborne: bool = False
    """Whether it passed over the tile in a leap, without touching it."""


@dataclass(slots=True)
class Activity:
    """What an animal is doing, and has done in this turn."""

    facing: str
    run_up: list[Place]
    """Where it began this turn, after the tiles of any run that brought it there."""
    doing: str = "still"
    ticks_spent: int = 0
    """Ticks used of this turn. What runs over is carried into the next."""
    verbs_done: list[str] = field(default_factory=list)
    strides: list[Stride] = field(default_factory=list)
    stance: str = "unaware"
    """The stance of its last decision, before any strike or hold is taken into account."""
    target: Key | None = None
    """The animal that it is hunting."""
    body_language: BodyLanguage | None = None
    """What watchers perceive. None if it shows nothing."""
    misses: int = 0
    """The pounces that it has missed in a row, the last of them on the turn `last_miss`."""
    last_miss: int = 0

    @property
    def gait(self) -> str | None:
        """The gait of its last step in this turn, `leap` after one, or None if it has not moved."""
        return self.footfalls()[-1][1] if self.strides else None

    def footfalls(self) -> list[tuple[Place, str]]:
        """Return each tile that it has touched in this turn, with the gait that took it there."""
        return [
            (stride.place, "leap" if index and self.strides[index - 1].airborne else stride.gait)
            for index, stride in enumerate(self.strides)
            if not stride.airborne
        ]


@dataclass(slots=True)
class NearbyChanges:
    """Lower bounds on an animal's distance from this turn's changes, for skipping its senses."""

    last_pose: tuple[bool, str, str, bool] | None = None
    """Distracted, doing, facing and unmoved, when the senses last ran. None makes them run."""
    metres_to_thing_change: int = 0
    """To the nearest thing that has been added, removed or learnt about."""
    metres_to_scent_change: int = 0
    """To the nearest changed thing, or step by any animal."""
    metres_to_change: int = 0
    """To the nearest change of any kind, even one of pose."""


@dataclass(slots=True, eq=False)
class Animal(Thing):
    """What an animal is, with direct references to the components that it always has.

    Every turn reads those for every animal, and a lookup would be too slow. Never replace them.
    """

    traits: Creature
    profession: Profession
    scent: Scent
    memory: Memory
    body: Body
    affiliation: Affiliation
    activity: Activity
    changes: NearbyChanges = field(default_factory=NearbyChanges, repr=False)
    # Caches of values that every turn needs.
    normalised_name: str = field(default="", repr=False)
    trail_key: Key = field(default=_NO_KEY, repr=False)
    sight_range_cache: tuple[str, str, int] = field(default=("", "", 0), repr=False)
    """A light and a weather, and the metres that it can see in them."""

    def __post_init__(self) -> None:
        self.normalised_name, self.trail_key = normalise_name(self.name), self.key.derived("trail")

    def core_components(self) -> tuple[Body, Affiliation, Activity, NearbyChanges]:
        return self.body, self.affiliation, self.activity, self.changes

    def invalidate_senses(self) -> None:
        """Stop any of its senses from being skipped for the rest of this turn."""
        near = self.changes
        near.metres_to_thing_change = near.metres_to_scent_change = near.metres_to_change = 0
