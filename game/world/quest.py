"""What a journey asks of one region."""

from dataclasses import dataclass

from game.content.journeys import Journey

ENDING = "ending"
"""The stage in the last region, where the story's objectives say what to do."""


@dataclass(slots=True)
class Quest:
    journey: Journey
    stage: str
    """`follow` if the scout came this way, `leave` if she did not, or `ending`."""
    stage_began: int
    """The turn on which the party arrived."""
    danger: int
    """A percentage that scales the number of hunters."""
    plant_smells: dict[str, str]
    """The smell of each kind of plant that must be identified."""

    def max_hunger(self, turn: int) -> int:
        """Return the highest hunger with which the leader may leave the region on this turn."""
        return min(
            self.journey.hunger + (turn - self.stage_began) // self.journey.relent_turns, 100
        )
