"""What the player's long commands remember from one command to the next, on one map."""

from dataclasses import dataclass, field

from game.animal.story_view import Waypoint
from game.basics.grid import Place


@dataclass(slots=True)
class CommandMemory:
    """It is filled from views alone. It is saved, but no rule reads it, so no digest covers it."""

    visited: set[Place] = field(default_factory=set)
    """The tiles on which a long command has had the leader stand."""
    offered_plants: dict[str, int] = field(default_factory=dict)
    """The look of each strange plant at which `follow` has stopped, and the turn."""
    last_stops: dict[str, int] = field(default_factory=dict)
    """The turn on which `follow` last stopped for each topic, such as food or one hunter."""

    answered_forks: set[str] = field(default_factory=set)
    """The names of the forks at which the player has chosen."""
    way: tuple[Waypoint, ...] = ()
    """What is left of the way that was last chosen, from where the leader last was on it."""

    def is_news(self, topic: str, turn: int, gap: int) -> bool:
        """Return whether a topic has caused no stop for `gap` turns. If so, record one now."""
        if turn - self.last_stops.get(topic, -gap) < gap:
            return False
        self.last_stops[topic] = turn
        return True
