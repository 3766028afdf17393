"""The components that only some animals have, apart from their senses."""

from dataclasses import dataclass, field

from game.basics.actions import Action
from game.basics.dice import Key
from game.basics.grid import Place
from game.basics.values import Value
from game.world.components.things import ItemStack


@dataclass(slots=True)
class Needs:
    """Each need runs from 0, when it is fully met, to 100."""

    hunger: int
    thirst: int = 0
    tiredness: int = 0
    cold: int = 0
    stress: int = 0
    restless_until: int = -1
    """The last turn on which a recent noise stops it from sleeping."""


@dataclass(slots=True)
class Script:
    """A fixed list of actions that an animal follows in place of a mind."""

    actions: tuple[Action, ...]
    repeat: bool
    position: int = 0


@dataclass(slots=True)
class Task:
    """An action of many turns, which takes effect on the turn `until`."""

    action: Action
    until: int


@dataclass(slots=True)
class Strike:
    """A `pounce` or `aim` that has been announced. It lands after its target's next action."""

    verb: str
    target: Key | None
    aim: Place
    announced: int
    """The turn of the wind-up."""
    due: int = 0
    """The turn at whose end it lands even if the target has not acted."""


@dataclass(slots=True)
class CarriedItem:
    key: Key
    kind: str
    stack: ItemStack


@dataclass(slots=True)
class Cooldowns:
    until: dict[str, int] = field(default_factory=dict)
    """The turn from which its gun may fire, or a party invite it. Also lists searched patches."""


@dataclass(slots=True)
class KnackTimers:
    ready_on: dict[str, int] = field(default_factory=dict)
    """The turn after which each knack that it has used can be used again."""
    lent_until: dict[str, int] = field(default_factory=dict)
    """The last turn of each knack that it has for a while."""


@dataclass(slots=True)
class Growth:
    """Progress towards higher traits and skills. Only the party on a journey has it."""

    points: int = 0
    """Points that rests have earned, and are yet to be spent."""
    checks_passed: dict[str, int] = field(default_factory=dict)
    """How many passed checks have counted, by rule."""
    counts_again_from: dict[str, int] = field(default_factory=dict)
    """The turn from which each rule's checks count again."""
    checks_counted: dict[str, int] = field(default_factory=dict)
    """How many passed checks have counted, by rule and subject."""


class Sighting(Value, frozen=True):
    """A hunter of a known kind, and where it seemed to be."""

    kind: str
    place: Place | None
    turn: int


@dataclass(slots=True)
class Voice:
    """What a talking member of the party has said, and has yet to say."""

    lines_said: dict[str, int] = field(default_factory=dict)
    """How many lines it has said on each topic."""
    last_said: dict[str, int] = field(default_factory=dict)
    """The turn on which it last spoke of each subject."""
    news: Sighting | None = None
    """A hunter that it has noticed, and that the leader has not been told of."""
    noticed_since: int | None = None
    """The turn from which it has been aware of a hunter."""
    last_noticed: int = 0
