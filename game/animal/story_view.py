"""The parts of a view that a story fills in."""

from game.basics.chart import Patch
from game.basics.grid import Place
from game.basics.values import Value


class Objective(Value, frozen=True):
    """Something that the party has been asked to do."""

    name: str
    text: str
    optional: bool
    state: str
    """`open`, `done` or `failed`."""
    at: Place | None = None
    """The middle of what is known of the area that it points to, while it is open."""
    area: Patch | None = None
    """The tiles of that area that have been found and can be stood on."""


class Option(Value, frozen=True):
    """One answer to a choice. `choose NAME` gives it."""

    name: str
    text: str
    gain: str = ""
    cost: str = ""


class Choice(Value, frozen=True):
    """A question that is waiting for an answer."""

    name: str
    text: str
    options: tuple[Option, ...]


class Waypoint(Value, frozen=True):
    at: Place
    gait: str | None = None
    """How to get there, or None for the player's usual gait."""
    pause: str = ""
    """The words with which `follow` stops there, if it does."""


class ForkWay(Value, frozen=True):
    """One way on from a fork. `way NAME` takes it."""

    name: str
    text: str
    points: tuple[Waypoint, ...]


class Fork(Value, frozen=True):
    """The ways on that the party has been told of, where its leader now is."""

    name: str
    text: str
    ways: tuple[ForkWay, ...]


class Speech(Value, frozen=True):
    """One line of a story."""

    serial: int
    """Counts up through the game, so that each line is shown once."""
    turn: int
    who: str | None
    """None for the narrator."""
    text: str
    at: Place | None = None
    """Where the speaker is, if the party knows that now."""
    topic: str | None = None
    """For a companion's own remark, what prompted it. None for a story's line."""
