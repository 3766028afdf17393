"""The pieces that an animal's knowledge is made of."""

from game.basics.grid import Place
from game.basics.values import Value
from game.rules.scents import Facts


class Percept(Value, frozen=True):
    """One thing learnt by one sense. What was not learnt is None."""

    sense: str
    source: str
    """`body`, `sound`, `odour`, `trail`, `mark`, `spoor`, `item` or `secret`."""
    by: str
    """The name of the animal that perceived it."""
    turn: int
    origin: Place
    """Where that animal was. Directions and distances start here."""
    kind: str | None = None
    name: str | None = None
    direction: str | None = None
    """The way to it; for a trail, the way that the quarry went."""
    distance: int | None = None
    """For a sound, a guess."""
    at: Place | None = None
    facts: Facts = ()
    look: str | None = None
    """What it seems to be: a plant's look, the form of spoor, the kind of a sound."""
    doing: str | None = None
    """Of a seen animal: `still`, `walking`, `running`, `creeping`, `grazing`, `alert`,
    `tracking`, `digging`, `sleeping`, `hidden` or `fighting`."""
    facing: str | None = None
    made: int | None = None
    """The turn on which a trail, mark or spoor was left, if that has been learnt."""
    familiar: bool = False
    """Of the perceiver's party or kin, or smelling as if it were."""

    @property
    def learnt(self) -> tuple[object, ...]:
        """The part that, when it changes, is worth a new event."""
        return self.kind, self.name, self.direction, self.distance, self.at, self.facts

    def fact(self, name: str) -> str | int | bool | None:
        return dict(self.facts).get(name)


class Print(Value, frozen=True):
    """One tile of a trail that has been found."""

    at: Place
    made: int
    kind: str | None
    name: str | None
    direction: str
    """Along the trail. Which of the two ways it points means nothing unless `oriented`."""
    oriented: bool
    dated: bool = True
    """If not, its age is unknown, and `made` is the turn on which it was found."""


class Attempt(Value, frozen=True):
    """A check that the player may read."""

    rule: str
    by: str
    turn: int
    about: str | None
    """The kind of thing, if that is known."""
    die: int
    roll: int
    success: bool
    bonus: tuple[tuple[str, int], ...]
    difficulty: tuple[tuple[str, int], ...]
    veiled: bool = False
    """Terms that would give away more than was perceived are left out of `difficulty`."""


class Happening(Value, frozen=True):
    """Something that an animal did or felt."""

    by: str
    serial: int
    turn: int
    key: str
    """Its line in the `[narration]` table."""
    words: tuple[tuple[str, str | int], ...]


class Note(Value, frozen=True):
    """The player's own words on the map."""

    at: Place
    text: str
