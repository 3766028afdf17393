"""What a mind carries from one decision to the next: beliefs, plans and the time of things."""

from dataclasses import dataclass, field

from game.animal.memory import Alert
from game.basics.actions import Action
from game.basics.grid import Place
from game.basics.values import Value


class Belief(Value, frozen=True):
    """Where it takes an animal to be. It grows stale, and may never have been right."""

    place: Place
    turn: int
    doubt: int
    """Metres; 0 if the animal was placed exactly."""
    kind: str | None
    doing: str | None = None
    facing: str | None = None


@dataclass(slots=True)
class Mind:
    whim: int
    """Keys its own dice."""
    behaviour: str = ""
    """The one that chose its last action."""
    refused: tuple[Action, ...] = ()
    """What has been refused in this turn."""
    failed: Action | None = None
    """An attempt that cost it the last turn, which counts as refused in this one."""
    plan: list[Action] = field(default_factory=list)
    """Actions to come, last first, that need no thought unless it is disturbed."""
    concerns: dict[str | None, str] | None = None
    """The kinds that are a `threat`, `prey`, a `scandal` or a `puzzle`."""
    alert_to: dict[str | None, int] = field(default_factory=dict)
    """Those that would disturb its plan now, and from how far. A fed hunter ignores prey."""
    alerts: list[Alert] = field(default_factory=list)
    """What it perceived of those when it last thought. Only a change disturbs it."""
    quarry: Belief | None = None
    threat: Belief | None = None
    puzzle: Belief | None = None
    """Something heard or smelled, and not known."""
    friend: Belief | None = None
    last: dict[str, int] = field(default_factory=dict)
    """The turn on which it last did each thing that it must not do too often."""
    spots: dict[str, Place] = field(default_factory=dict)
    """The place that each behaviour is making for."""
    route: list[Place] = field(default_factory=list)
    """The steps to come, last first."""
    route_goal: Place | None = None
    places: list[Place] = field(default_factory=list)
    """The last few in which it has thought."""
    shunned: dict[Place, int] = field(default_factory=dict)
    """Places to leave alone, and until when."""
    circling: list[Place] = field(default_factory=list)
    """The corners of a cast, last first."""
    setbacks: int = 0
    """In this hunt."""
    holding: bool = False
    health: int = 0
    """When it last thought."""
    cold_trails: int = -(10**9)
    """It has given up on trails that were laid by this turn."""
    ignores: tuple[str, ...] = ()
    """A bot's: the faculties that it does without."""
    bearing: Belief | None = None
    """A bot's: the freshest of the scout's marks, facing the way that it points."""
    scout: str | None = None
    """A bot's: whose marks it follows."""
    visited: dict[Place, None] = field(default_factory=dict)
    """A bot's: the marks and the tiles of trail that it has gone by."""
    squares: dict[tuple[int, int], None] = field(default_factory=dict)
    """A bot's: the squares of ground that it has been in."""
