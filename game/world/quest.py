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
    """A percentage that scales the number of hunters."""
    plant_smells: dict[str, str]
    """The smell of each kind of plant that must be identified."""
    scout_place: Place | None = None
    """Where the scout lies. She is put there when she is found, so no hunter finds her first."""
    warren_site: Place | None = None
    """The first mouth of the warren."""
    dug: list[Place] = field(default_factory=list)
    stage_progress: int = 0
    """How many tunnels or marks the party has made, of those that the stage asks for."""
    courted: bool = False
    """Whether a mate has been won while the party was too full for it to join."""

    def max_hunger(self, turn: int) -> int:
        """Return the highest hunger with which the leader may leave the region on this turn."""
        if self.stage not in ("follow", "leave"):
            return 100
        return min(
            self.journey.hunger + (turn - self.stage_began) // self.journey.relent_turns, 100
        )
