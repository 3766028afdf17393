"""How a bot finds its way: food, the scout's trail and marks, and exploring."""

import numpy as np

from game.animal.cost_map import borders_unknown, path_costs
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.minds import living
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import BERTH, follow_route, go_to
from game.rules.goals import is_fed_enough

CELL, LOOK, POINTED, DETOUR, IN_PASSING = 7, 48, 9, 9, 2
"""Metres: the squares that it counts as visited, how far it plans, how far a mark sends it, and
how far it turns aside for food when hungry and when not."""
LOST = 80
"""Turns without a mark, after which any sign will do."""
_SEEKING = (None, "follow", "leave", "find")


def forage(now: Situation) -> Action | None:
    view, goal = now.view, now.view.goal
    hunger, most = now.condition.hunger, min(goal.hunger if goal else 100, now.numbers.hungry)
    # With nowhere left to go but the goal, any food that it knows of is worth the walk.
    found = _goal_place(now)
    held_back = bool(goal and found and not is_fed_enough(hunger, goal.hunger))
    if hunger < now.numbers.full // 2 or (found and not held_back):
        return None
    reach = LOOK * 2 if held_back else DETOUR if hunger > most else IN_PASSING
    strange = [
        one.at
        for one in view.remembered
        if one.source == "item" and not one.kind and one.at
        if not now.shuns(one.at) and now.metres_to(one.at) <= reach
    ]
    action = living.nibble(now) or living.eat_known_food(now, min(reach, DETOUR))
    if not action and strange and now.has("food"):
        action = living.go_and(now, min(strange, key=now.metres_to), "identify")
    action = action or living.eat_known_food(now, reach)
    if not action and strange and not now.has("food") and held_back and not now.condition.poisoned:
        action = living.go_and(now, min(strange, key=now.metres_to), "eat")
    return action


def make_for_goal(now: Situation) -> Action | None:
    goal = now.view.goal
    if not goal or not (place := _goal_place(now)):
        return None
    if not is_fed_enough(now.condition.hunger, goal.hunger):
        return None
    step = WAIT if now.here == place else go_to(now, place)
    if not step:
        now.shun(place, now.numbers.sulk_turns)
    return step


def _goal_place(now: Situation) -> Place | None:
    """The map's goal, or the nearest way out that the scout's marks do not lead away from."""
    goal = now.view.goal
    if goal and goal.at and not goal.stage:
        return goal.at
    ways = [way.at for way in now.view.exits if _is_ahead(now, way.at) and not now.shuns(way.at)]
    return min(ways, key=now.metres_to, default=None)


def _is_seeking(now: Situation) -> bool:
    goal = now.view.goal
    return bool(goal and not goal.survive and goal.stage in _SEEKING and not _goal_place(now))


def follow_the_scout(now: Situation) -> Action | None:
    """By the trail of another of its kind, while that holds, and by her marks."""
    view = now.view
    if not _is_seeking(now):
        return None
    state, bot = now.states.exploring, now.mind.bot
    for mark in view.remembered:
        way = mark.fact("direction") if mark.fact("message") == "this way" else None
        if mark.at and isinstance(way, str) and mark.at not in bot.visited_places:
            bot.visited_places[mark.at] = None
            bot.scout = bot.scout or mark.name
            fresher = not bot.latest_mark or (mark.made or 0) >= bot.latest_mark.turn
            if fresher and mark.name == bot.scout:
                bot.latest_mark = Belief(mark.at, mark.made or 0, 0, mark.kind, facing=way)
                state.likely_way = mark.at.away(way, 2 * POINTED)._replace(layer=SURFACE)
                now.did(state.last_read_mark)
    if view.track and view.track.ahead and not now.plan.refused:
        bot.visited_places[now.here] = None
        if view.track.oriented:
            state.likely_way = view.track.ahead
        return Action("track")
    trails = [
        one
        for one in view.percepts
        if one.source == "trail" and one.name and one.name == bot.scout and one.by == view.me.name
        if one.at and one.at not in bot.visited_places and _is_ahead(now, one.at)
    ]
    if trails and not view.lost_trail and now.due(now.states.tracking.last_took_up_trail, 6):
        return Action("trail", text=trails[0].name)
    if now.since(state.last_misled) < LOST // 2:
        return None
    return _visit_droppings(now) or _follow_nose(now) or _follow_hunch(now)


def _visit_droppings(now: Situation) -> Action | None:
    """They are seen from afar, and a mark is often beside them."""
    places = [
        one.at
        for one in now.view.remembered
        if one.look == "droppings" and one.at and one.at not in now.mind.bot.visited_places
        if now.metres_to(one.at) <= 2 * DETOUR and _is_ahead(now, one.at)
    ]
    if not places or not now.has("trails"):
        return None
    place = min(places, key=now.metres_to)
    if not (step := go_to(now, place)):
        now.mind.bot.visited_places[place] = None
    return step


def _follow_nose(now: Situation) -> Action | None:
    """The ground that she scraped beside a mark can be smelled from farther than it is seen."""
    odours = now.content.odour
    smells = [
        one
        for one in now.view.percepts
        if one.source == "odour" and one.kind and odours[one.kind].made_by == now.traits.family
        if not (one.at and one.at in now.mind.bot.visited_places)
    ]
    state = now.states.exploring
    for smell in smells:
        place = smell.at or smell.origin.away(smell.direction, POINTED)
        onward = smell.direction and not _leads_back(now, smell.direction)
        if onward and _is_ahead(now, place) and (step := go_to(now, place)):
            state.likely_way = None
            return step
    unsure = any(not one.direction and not one.at and one.by == now.view.me.name for one in smells)
    lost = now.since(state.last_read_mark) > POINTED // 2
    return (
        Action("sniff")
        if unsure and lost and now.due(now.states.sensing.last_sniffed, POINTED // 2)
        else None
    )


def _leads_back(now: Situation, direction: str) -> bool:
    """Towards the last mark, which is then most likely what is smelled."""
    x, y, _ = now.mind.bot.latest_mark.place if now.mind.bot.latest_mark else now.here
    return alignment(direction, x - now.here.x, y - now.here.y) > 0.7


def _follow_hunch(now: Situation) -> Action | None:
    state = now.states.exploring
    step = go_to(now, state.likely_way, near=1) if state.likely_way else None
    if not step:
        state.likely_way = None
    return step


def _is_ahead(now: Situation, place: Place) -> bool:
    """Not back the way it came, by the last mark."""
    mark = now.mind.bot.latest_mark
    if not mark or not mark.facing or now.since(now.states.exploring.last_read_mark) > LOST:
        return True
    return alignment(mark.facing, place.x - mark.place.x, place.y - mark.place.y) > 0.3


def explore(now: Situation) -> Action | None:
    """Goes down every burrow, and over all the ground, nearest first."""
    goal = now.view.goal
    if not goal or goal.survive or goal.stage not in _SEEKING:
        return None
    state = now.states.exploring
    target = state.destination
    beliefs = now.beliefs
    # A target beside a hunter would have it walk up and run away again, over and over.
    hunter = beliefs.threat.place if beliefs.threat and not beliefs.threat.doubt else None
    guarded = (
        target and hunter and target.layer == hunter.layer and distance(target, hunter) <= BERTH
    )
    if target and not guarded and not _is_done(now, target) and (step := go_to(now, target)):
        return step
    if target:
        now.shun(target, now.numbers.give_up_turns)
    if not now.due(state.last_explored, 1) and not target:
        return None
    cost_map = now.cost_map(LOOK)
    paths = cost_map.paths(cost_map.costs(now.traits), now.here)
    edge = cost_map.frontier()
    scores = np.full(cost_map.codes.shape, np.inf)
    scores[SURFACE] = np.where(edge[SURFACE], 0, 12)
    if not goal.at and not goal.stage:
        scores[BURROW][edge[BURROW]] = -25
    bot = now.mind.bot
    if bot.latest_mark and _is_seeking(now):
        # The longer since the last mark, the farther on she is likely to have left the next.
        onward = 2 * POINTED + min(now.since(state.last_read_mark) // 3, LOOK)
        scores += 1.5 * cost_map.metres_from(
            bot.latest_mark.place.away(bot.latest_mark.facing, onward)
        )
    elif goal.stage and _is_seeking(now):
        # With no sign to go by, the way on is most likely far from where it came in.
        scores -= cost_map.metres_from(now.view.home) / 2
    for column, row in bot.visited_squares:
        _, y, x = cost_map.index(Place(column * CELL, row * CELL))
        scores[SURFACE, max(y, 0) : max(y + CELL, 0), max(x, 0) : max(x + CELL, 0)] += 1000
    scores[SURFACE][edge[SURFACE] & (cost_map.metres_from(now.here) <= 1)] = np.inf
    if hunter:
        scores[hunter.layer][cost_map.metres_from(hunter) <= BERTH] = np.inf
    cost_map.fill(scores, (now.here, *now.navigation.avoided_until), np.inf)
    if not (target := cost_map.lowest(scores + path_costs(paths))):
        state.destination = None
        return None
    state.destination = target
    follow_route(now, paths.to(target))
    return go_to(now, target)


def note_visit(now: Situation) -> None:
    if now.here.layer == SURFACE:
        now.mind.bot.visited_squares[now.here.x // CELL, now.here.y // CELL] = None


def _is_done(now: Situation, target: Place) -> bool:
    return target.layer != SURFACE and not borders_unknown(now.view.chart, target)
