"""What the player's long commands remember from one command to the next, on one map."""

from dataclasses import dataclass, field

from game.basics.grid import Place


@dataclass(slots=True)
class CommandMemory:
    """It is filled from views alone. It is saved, but no rule reads it, so no digest covers it."""

    visited: set[Place] = field(default_factory=set)
    """The tiles on which a long command has had the leader stand."""
    offered_plants: dict[str, int] = field(default_factory=dict)
    """The look of each strange plant at which `follow` has stopped, and the turn."""
