"""The esper components. They refer to one another by key, never by entity or object."""

from dataclasses import dataclass, field

from game.animal.memory import Memory
from game.basics.actions import Action
from game.basics.dice import Key
from game.basics.grid import Place
from game.basics.values import Value
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.kinds import Item, Noise, Odour, Profession
from game.content.placements import NoisePlacement, SpawnPlacement
from game.rules.checks import Terms
from game.rules.scents import Facts

PLAYERS = "the player's party"
_NO_KEY = Key("", 0)


class Scent(Value, frozen=True):
    """All that a perfect nose could learn of an animal from its smell."""

    maker: Key
    kind: str
    facts: Facts
    risk: int
    circles: tuple[str, ...]
    """The party and kin that it smells of."""


class Stride(Value, frozen=True):
    place: Place
    gait: str


class Sound(Value, frozen=True):
    maker: Key
    kind: str
    """Of the maker."""
    noise_kind: str
    noise: Noise
    place: Place
    risk: Terms
    footstep: bool = False
    party: str | None = None


@dataclass(slots=True, eq=False)
class Thing:
    """Anything that has a place."""

    key: Key
    kind: str
    place: Place
    entity: int = field(default=0, kw_only=True, repr=False)

    @property
    def name(self) -> str:
        return self.key.name


@dataclass(slots=True, eq=False)
class Animal(Thing):
    traits: Creature
    profession: Profession
    scent: Scent
    memory: Memory
    party: str
    """A lone animal is a party of its own."""
    kin: str | None
    home: Place
    facing: str
    health: int
    stamina: int
    doing: str = "still"
    order: str = "follow"
    spent: int = 0
    """Ticks used of this turn. What runs over is carried into the next."""
    done: list[str] = field(default_factory=list)
    """The verbs of this turn."""
    strides: list[Stride] = field(default_factory=list)
    """The steps of this turn."""
    run_up: list[Place] = field(default_factory=list)
    """Where it began this turn, after the tiles of any run that brought it there."""
    poison: int = 0
    bleeding: int = 0
    held_by: Key | None = None
    holding: Key | None = None
    distracted: bool = False
    """By pressing stress or tiredness."""
    # Worked out from the fields above, and kept because every turn needs them.
    bearing: tuple[bool, str, str, bool] | None = field(default=None, repr=False)
    things_calm: int = field(default=0, repr=False)
    """Metres, at least, to the nearest thing that has come, gone or been learnt in this turn."""
    scents_calm: int = field(default=0, repr=False)
    """To the nearest such change, or step."""
    calm: int = field(default=0, repr=False)
    """To the nearest change of any kind, if only of pose."""
    normalised_name: str = field(default="", repr=False)
    trail_key: Key = field(default=_NO_KEY, repr=False)
    eyesight: tuple[str, str, int] = field(default=("", "", 0), repr=False)
    """A light and a weather, and the metres that it can see in them."""

    def __post_init__(self) -> None:
        self.normalised_name, self.trail_key = normalise_name(self.name), self.key.derived("trail")

    def invalidate_senses(self) -> None:
        """Has all its senses start afresh, for the rest of this turn."""
        self.things_calm = self.scents_calm = self.calm = 0


@dataclass(slots=True)
class Eyes:
    outlook: tuple[Place, str, int, int] | None = field(default=None, repr=False)
    """Where it last looked over the ground from, which way, and how far."""
    gone: dict[Key, Place] = field(default_factory=dict)
    """Things that it remembers, and has yet to see are gone."""


@dataclass(slots=True)
class Ears:
    missed: list[Sound] = field(default_factory=list)
    heard: dict[Key, int] = field(default_factory=dict)
    """When it last heard each animal that it could not see."""
    practice: int = 0
    in_din: bool = False
    ringing_until: int = -1
    temporary_until: int = -1
    permanent: int = 0
    safe_until: int = -1


@dataclass(slots=True)
class OdourRoll:
    """A roll that is made once, and weighed again as things change."""

    roll: int
    turn: int
    """When the source was last in range."""
    success: bool | None = None
    discerned: bool = False
    """The margin has been enough to tell what it is."""
    direction_until: int = -1


@dataclass(slots=True)
class TrailRoll(OdourRoll):
    step: int = 0
    dated: bool = False
    oriented: bool = False
    lost_at: Place | None = None


@dataclass(slots=True)
class Nose:
    odours: dict[Key, OdourRoll] = field(default_factory=dict)
    trails: dict[Key, TrailRoll] = field(default_factory=dict)
    plants_tried: dict[str, int] = field(default_factory=dict)
    """The turn from which it may try again, by the plant's look and smell."""
    reaching: list[Key] = field(default_factory=list)
    """The odours that were in range when they were last weighed."""
    rivals: tuple[int, int] = (0, 0)
    """What the worst two of those add to the risk of the rest."""
    underfoot: list[Key] = field(default_factory=list)
    """The trails that were in range when they were last weighed."""
    sniffed_until: int = -1
    """The turn on which the last direction that it sniffed out is lost."""
    trails_age: int = 0
    """The next turn on which the age of one of those trails makes a difference."""


@dataclass(slots=True)
class Needs:
    hunger: int
    thirst: int = 0
    tiredness: int = 0
    cold: int = 0
    stress: int = 0
    restless_until: int = -1


@dataclass(slots=True)
class Script:
    actions: tuple[Action, ...]
    repeat: bool
    position: int = 0


@dataclass(slots=True)
class Task:
    """An action of many turns, which takes effect in its last."""

    action: Action
    until: int


@dataclass(slots=True)
class Tracking:
    trail: Key
    step: int
    heading: int
    """1 the way the quarry went, -1 against it."""
    conditions: tuple[str, ...]
    followed: int = 0


@dataclass(slots=True)
class Earshot:
    """The companions whose news reaches this animal."""

    tellers: tuple[Key, ...] = ()


@dataclass(slots=True)
class OdourSource:
    key: Key
    kind: str
    odour: Odour
    source: str
    """`body` or `odour`."""


@dataclass(slots=True)
class Mask:
    smelly: OdourSource
    until: int


@dataclass(slots=True)
class Chinned:
    circles: tuple[str, ...]
    until: int


@dataclass(slots=True)
class ItemStack:
    item: Item
    portions: int
    remedy: bool = False


@dataclass(slots=True)
class Load:
    key: Key
    kind: str
    stack: ItemStack


@dataclass(slots=True)
class Sign:
    """A mark, or spoor."""

    scent: Scent
    made: int
    form: str
    """`mark`, `droppings`, `fur` or `blood`."""
    message: str | None = None
    direction: str | None = None
    tried: list[str] = field(default_factory=list)
    """The parties that have had their one try."""


@dataclass(slots=True)
class Visible:
    """A thing that lies in view: an item or spoor, but not a mark."""


@dataclass(slots=True)
class Secret:
    concealment: int | None
    """None if it is perfectly hidden."""
    tried: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Perishable:
    until: int


@dataclass(slots=True)
class NoiseSource:
    noise: Noise
    schedule: NoisePlacement


@dataclass(slots=True)
class Spawner:
    traits: Creature
    schedule: SpawnPlacement
    brood: list[Key] = field(default_factory=list)


@dataclass(slots=True)
class Cooldowns:
    """The turn until which it will not be asked again, or cannot fire again."""

    until: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Growth:
    """Only the party on a journey grows."""

    points: int = 0
    """From rests, and yet to be spent."""
    passed: dict[str, int] = field(default_factory=dict)
    """Checks, by rule."""
    ready: dict[str, int] = field(default_factory=dict)
    """The turn from which each rule counts again."""
    counted: dict[str, int] = field(default_factory=dict)
    """How many checks have counted, by rule and subject."""
