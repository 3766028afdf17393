"""Makes a companion eat, drink and take shelter when it needs to, whatever its order."""

from collections.abc import Callable

import numpy as np

from game.animal.cost_map import path_costs
from game.animal.meals import hunger_relief, item_places
from game.basics.actions import WAIT, Action
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.masks import least_nearby
from game.content.kinds import Item, Terrain
from game.minds import living
from game.minds.behaviour_state import NEVER, TerrainSearch
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.plants import eats

SEARCH_EVERY = 20
"""Turns between searches of the chart that find nothing."""


def relieve_here(now: Situation) -> Action | None:
    """Returns a way to relieve pressing hunger or thirst without taking a step."""
    condition, pressing = now.condition, now.content.rules.needs.pressing
    action = None
    if condition.thirst >= pressing:
        action = _drink_here(now)
    if condition.hunger >= pressing and (not action or condition.hunger > condition.thirst):
        action = _eat_here(now) or action
    return action


def relieve_desperate_need(now: Situation) -> Action | None:
    """Goes as far as it must for a need that is about to do harm, until that no longer presses."""
    condition, state = now.condition, now.states.self_care
    for level, need, relieve in (
        (condition.hunger, state.hunger, _find_food),
        (condition.thirst, state.thirst, _find_water),
        (condition.cold, state.cold, _find_shelter),
    ):
        if level >= now.numbers.desperate:
            now.did(need.last_desperate)
        elif level < now.content.rules.needs.pressing:
            need.last_desperate.turn, need.search.destination = NEVER, None
        if need.last_desperate.turn != NEVER and (action := relieve(now, need.search)):
            return action
    return None


def is_dying(now: Situation) -> bool:
    """Returns whether hunger or thirst is desperate, and it has little health left to lose."""
    worst = max(now.condition.hunger, now.condition.thirst)
    return worst >= now.numbers.desperate and _is_weak(now)


def _is_weak(now: Situation) -> bool:
    return 2 * now.condition.health <= now.traits.health


def _eat_here(now: Situation) -> Action | None:
    grass = living.graze_nearby(now, lambda food: _is_filling(now, food))
    return living.eat_known_food(now, 1) or grass or _eat_load(now)


def _drink_here(now: Situation) -> Action | None:
    for place in now.here.around():
        action = Action("drink", now.here.towards(place))
        if now.ground(place).water and now.can_touch(place) and action not in now.plan.refused:
            return action
    return living.graze_nearby(now, lambda food: food.water > 0)


def _eat_load(now: Situation) -> Action | None:
    """Eats what it carries, if that is known to be good food."""
    item = now.content.item.get(now.view.me.carries or "")
    edible = item and item.category == "food" and not item.poison and _is_filling(now, item)
    blocked = now.here in item_places(now.view) or Action("eat") in now.plan.refused
    return Action("eat") if edible and not blocked else None


def _find_food(now: Situation, search: TerrainSearch) -> Action | None:
    return (
        _eat_here(now)
        or living.eat_known_food(now, now.numbers.keep_up)
        or _seek(now, search, lambda ground: _grows(now, ground, _is_filling))
        or living.eat_known_food(now, now.numbers.need_range)
        or _go_above(now)
    )


def _find_water(now: Situation, search: TerrainSearch) -> Action | None:
    def is_wet(ground: Terrain) -> bool:
        return ground.water or _grows(now, ground, lambda _, food: food.water > 0)

    return _drink_here(now) or _seek(now, search, is_wet) or _go_above(now)


def _find_shelter(now: Situation, search: TerrainSearch) -> Action | None:
    # Warming up takes so long that a follower would be left behind, so it puts that off.
    if now.view.me.order in ("follow", "track") and not _is_weak(now):
        return None
    if now.here.layer == BURROW:
        return WAIT
    if not now.view.sky.weather or not now.content.weather[now.view.sky.weather].chill:
        return None
    if now.ground(now.here).roof:
        return WAIT
    if now.ground(now.here).mouth and now.traits.burrows:
        return Action("enter")
    return _seek(now, search, lambda ground: ground.roof or (ground.mouth and now.traits.burrows))


def _is_filling(now: Situation, food: Item) -> bool:
    return hunger_relief(now.traits, food, now.condition.hunger) > 0


def _grows(now: Situation, ground: Terrain, helps: Callable[[Situation, Item], bool]) -> bool:
    food = now.content.item.get(ground.food or "")
    return food is not None and eats(now.traits, food) and helps(now, food)


def _seek(
    now: Situation, search: TerrainSearch, wanted: Callable[[Terrain], bool]
) -> Action | None:
    """Returns a step towards the wanted ground that is nearest by its chart."""
    if not search.destination and now.since(search.last_failed) >= SEARCH_EVERY:
        search.destination = _nearest(now, wanted)
        if not search.destination:
            now.did(search.last_failed)
    if not search.destination:
        return None
    step = go_to(now, search.destination)
    if not step:
        now.shun(search.destination, now.numbers.give_up_turns)
        search.destination = None
    return step


def _nearest(now: Situation, wanted: Callable[[Terrain], bool]) -> Place | None:
    cost_map = now.cost_map(now.numbers.need_range)
    metres = path_costs(cost_map.paths(cost_map.costs(now.traits), now.here))
    # Deep water cannot be entered, so the way to it ends on the bank.
    metres = np.where(cost_map.where(lambda ground: ground.water), least_nearby(metres, 1), metres)
    scores = np.where(cost_map.where(wanted), metres, np.inf)
    cost_map.fill(scores, (now.here, *now.avoided_places()), np.inf)
    return cost_map.lowest(scores)


def _go_above(now: Situation) -> Action | None:
    """Leaves a burrow to look round, at most once in a while if that shows it nothing."""
    state = now.states.self_care
    if now.here.layer == SURFACE:
        now.did(state.last_looked_above)
        return None
    if now.since(state.last_looked_above) < now.numbers.give_up_turns:
        return None
    if now.ground(now.here).mouth:
        return Action("enter")
    return _seek(now, state.way_up, lambda ground: ground.mouth)
