"""The pursuer of one region of a journey, and the paths that it and the party have taken."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.basics.grid import Place


class PursuerStep(NamedTuple):
    """Where the pursuer was at the end of one turn."""

    place: Place
    delay: str | None = None
    """What was holding it up: a trick's name, `fed` or `lost`. None while it was closing in."""


@dataclass(slots=True)
class Pursuit:
    pursuer: str
    """The name of its table."""
    head_start: int
    estimate: int
    """The party's own guess at its lead."""
    tricks_met: dict[str, int] = field(default_factory=dict)
    party_path: list[Place] = field(default_factory=list)
    """Every step of the leader's."""
    pursuer_path: list[PursuerStep] = field(default_factory=list)
    known_losses: int = 0
    feeds_until: int = 0
    """The turn until which the party expects the pursuer to stay by a kill."""
    next_bonus: int = 0
    """Turns that a story has added to the next region's head start."""
