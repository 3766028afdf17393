"""Ways across the ground that the party knows, for travelling and exploring."""

import numpy as np
from numpy.typing import NDArray

from game.animal.judging import is_threat
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.masks import spread
from game.content.catalogue import Content
from game.minds.mind import Mind
from game.minds.situation import Situation
from game.minds.terrain import Country, metres_along

MARGINS = (10, 1000)
"""A narrow search comes first, since most ways round are short."""
BERTH = 4
"""Metres by which a route tries to pass a known hunter."""
WORTH_A_LOOK = 3
"""Unknown tiles round a spot above ground. Fewer are likely a tree's shadow, and come last."""


def route_to(view: View, content: Content, goal: Place) -> list[Place]:
    """The steps after this one; none if no way is known. Unknown ground is taken to be open."""
    if not view.chart.holds(goal) or goal == view.me.place:
        return []
    for margin in MARGINS:
        country = Country(Situation(view, Mind(0), content), margin, goal)
        costs = _costs(view, content, country)
        if not costs[country.index(goal)]:
            return []
        if route := country.paths(costs, view.me.place).to(goal):
            return route
    return []


def route_near(view: View, content: Content, goal: Place) -> list[Place]:
    """To the goal, or if it cannot be stood on, to the nearest side of it."""
    here = view.me.place
    if distance(here, goal) <= 1 and here.layer == goal.layer:
        return route_to(view, content, goal)
    sides = sorted(list(goal.around())[1:], key=lambda side: distance(here, side))
    routes = (route_to(view, content, place) for place in (goal, *sides[:3]))
    return next(filter(None, routes), [])


def route_to_the_unknown(view: View, content: Content, tried: set[Place]) -> list[Place]:
    """To the nearest known tile on this layer that has unknown ground beside it."""
    here = view.me.place
    for margin, least in (*((margin, WORTH_A_LOOK) for margin in MARGINS), (MARGINS[-1], 1)):
        country = Country(Situation(view, Mind(0), content), margin)
        costs = _costs(view, content, country) * (country.codes != UNKNOWN)
        costs[1 - here.layer] = 0
        paths = country.paths(costs, here)
        scores = np.where(_edges(country.codes == UNKNOWN, least), metres_along(paths), np.inf)
        for place in (here, *tried):
            if country.holds(place):
                scores[country.index(place)] = np.inf
        if target := country.least(scores):
            return paths.to(target)
    return []


def _edges(unknown: NDArray[np.bool_], least: int) -> NDArray[np.bool_]:
    above = np.pad(unknown[SURFACE], 1).astype(np.uint8)
    height, width = unknown[SURFACE].shape
    round_it = sum(above[y : y + height, x : x + width] for y in range(3) for x in range(3))
    return np.stack([np.asarray(round_it) >= least, spread(unknown, 1)[BURROW]])


def _costs(view: View, content: Content, country: Country) -> NDArray[np.uint8]:
    costs, ours = country.costs(view.me.traits), {member.name for member in view.party}
    for one in view.percepts:
        if one.source != "body" or not one.at or one.name in ours or not country.holds(one.at):
            continue
        kind = content.creature.get(one.kind or "")
        if is_threat(one, view.me.traits, content):
            layer = costs[one.at.layer]
            layer[(country.metres_from(one.at) <= BERTH) & (layer > 0)] = 60
        if not kind or (kind.size > content.rules.chase.underfoot and not kind.flies):
            costs[country.index(one.at)] = 0
    return costs
