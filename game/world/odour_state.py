"""The state of odours that belongs to the whole map."""

from dataclasses import dataclass, field

from game.basics.dice import Key
from game.basics.grid import Place


@dataclass(slots=True)
class OdourState:
    forget_turns: int
    """How long an odour must be out of range before a nose rolls for it again."""
    masked_tiles: dict[Place, None] = field(default_factory=dict)
    """The tiles on which an overpowering odour hides every other."""
    lowest_trail_risk: int = 100
    """The lowest odour risk of any trail step so far, counting its company."""
    changed: list[Key] = field(default_factory=list)
    """The odours that have been added, removed or masked in this turn."""
    revision: int = 0
    """Counts the times that an animal, or anything else with an odour, was added or removed."""
