"""How any hunter judges which prey it could catch."""

from game.minds.mind import Belief
from game.minds.situation import Situation


def is_out_of_reach(situation: Situation, quarry: Belief) -> bool:
    """Return whether a hunter on foot ignores prey that soars and is not seen to be down."""
    prey, traits = situation.creature_of(quarry), situation.traits
    if not prey or not (prey.flies and prey.soars) or traits.flies or traits.gun:
        return False
    return quarry.doing in (None, "walking", "running")


def prefer_easy_prey(situation: Situation, quarries: list[Belief]) -> list[Belief]:
    """Return only the quarries that it sees limping within `easy_prey_range`, if there are any."""
    easy = [
        quarry
        for quarry in quarries
        if quarry.doing == "limping"
        and situation.metres_to(quarry.place) <= situation.traits.easy_prey_range
    ]
    return easy or quarries
