"""How the careful bot feeds, and goes to the map's goal once it knows where that is."""

from game.animal.pursuit_view import KnownPursuit
from game.animal.view import Aim
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import Place
from game.minds.feeding import eat_grass, eat_known_food, go_and_do
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.goals import is_fed_enough

PLANNING_METRES = 48
"""How far round itself the bot plans."""
HUNGRY_DETOUR_METRES, FED_DETOUR_METRES = 9, 2
"""How far it turns aside for food."""
PURSUED_DETOUR_METRES, MEAL_METRES = 3, 7
SAFE_METRES = 10
"""With a pursuer behind, it does not stop to eat this near to a hunter."""
COSTLY_TURNS, SPARE_HUNGER = 15, 10
"""It looks for a meal if leaving would cost so many turns, and eats this far past the line."""
MARK_TRUST_TURNS = 80
"""After this long without a new mark, it no longer rules out the way that it came."""
_SEARCH_STAGES = (None, "follow", "leave", "find")


def forage(situation: Situation) -> Action | None:
    """Eat and identify plants near its way, or farther off if it is too hungry to win."""
    view, goal = situation.view, situation.view.goal
    hunger, hungry_above = (
        situation.condition.hunger,
        min(goal.hunger if goal else 100, situation.tuning.hungry),
    )
    if view.pursuit and view.pursuit.fed_hunger < 100:
        return _forage_for_rest(situation, view.pursuit)
    # With nowhere left to go but the goal, any food that it knows of is worth the walk.
    goal_place = _known_goal_place(situation)
    too_hungry_to_win = bool(goal and goal_place and not is_fed_enough(hunger, goal.hunger))
    if hunger < situation.tuning.full // 2 or (goal_place and not too_hungry_to_win):
        return None
    reach = (
        PLANNING_METRES * 2
        if too_hungry_to_win
        else HUNGRY_DETOUR_METRES
        if hunger > hungry_above
        else FED_DETOUR_METRES
    )
    if view.pursuit and not too_hungry_to_win:
        if situation.beliefs.threat or hunger <= hungry_above:
            return None
        reach = PURSUED_DETOUR_METRES
    action = eat_grass(situation)
    return action or _find_meal(situation, reach, gambles=too_hungry_to_win)


def _forage_for_rest(situation: Situation, pursuit: KnownPursuit) -> Action | None:
    """Eat what grows by its way, so that the next rest costs no head start."""
    threat = situation.beliefs.threat
    # It sets out only if the meal is safe too, or it would go to and fro at the limit.
    margin = 0 if situation.plan.behaviour == "forage" else MEAL_METRES
    is_safe = not threat or situation.metres_to(threat.place) > SAFE_METRES + margin
    if not is_safe or situation.condition.hunger <= pursuit.fed_hunger - SPARE_HUNGER:
        return None
    is_costly = pursuit.hunger_cost >= COSTLY_TURNS
    return _find_meal(situation, MEAL_METRES if is_costly else FED_DETOUR_METRES, is_costly)


def _find_meal(situation: Situation, reach: int, gambles: bool) -> Action | None:
    """Go and eat or identify a plant. If it cannot identify and `gambles`, eat a strange one."""
    view = situation.view
    unknown_plants = [
        percept.at
        for percept in view.remembered
        if percept.source == "item" and not percept.kind and percept.at
        if not situation.is_avoiding(percept.at) and situation.metres_to(percept.at) <= reach
    ]
    action = eat_known_food(situation, min(reach, HUNGRY_DETOUR_METRES))
    if not action and unknown_plants and situation.uses_sense("food"):
        action = go_and_do(situation, min(unknown_plants, key=situation.metres_to), "identify")
    action = action or eat_known_food(situation, reach)
    if (
        not action
        and unknown_plants
        and not situation.uses_sense("food")
        and gambles
        and not situation.condition.poisoned
    ):
        action = go_and_do(situation, min(unknown_plants, key=situation.metres_to), "eat")
    return action


def make_for_goal(situation: Situation) -> Action | None:
    """Go to the goal or an exit, if it knows of one and is fed enough to win.

    An exit that it finds no way to is avoided for a while.
    """
    goal = situation.view.goal
    if not goal or not (place := _known_goal_place(situation)):
        return None
    if not is_fed_enough(situation.condition.hunger, goal.hunger):
        return None
    step = WAIT if situation.here == place else go_to(situation, place)
    if not step:
        situation.avoid(place, situation.tuning.sulk_turns)
    return step


def _known_goal_place(situation: Situation) -> Place | None:
    """Return the map's goal, or the nearest exit that the scout's marks do not lead away from."""
    goal = situation.view.goal
    if goal and goal.at and goal.stage in (None, "find"):
        return goal.at
    exits = [
        way.at
        for way in situation.view.exits
        if is_ahead(situation, way.at) and not situation.is_avoiding(way.at)
    ]
    return min(exits, key=situation.metres_to, default=None)


def is_search_goal(goal: Aim) -> bool:
    """Return whether the goal is to reach a place, rather than to survive or found a warren."""
    return not goal.survive and goal.stage in _SEARCH_STAGES


def is_searching_for_goal(situation: Situation) -> bool:
    """Return whether the goal is a place that it has yet to find."""
    goal = situation.view.goal
    return bool(goal and is_search_goal(goal) and not _known_goal_place(situation))


def is_ahead(situation: Situation, place: Place) -> bool:
    """Return whether a place lies the way that the latest mark points, or no mark is recent."""
    mark = situation.mind.bot.latest_mark
    if (
        not mark
        or not mark.facing
        or situation.turns_since(situation.states.exploring.last_read_mark) > MARK_TRUST_TURNS
    ):
        return True
    return alignment(mark.facing, place.x - mark.place.x, place.y - mark.place.y) > 0.3
