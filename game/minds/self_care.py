"""Makes a companion eat, drink and take shelter when it needs to, whatever its order."""

from collections.abc import Callable

import numpy as np

from game.animal.cost_map import path_costs
from game.animal.meals import hunger_relief, item_places
from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.masks import minimum_filter
from game.content.kinds import Item, Terrain
from game.minds.behaviour_state import NEVER, TerrainSearch
from game.minds.feeding import eat_known_food, eat_wanted_grass
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.plants import eats

SEARCH_COOLDOWN_TURNS = 20
"""The time between searches of the chart that find nothing."""


def relieve_need_here(situation: Situation) -> Action | None:
    """Return an action that relieves pressing hunger or thirst without taking a step."""
    condition, pressing = situation.condition, situation.content.rules.needs.pressing
    action = None
    if condition.thirst >= pressing:
        action = _drink_here(situation)
    if condition.hunger >= pressing and (not action or condition.hunger > condition.thirst):
        action = _eat_here(situation) or action
    return action


def relieve_desperate_need(situation: Situation) -> Action | None:
    """Go as far as it must for a need that is about to do harm, until it stops pressing."""
    condition, state = situation.condition, situation.states.self_care
    for level, need, relieve in (
        (condition.hunger, state.hunger, _find_food),
        (condition.thirst, state.thirst, _find_water),
        (condition.cold, state.cold, _find_shelter),
    ):
        if level >= situation.tuning.desperate:
            situation.restart(need.last_desperate)
        elif level < situation.content.rules.needs.pressing:
            need.last_desperate.turn, need.search.destination = NEVER, None
        if need.last_desperate.turn != NEVER and (action := relieve(situation, need.search)):
            return action
    return None


def is_dying(situation: Situation) -> bool:
    """Return whether hunger or thirst is desperate, and it has little health left to lose."""
    worst = max(situation.condition.hunger, situation.condition.thirst)
    return worst >= situation.tuning.desperate and _is_weak(situation)


def _is_weak(situation: Situation) -> bool:
    """Return whether it has half of its health or less."""
    return 2 * situation.condition.health <= situation.traits.health


def _eat_here(situation: Situation) -> Action | None:
    """Eat known food or grass that is in reach, or else what it carries."""
    grass = eat_wanted_grass(situation, lambda food: _is_filling(situation, food))
    return eat_known_food(situation, 1) or grass or _eat_load(situation)


def _drink_here(situation: Situation) -> Action | None:
    """Drink water that is in reach, or else eat moist grass."""
    for place in situation.here.around():
        action = Action("drink", situation.here.towards(place))
        if (
            situation.terrain_at(place).water
            and situation.can_touch(place)
            and action not in situation.plan.refused
        ):
            return action
    return eat_wanted_grass(situation, lambda food: food.water > 0)


def _eat_load(situation: Situation) -> Action | None:
    """Eat what it carries, if that is known to be good food."""
    item = situation.content.item.get(situation.view.me.carries or "")
    edible = item and item.category == "food" and not item.poison and _is_filling(situation, item)
    blocked = (
        situation.here in item_places(situation.view) or Action("eat") in situation.plan.refused
    )
    return Action("eat") if edible and not blocked else None


def _find_food(situation: Situation, search: TerrainSearch) -> Action | None:
    """Eat, or step towards the nearest food, coming up from a burrow if it knows of none."""
    return (
        _eat_here(situation)
        or eat_known_food(situation, situation.tuning.keep_up)
        or _step_towards_terrain(
            situation, search, lambda ground: _has_wanted_grass(situation, ground, _is_filling)
        )
        or eat_known_food(situation, situation.tuning.need_range)
        or _go_above(situation)
    )


def _find_water(situation: Situation, search: TerrainSearch) -> Action | None:
    """Drink, or step towards water or moist grass, coming up from a burrow if it knows of none."""

    def is_wet(ground: Terrain) -> bool:
        return ground.water or _has_wanted_grass(situation, ground, lambda _, food: food.water > 0)

    return (
        _drink_here(situation)
        or _step_towards_terrain(situation, search, is_wet)
        or _go_above(situation)
    )


def _find_shelter(situation: Situation, search: TerrainSearch) -> Action | None:
    """Go under a roof or into a burrow in cold weather, and wait there."""
    view = situation.view
    # Warming up takes so long that a follower would be left behind, so it puts that off.
    if view.me.order in ("follow", "track") and not _is_weak(situation):
        return None
    here = situation.here
    if here.layer == BURROW:
        return WAIT
    if not view.sky.weather or not situation.content.weather[view.sky.weather].chill:
        return None
    if situation.terrain_at(here).roof:
        return WAIT
    if situation.terrain_at(here).mouth and situation.traits.burrows:
        return Action("enter")
    return _step_towards_terrain(
        situation, search, lambda ground: ground.roof or (ground.mouth and situation.traits.burrows)
    )


def _is_filling(situation: Situation, food: Item) -> bool:
    return hunger_relief(situation.traits, food, situation.condition.hunger) > 0


def _has_wanted_grass(
    situation: Situation, ground: Terrain, wanted: Callable[[Situation, Item], bool]
) -> bool:
    """Return whether the terrain grows something that it eats and that passes the test."""
    food = situation.content.item.get(ground.food or "")
    return food is not None and eats(situation.traits, food) and wanted(situation, food)


def _step_towards_terrain(
    situation: Situation, search: TerrainSearch, wanted: Callable[[Terrain], bool]
) -> Action | None:
    """Return a step towards the nearest wanted terrain, keeping the destination in `search`."""
    if (
        not search.destination
        and situation.turns_since(search.last_failed) >= SEARCH_COOLDOWN_TURNS
    ):
        search.destination = _nearest_terrain(situation, wanted)
        if not search.destination:
            situation.restart(search.last_failed)
    if not search.destination:
        return None
    step = go_to(situation, search.destination)
    if not step:
        situation.avoid(search.destination, situation.tuning.give_up_turns)
        search.destination = None
    return step


def _nearest_terrain(situation: Situation, wanted: Callable[[Terrain], bool]) -> Place | None:
    """Return the wanted tile with the cheapest route, other than its own and those it avoids."""
    cost_map = situation.cost_map(situation.tuning.need_range)
    metres = path_costs(cost_map.paths(cost_map.costs(situation.traits), situation.here))
    # Deep water cannot be entered, so the way to it ends on the bank.
    metres = np.where(
        cost_map.where(lambda ground: ground.water), minimum_filter(metres, 1), metres
    )
    scores = np.where(cost_map.where(wanted), metres, np.inf)
    cost_map.fill(scores, (situation.here, *situation.avoided_places()), np.inf)
    return cost_map.lowest(scores)


def _go_above(situation: Situation) -> Action | None:
    """Leave a burrow to look round, at most once in a while if that shows it nothing."""
    state = situation.states.self_care
    if situation.here.layer == SURFACE:
        situation.restart(state.last_looked_above)
        return None
    if situation.turns_since(state.last_looked_above) < situation.tuning.give_up_turns:
        return None
    if situation.terrain_at(situation.here).mouth:
        return Action("enter")
    return _step_towards_terrain(situation, state.way_up, lambda ground: ground.mouth)
