"""The state that a mind keeps from one decision to the next."""

from dataclasses import dataclass, field

from game.animal.contacts import ContactLog
from game.animal.memory import Alert
from game.basics.actions import Action
from game.basics.grid import Place
from game.basics.values import Value
from game.content.creatures import Creature
from game.minds.behaviour_state import BehaviourStates


class Belief(Value, frozen=True):
    """Where a mind thinks that another animal is. It may be out of date, or wrong."""

    place: Place
    turn: int
    doubt: int
    """The likely error in metres, which is 0 if the animal was placed exactly."""
    kind: str | None
    doing: str | None = None
    facing: str | None = None


@dataclass(slots=True)
class Beliefs:
    """The one animal in each role that matters most to a mind."""

    quarry: Belief | None = None
    threat: Belief | None = None
    unidentified: Belief | None = None
    """Something that was heard or smelled, but not recognised."""
    friend: Belief | None = None
    last_health: int = 0
    """Its own health at its last decision."""
    roles: dict[str | None, str] | None = None
    """A cache of what each kind is to it: such as `threat`, `prey` or `unidentified`."""
    roles_traits: Creature | None = None
    """The traits that `roles` was worked out from. A story can change them."""


@dataclass(slots=True)
class Plan:
    """What a mind is doing, and what would make it decide again."""

    behaviour: str = ""
    """The name of the behaviour that chose the last action."""
    actions: list[Action] = field(default_factory=list)
    """Actions to take without a new decision, last first, unless an alert interrupts them."""
    refused: tuple[Action, ...] = ()
    """The actions that have been refused in this turn."""
    failed: Action | None = None
    """An attempt that cost it the last turn, which counts as refused in this one."""
    alert_ranges: dict[str | None, int] = field(default_factory=dict)
    """The kinds that interrupt the plan, and within how many metres. A fed hunter omits prey."""
    last_alerts: list[Alert] = field(default_factory=list)
    """What it perceived of those kinds at its last decision. Only a change interrupts it."""


@dataclass(slots=True)
class Navigation:
    """The current route, and the places that a mind has been to or is avoiding."""

    route: list[Place] = field(default_factory=list)
    """The steps to come, last first."""
    goal: Place | None = None
    recent_places: list[Place] = field(default_factory=list)
    """The last few places in which it made a decision."""
    avoided_until: dict[Place, int] = field(default_factory=dict)
    """Places not to choose as a destination, each up to and including a turn."""


@dataclass(slots=True)
class BotState:
    """What only a bot that leads the party needs."""

    ignored_senses: tuple[str, ...] = ()
    """Any of `hearing`, `air`, `trails` and `food`."""
    contacts: ContactLog | None = None
    """What it has fused from the senses that it does not ignore."""
    scout: str | None = None
    """The name of the animal whose marks it follows."""
    latest_mark: Belief | None = None
    """The freshest of the scout's marks, facing the way that the mark points."""
    visited_places: dict[Place, None] = field(default_factory=dict)
    """An ordered set of the marks and trail tiles that it has passed."""
    visited_squares: dict[tuple[int, int], None] = field(default_factory=dict)
    """An ordered set of the coarse grid squares that it has been in."""


@dataclass(slots=True)
class Mind:
    """The component that holds the decision state of an animal that has no script."""

    seed: int
    """The seed of its own dice."""
    plan: Plan = field(default_factory=Plan)
    beliefs: Beliefs = field(default_factory=Beliefs)
    navigation: Navigation = field(default_factory=Navigation)
    bot: BotState = field(default_factory=BotState)
    states: BehaviourStates = field(default_factory=BehaviourStates)
