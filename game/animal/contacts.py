"""Contacts: one entry for each animal outside the party that is believed to be about."""

from game.basics.grid import Place
from game.basics.values import Value


class Contact(Value, frozen=True):
    """An animal that is believed to be about. It may be misplaced, or be two taken for one."""

    serial: int
    """Stays the same from turn to turn, for as long as it is taken to be the same animal."""
    kind: str | None
    name: str | None
    at: Place | None
    """The best guess at its place. None if it has only been smelled, without a direction."""
    doubt: int
    """The metres by which `at` may be out. Without `at`, the most that it may be from the nose."""
    direction: str | None
    """From the viewer to `at`."""
    senses: tuple[str, ...]
    """The senses that have told of it lately."""
    turn: int
    """The turn of the latest sign."""
    threat: bool
    """Whether it is known to hunt the viewer's kind, or to be able to crush it."""
    prey: bool = False
    """Whether it is known to be of a kind that the viewer hunts."""
    familiar: bool = False
    """Whether it is of the viewer's kin, or smells as if it were."""
    sensed_now: tuple[str, ...] = ()
    """Those of `senses` that tell of it now. Empty if it is only remembered."""
    doing: str | None = None
    """As in a percept, at the latest sign. One that was heard to run is `running`."""
    facing: str | None = None
    stance: str | None = None
    """None unless it is seen now: `unaware`, `suspicious`, `hunting`, `striking` or `leaving`."""
    target: str | None = None
    """For a seen hunter, the name of the party member that it is after."""
    reach: tuple[Place, ...] = ()
    """For a seen hunter, the places that it could strike next turn."""
    placed_turn: int = 0
    """The turn of the latest sign that told where it was. Its doubt has grown since then."""
    stings: bool = False
    """Whether it is known to be of a kind that hurts whoever treads on it."""

    @property
    def seen(self) -> bool:
        """Whether it is seen now."""
        return self.stance is not None


class ContactRecord(Value, frozen=True):
    """What is remembered of one contact, or of a thing that makes a noise."""

    serial: int
    kind: str | None
    name: str | None
    familiar: bool
    place: Place
    """It was within `error` metres of this on `placed_turn`."""
    error: int
    placed_turn: int
    guess: Place | None
    """Where it is now taken to be. It leaves `place` when that is seen to be empty."""
    first_turn: int
    turn: int
    """The turn of the latest sign."""
    identified_turn: int
    """The turn of the latest sign that told its kind."""
    senses: tuple[tuple[str, int], ...]
    """Each sense that has told of it, and the turn on which it last did."""
    sensed_now: tuple[str, ...] = ()
    doing: str | None = None
    facing: str | None = None


class ContactLog(Value, frozen=True):
    """An animal's contact records, as of one turn."""

    turn: int
    records: tuple[ContactRecord, ...] = ()
    """In the order of their serial numbers."""
    next_serial: int = 1
