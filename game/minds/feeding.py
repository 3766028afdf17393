"""Behaviours for eating and drinking."""

from collections.abc import Callable

from game.animal.meals import grazing_actions, hunger_relief, safe_meals
from game.basics.actions import Action
from game.basics.grid import Place
from game.content.kinds import Item
from game.minds.situation import Situation
from game.minds.walking import go_to

FOOD_RANGE_METRES = 14
"""How far it goes for food that it knows of."""
WATER_SEARCH_METRES = 30
FOOD_SEARCH_TURNS = 40
"""The time between looks for something better than grass."""
MIN_THIRST_TO_DRINK = 50


def feed(situation: Situation) -> Action | None:
    """Go and eat a kill or other known food, unless it is full."""
    return (
        eat_known_food(situation, FOOD_RANGE_METRES)
        if situation.condition.hunger > situation.tuning.full
        else None
    )


def graze(situation: Situation) -> Action | None:
    """Eat known plants or grass, from when it is hungry until it is full."""
    hunger = situation.condition.hunger
    threshold = (
        situation.tuning.full if situation.plan.behaviour == "graze" else situation.tuning.hungry
    )
    if hunger <= threshold or not situation.is_awake:
        return None
    last_looked = situation.states.feeding.last_looked_for_food
    if situation.plan.behaviour == "graze" or situation.restart_if_due(
        last_looked, FOOD_SEARCH_TURNS
    ):
        return eat_known_food(situation, FOOD_RANGE_METRES) or eat_grass(situation)
    return eat_grass(situation)


def drink(situation: Situation) -> Action | None:
    """Go to the nearest water on its chart and drink, if it is thirsty."""
    state = situation.states.feeding
    if situation.condition.thirst < MIN_THIRST_TO_DRINK:
        state.water = None
        return None
    if not state.water and situation.restart_if_due(state.last_looked_for_water, 60):
        cost_map = situation.cost_map(WATER_SEARCH_METRES)
        if water := situation.nearest_tile(cost_map, cost_map.where(lambda ground: ground.water)):
            state.water = water
    action = go_and_do(situation, state.water, "drink") if state.water else None
    if action is None:
        state.water = None
    return action


def eat_known_food(situation: Situation, metres: int) -> Action | None:
    """Go to the nearest safe meal within range, and eat it."""
    foods = [
        place
        for place in safe_meals(situation.view, situation.content, metres)
        if not situation.is_avoiding(place)
    ]
    if not foods:
        return None
    return go_and_do(situation, min(foods, key=situation.metres_to), "eat")


def go_and_do(situation: Situation, place: Place, verb: str, gait: str = "move") -> Action | None:
    """Step towards a place, or apply the verb to it once in reach. Avoid it if neither works."""
    action = Action(verb, situation.here.towards(place))
    in_reach = place.layer == situation.here.layer and situation.can_touch(place)
    if in_reach and action not in situation.plan.refused:
        return action
    step = None if in_reach else go_to(situation, place, gait)
    if step is None:
        situation.avoid(place, situation.tuning.give_up_turns)
    return step


def eat_grass(situation: Situation, extra_hunger: int = 0) -> Action | None:
    """Eat the kind of grass that is underfoot, if that would lower its hunger.

    `extra_hunger` is added to its hunger first, so that an idle animal grazes even when fed.
    """
    food = situation.terrain_at(situation.here).food
    item = situation.content.item[food] if food else None
    hunger = (
        situation.condition.hunger
        - (0 if situation.view.me.doing == "grazing" else 4)
        + extra_hunger
    )
    if not item or not hunger_relief(situation.traits, item, hunger):
        return None
    return eat_wanted_grass(situation, lambda other: other is item)


def eat_wanted_grass(situation: Situation, wanted: Callable[[Item], bool]) -> Action | None:
    """Eat grass that passes the test, underfoot or on a neighbouring tile."""
    actions = grazing_actions(situation.view, situation.content, wanted)
    return next((action for action in actions if action not in situation.plan.refused), None)


def eat_or_drink_nearby(situation: Situation, metres: int) -> Action | None:
    """Drink from a neighbouring tile if it is thirsty, or eat within range if it is hungry."""
    if situation.condition.thirst >= MIN_THIRST_TO_DRINK and any(
        situation.terrain_at(place).water for place in situation.here.around()
    ):
        return Action("drink")
    if situation.condition.hunger < situation.tuning.hungry:
        return None
    return eat_known_food(situation, metres) or eat_grass(situation)
