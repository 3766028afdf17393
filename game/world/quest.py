"""What a journey asks of one region, and how far the party has got with it."""

from dataclasses import dataclass, field

from game.basics.grid import Place
from game.content.journeys import Journey


@dataclass(slots=True)
class Quest:
    journey: Journey
    stage: str
    """`follow` or `leave`; in the last region `find`, `site`, `dig`, `door`, `mark`, `mate`,
    `night`, `return` and `won`."""
    since: int
    """The turn on which the stage began."""
    danger: int
    smells: dict[str, str]
    """Of each plant that must be identified."""
    lair: Place | None = None
    """Where the scout lies. She is put there when she is found, so no hunter finds her first."""
    site: Place | None = None
    """The first mouth of the warren."""
    dug: list[Place] = field(default_factory=list)
    done: int = 0
    """Of what the stage asks."""
    courted: bool = False

    def most_hunger(self, turn: int) -> int:
        if self.stage not in ("follow", "leave"):
            return 100
        return min(self.journey.hunger + (turn - self.since) // self.journey.relent_turns, 100)
