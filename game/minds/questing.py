"""How a bot finds its way: food, the scout's trail and marks, and exploring."""

import numpy as np

from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place
from game.minds import living
from game.minds.situation import Situation
from game.minds.terrain import Country, metres_along, spread
from game.minds.walking import follow_route, go_to

CELL, LOOK, POINTED, DETOUR = 7, 48, 9, 9
"""Metres: the squares that it counts as visited, how far it plans, how far a mark sends it, and
how far it turns aside for food."""


def forage(now: Situation) -> Action | None:
    view, goal = now.view, now.view.goal
    wanted = min(goal.hunger - 6, now.numbers.hungry) if goal else now.numbers.hungry
    if now.condition.hunger <= max(wanted - 6 * (now.mind.behaviour == "forage"), 0):
        return None
    # With nowhere left to go but the goal, any food that it knows of is worth the walk.
    held_back = bool(goal and goal.at and now.condition.hunger > goal.hunger)
    if goal and goal.at and not held_back:
        return None
    reach = LOOK * 2 if held_back else DETOUR
    strange = [
        one.at
        for one in view.remembered
        if one.source == "item" and not one.kind and one.at
        if not now.shuns(one.at) and now.metres_to(one.at) <= reach
    ]
    action = living.nibble(now) or living.eat_known_food(now, DETOUR)
    if not action and strange and now.has("smell"):
        action = living.go_and(now, min(strange, key=now.metres_to), "identify")
    action = action or living.eat_known_food(now, reach)
    if not action and strange and not now.has("smell") and held_back and not now.condition.poisoned:
        action = living.go_and(now, min(strange, key=now.metres_to), "eat")
    return action


def make_for_goal(now: Situation) -> Action | None:
    goal = now.view.goal
    if not goal or not goal.at or now.condition.hunger > goal.hunger:
        return None
    if now.here == goal.at:
        return Action("wait")
    return go_to(now, goal.at)


def follow_the_scout(now: Situation) -> Action | None:
    """By the trail of another of its kind, while that holds, and by her marks."""
    view, spots = now.view, now.mind.spots
    if not view.goal or view.goal.at or view.goal.survive:
        return None
    names = {member.name for member in view.party}
    signs = [one for one in view.percepts if one.kind == view.me.kind and one.name not in names]
    for mark in signs:
        way = mark.fact("direction")
        if mark.at and isinstance(way, str) and mark.at not in now.mind.visited:
            now.mind.visited[mark.at] = None
            spots["hunch"] = mark.at.away(way, POINTED)
    if view.track and view.track.ahead and not now.mind.refused:
        spots["hunch"] = view.track.ahead
        now.mind.visited[view.track.ahead] = None
        return Action("track")
    trails = [one for one in signs if one.source == "trail" and one.at not in now.mind.visited]
    if trails and not view.lost_trail and now.due("took up the trail", 3):
        return Action("trail", text=view.me.kind)
    if "hunch" in spots:
        if step := go_to(now, spots["hunch"], near=0):
            return step
        del spots["hunch"]
    for spoor in view.remembered:
        new = spoor.source == "spoor" and spoor.sense == "sight" and spoor.at
        if new and spoor.at and now.metres_to(spoor.at) <= DETOUR + 2 and not now.shuns(spoor.at):
            if step := go_to(now, spoor.at, near=1):
                return step
            now.shun(spoor.at, now.numbers.give_up_turns)
    return None


def explore(now: Situation) -> Action | None:
    """Goes down every burrow, and over all the ground, nearest first."""
    mind, goal = now.mind, now.view.goal
    if not goal or goal.survive:
        return None
    target = mind.spots.get("explore")
    if target and not _is_done(now, target) and (step := go_to(now, target)):
        return step
    if target:
        now.shun(target, now.numbers.give_up_turns)
    if not now.due("explored", 1) and not target:
        return None
    country = Country(now, LOOK)
    paths = country.paths(country.costs(now.traits), now.here)
    edge = spread(country.codes == UNKNOWN, 1)
    scores = np.full(country.codes.shape, np.inf)
    scores[SURFACE] = np.where(edge[SURFACE], 0, 12)
    if not goal.at:
        scores[BURROW][edge[BURROW]] = -25
    for column, row in mind.squares:
        _, y, x = country.index(Place(column * CELL, row * CELL))
        scores[SURFACE, max(y, 0) : max(y + CELL, 0), max(x, 0) : max(x + CELL, 0)] += 1000
    scores[SURFACE][edge[SURFACE] & (country.metres_from(now.here) <= 1)] = np.inf
    for place in (now.here, *mind.shunned):
        if country.holds(place):
            scores[country.index(place)] = np.inf
    if not (target := country.least(scores + metres_along(paths))):
        mind.spots.pop("explore", None)
        return None
    mind.spots["explore"] = target
    follow_route(now, paths.to(target))
    return go_to(now, target)


def note_visit(now: Situation) -> None:
    if now.here.layer == SURFACE:
        now.mind.squares[now.here.x // CELL, now.here.y // CELL] = None


def _is_done(now: Situation, target: Place) -> bool:
    if target.layer == SURFACE:
        return False
    chart = now.view.chart
    return all(chart.code(place) != UNKNOWN for place in target.around() if chart.holds(place))
