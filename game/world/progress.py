"""How far the party has got on one map, and how the map has ended."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.animal.command_memory import CommandMemory
from game.animal.ways_on import WayOn
from game.basics.grid import Place
from game.world.pursuit import Pursuit
from game.world.quest import Quest

STRAYED = "straying"
"""The cause of a fate that is no death: the member was left behind at a way out."""
PARTED = "parted"
"""The cause of a fate that is no death: the member left the party by a choice."""


class Fate(NamedTuple):
    """How and when the party lost a member."""

    name: str
    cause: str
    turn: int
    killer: str | None = None
    """The name of the animal that killed it."""


@dataclass(slots=True)
class MapProgress:
    exits: dict[Place, str]
    """Where each exit tile leads."""
    outcome: str | None = None
    """`won` or `lost`, once the map has ended."""
    fates: list[Fate] = field(default_factory=list)
    quest: Quest | None = None
    """None unless the map is part of a journey."""
    pursuit: Pursuit | None = None
    command_memory: CommandMemory = field(default_factory=CommandMemory)
    turns_at_exit: int = 0
    """How long the leader has waited at an exit for its companions."""
    exit_taken: str | None = None
    """Where the party is going, once it has left."""
    ways: tuple[WayOn, ...] = ()
    """The ways on, once the party has come to a way out at which it has a choice."""
