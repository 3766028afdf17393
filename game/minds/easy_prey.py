"""How any hunter judges which prey it could catch."""

from game.basics.grid import SURFACE, distance
from game.minds.mind import Belief
from game.minds.situation import Situation


def is_out_of_reach(situation: Situation, quarry: Belief) -> bool:
    """Return whether a hunter on foot ignores prey that soars and is not seen to be down.

    A relentless one also ignores prey that stays where it has failed to get at it.
    """
    prey, traits = situation.creature_of(quarry), situation.traits
    if traits.relentless and not situation.beliefs.quarry and _has_failed_at(situation, quarry):
        return True
    if not prey or not (prey.flies and prey.soars) or traits.flies or traits.gun:
        return False
    return quarry.doing in (None, "walking", "running")


def _has_failed_at(situation: Situation, quarry: Belief) -> bool:
    if quarry.place.layer != SURFACE or situation.can_touch(quarry.place):
        return False
    return any(distance(place, quarry.place) <= 1 for place in situation.avoided_places())


def prefer_easy_prey(situation: Situation, quarries: list[Belief]) -> list[Belief]:
    """Return only the quarries that it sees limping within `easy_prey_range`, if there are any."""
    easy = [
        quarry
        for quarry in quarries
        if quarry.doing == "limping"
        and situation.metres_to(quarry.place) <= situation.traits.easy_prey_range
    ]
    return easy or quarries
