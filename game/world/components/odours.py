"""The components that give off a smell, or change one."""

from dataclasses import dataclass, field

from game.basics.dice import Key
from game.basics.values import Value
from game.content.kinds import Odour
from game.rules.scents import Facts


class Scent(Value, frozen=True):
    """All that a perfect nose could learn of an animal from its smell."""

    maker: Key
    kind: str
    facts: Facts
    risk: int
    groups: tuple[str, ...]
    """The party and kin that it smells of."""


@dataclass(slots=True)
class OdourSource:
    key: Key
    kind: str
    odour: Odour
    source: str
    """`body` for an animal's own smell, and otherwise `odour`."""


@dataclass(slots=True)
class Mask:
    """An odour that an animal has rolled in, and wears up to the turn `until`."""

    odour_source: OdourSource
    until: int


@dataclass(slots=True)
class BorrowedScent:
    """Makes a chinned animal smell of the chinner's party and kin, up to the turn `until`."""

    groups: tuple[str, ...]
    until: int


@dataclass(slots=True)
class Sign:
    """A scent mark or spoor that an animal has left on a tile."""

    scent: Scent
    made: int
    """The turn on which it was left."""
    form: str
    """`mark`, `droppings`, `fur` or `blood`."""
    message: str | None = None
    direction: str | None = None
    tried_by: list[str] = field(default_factory=list)
    """The parties that have had their one check to identify it."""
