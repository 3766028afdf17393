"""The daily round: feeding, drinking, going home, resting and roaming."""

from collections.abc import Callable
from itertools import takewhile

from game.animal.cost_map import step_costs
from game.animal.judging import is_prey
from game.animal.meals import grazing_actions, hunger_relief, safe_meals
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS, turned
from game.basics.grid import SURFACE, Place, distance
from game.content.kinds import Item
from game.minds.situation import Situation
from game.minds.walking import go_to, keep_going, straight_way

FORAGE, WATER_LOOK, LEG = 14, 30, 22
"""Metres: how far it goes for known food, looks for water, and roams at a stretch."""
THIRSTY, RESTED = 50, 20
DOZE, AMBLE, ROAD_PAUSE = 40, 10, 180
"""Turns: of sleep and of idling between one thought and the next, and between cars."""


def feed(now: Situation) -> Action | None:
    """Eats its kill, or carrion."""
    return eat_known_food(now, FORAGE) if now.condition.hunger > now.numbers.full else None


def graze(now: Situation) -> Action | None:
    hunger = now.condition.hunger
    peckish = now.numbers.full if now.plan.behaviour == "graze" else now.numbers.hungry
    if hunger <= peckish or not now.is_up:
        return None
    if now.plan.behaviour == "graze" or now.due(now.states.feeding.last_looked_for_food, DOZE):
        return eat_known_food(now, FORAGE) or nibble(now)
    return nibble(now)


def eat_known_food(now: Situation, metres: int) -> Action | None:
    foods = [place for place in safe_meals(now.view, now.content, metres) if not now.shuns(place)]
    if not foods:
        return None
    return go_and(now, min(foods, key=now.metres_to), "eat")


def go_and(now: Situation, place: Place, verb: str, gait: str = "move") -> Action | None:
    """Goes beside a thing and acts on it. What it cannot get at is left alone for a while."""
    action = Action(verb, now.here.towards(place))
    in_reach = place.layer == now.here.layer and now.can_touch(place)
    if in_reach and action not in now.plan.refused:
        return action
    step = None if in_reach else go_to(now, place, gait)
    if step is None:
        now.shun(place, now.numbers.give_up_turns)
    return step


def nibble(now: Situation, slack: int = 0) -> Action | None:
    """Eats the grass underfoot, if that would do any good."""
    food = now.ground(now.here).food
    item = now.content.item[food] if food else None
    hunger = now.condition.hunger - (0 if now.view.me.doing == "grazing" else 4) + slack
    if not item or not hunger_relief(now.traits, item, hunger):
        return None
    return graze_nearby(now, lambda other: other is item)


def graze_nearby(now: Situation, helps: Callable[[Item], bool]) -> Action | None:
    actions = grazing_actions(now.view, now.content, helps)
    return next((action for action in actions if action not in now.plan.refused), None)


def drink(now: Situation) -> Action | None:
    state = now.states.feeding
    if now.condition.thirst < THIRSTY:
        state.water = None
        return None
    if not state.water and now.due(state.last_looked_for_water, 60):
        cost_map = now.cost_map(WATER_LOOK)
        if water := now.nearest(cost_map, cost_map.where(lambda ground: ground.water)):
            state.water = water
    action = go_and(now, state.water, "drink") if state.water else None
    if action is None:
        state.water = None
    return action


def go_home(now: Situation) -> Action | None:
    # A warren's sleepers do not all fit in one spot.
    near = 3 if now.here.layer else 1
    step = go_to(now, now.view.home, near=near) if _wants_rest(now) else None
    return step and keep_going(now, step, AMBLE)


def rest(now: Situation) -> Action | None:
    if not _wants_rest(now):
        return None
    now.did(now.states.resting.last_rested)
    return now.keep_at(WAIT if Action("rest") in now.plan.refused else Action("rest"), DOZE)


def roam(now: Situation) -> Action | None:
    """Goes from spot to spot in its range, and pauses at each to take stock."""
    if not now.is_up:
        return now.keep_at(WAIT, DOZE)
    state = now.states.roaming
    if state.destination and now.since(state.last_set_off) < 4 * LEG:
        if step := go_to(now, state.destination, near=1):
            return keep_going(now, step, AMBLE)
        state.destination = None
        state.pause_until = now.turn + now.whim(
            3 if now.is_hunting else now.traits.idle_turns, "pause"
        )
    if now.turn <= state.pause_until:
        idling = nibble(now, slack=100) or _look_about(now)
        now.keep_at(
            idling if idling.verb == "eat" else WAIT, min(state.pause_until - now.turn, DOZE)
        )
        return idling
    state.destination = _somewhere(now)
    now.did(state.last_set_off)
    return go_to(now, state.destination, near=1) or _look_about(now)


def drive(now: Situation) -> Action | None:
    """Along the road to its end, and after a while back again."""
    facing = now.view.me.facing
    state = now.states.roaming
    if now.since(state.last_parked) < ROAD_PAUSE:
        return now.keep_at(WAIT, ROAD_PAUSE - now.since(state.last_parked))
    turning = now.since(state.last_parked) <= ROAD_PAUSE + 1 and not now.view.mid_turn
    for turn in (
        (0, 1, -1, 4, 3, -3)
        if turning or (now.since(state.last_parked) > now.turn and not now.plan.behaviour)
        else (0, 1, -1)
    ):
        if now.ground(now.here.step(way := turned(facing, turn))).road:
            straight = takewhile(lambda far: now.ground(now.here.step(way, far)).road, range(2, 20))
            return now.keep_at(Action("run", way), len(list(straight)))
    now.did(state.last_parked)
    return WAIT


def _wants_rest(now: Situation) -> bool:
    condition, pressing = now.condition, now.content.rules.needs.pressing
    worn = max(condition.tiredness, condition.cold)
    return not now.is_up or worn >= (
        RESTED if now.since(now.states.resting.last_rested) <= DOZE + 2 else pressing
    )


def _look_about(now: Situation) -> Action:
    if (
        now.traits.voice
        and now.traits.hunts
        and now.due(now.states.social.last_cried, 120)
        and not now.whim(2, "cry")
    ):
        quiet = now.content.noise[now.traits.voice].means is None
        if quiet:
            return Action("call")
    if now.traits.view_angle < 360:
        return Action("face", turned(now.view.me.facing, 3))
    return WAIT


def _somewhere(now: Situation) -> Place:
    """Within its range; a hunter likes to try where it has found signs of prey."""
    home, reach = now.view.home, now.traits.home_range
    signs = [
        one.at for one in now.view.remembered if one.at and is_prey(one, now.traits, now.content)
    ]
    if signs and now.is_hunting and not now.whim(3, "haunt"):
        return signs[now.whim(len(signs), "which haunt")]
    open_to_it = step_costs(now.content, now.traits)[SURFACE]
    wind = now.view.sky.wind_from if now.traits.keen_nose and now.is_hunting else None
    for attempt in range(6):
        metres = 3 + now.whim(min(reach, LEG), "how far", attempt)
        way = DIRECTIONS[now.whim(8, "which way", attempt)]
        if wind and attempt < 3 and now.metres_to(home) < reach // 2:
            # A nose hunts into the wind.
            way = turned(wind, now.whim(3, "quartering", attempt) - 1)
        x, y, _ = now.here.away(way, metres).away(
            turned(way, 2), now.whim(metres, "aside") - metres // 2
        )
        place = Place(x, y)
        easy = now.view.chart.holds(place) and open_to_it[now.view.chart.code(place)] == 1
        if easy and distance(place, home) <= reach:
            # A grazer has no reason to go round or through anything.
            roundabout = not (now.traits.hunts or now.here.layer or attempt > 3)
            if not roundabout or straight_way(now, place, set()):
                return place
    return Place(home.x, home.y)
