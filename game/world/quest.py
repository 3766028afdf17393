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
    stage_began: int
    """The turn on which the stage began."""
    danger: int
    plant_smells: dict[str, str]
    """Of each plant that must be identified."""
    scout_place: Place | None = None
    """Where the scout lies. She is put there when she is found, so no hunter finds her first."""
    warren_site: Place | None = None
    """The first mouth of the warren."""
    dug: list[Place] = field(default_factory=list)
    stage_progress: int = 0
    """Of what the stage asks."""
    courted: bool = False

    def most_hunger(self, turn: int) -> int:
        if self.stage not in ("follow", "leave"):
            return 100
        return min(
            self.journey.hunger + (turn - self.stage_began) // self.journey.relent_turns, 100
        )
