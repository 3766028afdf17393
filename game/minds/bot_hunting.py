"""How the careful bot plays a creature that hunts."""

from game.animal.meals import safe_meals
from game.basics.actions import Action
from game.minds import chasing, feeding, routine, stalking
from game.minds.situation import Situation
from game.minds.walking import go_to


def hunt(situation: Situation) -> Action | None:
    """Hunt as its wild kind does while it is hungry, and store or eat what it kills."""
    if not situation.traits.hunts:
        return None
    if situation.view.holding:
        return chasing.chase(situation)
    steps = (_store_kill, feeding.feed, chasing.chase, stalking.stalk, stalking.investigate)
    for step in steps:
        if (action := step(situation)) and action not in situation.plan.refused:
            return action
    return None


def prowl(situation: Situation) -> Action | None:
    """Roam in search of prey, while it is hungry."""
    return routine.roam(situation) if situation.is_hunting else None


def _store_kill(situation: Situation) -> Action | None:
    """Carry meat to the goal, if one is known, and bury it there if it can."""
    view = situation.view
    if not view.goal or not view.goal.at:
        return None
    if view.me.carries:
        can_bury = situation.traits.caching
        return go_to(situation, view.goal.at) or (Action("cache") if can_bury else None)
    meals = safe_meals(view, situation.content, feeding.FOOD_RANGE_METRES)
    unstored = [
        place
        for place in meals
        if not situation.is_avoiding(place)
        if not any(thing.at == place and thing.fact("buried") for thing in view.remembered)
    ]
    nearest = min(unstored, key=situation.metres_to, default=None)
    return feeding.go_and_do(situation, nearest, "take") if nearest else None
