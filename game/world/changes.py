"""What has changed in the world since the senses last ran."""

from dataclasses import dataclass, field

from game.basics.grid import Place
from game.world.air import Air
from game.world.components import Animal


@dataclass(slots=True)
class WorldChanges:
    places: list[Place] = field(default_factory=list)
    """Where something has been added, removed or learnt about in this turn."""
    movers: list[Animal] = field(default_factory=list)
    """The animals that have taken a step in this turn. Filled in just before the senses run."""
    knack_owners: set[Animal] = field(default_factory=set)
    """The animals that have a knack. Filled in at the same time."""
    world_revision: int = 0
    """Counts the changes that could matter anywhere on the map."""
    last_conditions: tuple[str, Air, int, int] | None = None
    """The light, air, ground version and `world_revision` with which the senses last ran."""
