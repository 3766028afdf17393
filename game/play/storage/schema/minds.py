"""What a mind carries from one decision to the next."""

from msgspec import field

from game.play.storage.schema.behaviours import Behaviours
from game.play.storage.schema.common import Action, Point, Stored
from game.play.storage.schema.knowledge import ContactLog


class Belief(Stored):
    place: Point
    turn: int
    doubt: int = 0
    kind: str | None = None
    doing: str | None = None
    facing: str | None = None


class Beliefs(Stored):
    quarry: Belief | None = None
    threat: Belief | None = None
    unidentified: Belief | None = None
    friend: Belief | None = None
    last_health: int = 0


class Alert(Stored):
    kind: str | None = None
    detail: str | None = None
    """What it was doing, or its direction."""
    at: Point | None = None
    turn: int = 0


class Plan(Stored):
    behaviour: str = ""
    actions: list[Action] = []
    """Last first."""
    refused: list[Action] = []
    failed: Action | None = None
    alert_ranges: dict[str | None, int] = {}
    """The kinds that interrupt the plan, and from how many metres."""
    last_alerts: list[Alert] = []


class Navigation(Stored):
    route: list[Point] = []
    """Last first."""
    goal: Point | None = None
    recent_places: list[Point] = []
    avoided_until: dict[Point, int] = {}


class Hunt(Stored):
    setbacks: int = 0
    holding: bool = False
    cast_corners: list[Point] = []
    ignores_trails_up_to: int | None = None


class Bot(Stored):
    ignored_senses: tuple[str, ...] = ()
    contacts: ContactLog | None = None
    scout: str | None = None
    latest_mark: Belief | None = None
    visited_places: list[Point] = []
    visited_squares: list[tuple[int, int]] = []


class Mind(Stored):
    seed: int
    plan: Plan = field(default_factory=Plan)
    beliefs: Beliefs = field(default_factory=Beliefs)
    navigation: Navigation = field(default_factory=Navigation)
    hunt: Hunt = field(default_factory=Hunt)
    bot: Bot = field(default_factory=Bot)
    behaviours: Behaviours = field(default_factory=Behaviours)
