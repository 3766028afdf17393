"""Plans the careful bot's route for each trick, if its chart shows the means for that trick."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.animal.classifying import creature_in
from game.animal.cost_map import path_costs
from game.basics.directions import DIRECTIONS, alignment, turned
from game.basics.grid import SURFACE, Place, distance
from game.basics.lines import line_tiles
from game.minds.situation import Situation
from game.rules.leaping import leap_obstacle, leap_path, leap_stamina
from game.rules.trails import tramples

MEANS_METRES = 8
"""How far it goes out of its way for water, a flock or a road."""
MIN_WADE_METRES, WADE_METRES = 8, 20
FLOCK_SIZE, FLOCK_METRES = 3, 14
DOUBLE_BACK_METRES, DOUBLE_BACK_LEAD_METRES = 9, 18
"""The length of its false trail, and how far off the hunter must be to leave time for one."""
CLEAR_METRES = 12
"""How far it goes from the place of a trick, beyond where the hunter will cast."""


class TrickPlan(NamedTuple):
    waypoints: list[Place]
    """In order. The last is well clear of where the hunter will be held up."""
    leap_from: Place | None = None


Planner = Callable[[Situation, Place], TrickPlan | None]
"""Takes the hunter's believed place."""


def wade(situation: Situation, hunter: Place) -> TrickPlan | None:
    """Plan to go along the nearest water, away from the hunter."""
    cost_map = situation.cost_map(MEANS_METRES + WADE_METRES)
    costs = cost_map.costs(situation.traits)
    water = cost_map.where(lambda ground: ground.water) & (costs > 0)
    entry = situation.nearest_tile(cost_map, water)
    if not entry or not _is_at_hand(situation, entry, hunter):
        return None
    paths = cost_map.paths(water.astype(np.uint8), entry)
    metres = path_costs(paths)
    far_enough = (metres >= MIN_WADE_METRES) & (metres <= WADE_METRES)
    if not (end := cost_map.lowest(np.where(far_enough, -cost_map.metres_from(hunter), np.inf))):
        return None
    if distance(end, hunter) < situation.metres_to(hunter):
        return None
    return TrickPlan([entry, *paths.to(end), clear_place(situation, end, hunter)])


def join_flock(situation: Situation, hunter: Place) -> TrickPlan | None:
    """Plan to go to the middle of a flock that it sees, and turn there."""
    places = [
        percept.at
        for percept in situation.view.percepts
        if percept.at and percept.doing and situation.metres_to(percept.at) <= FLOCK_METRES
        if (kind := creature_in(percept, situation.content))
        and tramples(situation.content.rules, kind)
    ]
    if len(places) < FLOCK_SIZE or not any(_is_at_hand(situation, at, hunter) for at in places):
        return None
    xs, ys, _ = zip(*places, strict=True)
    middle = Place(sum(xs) // len(xs), sum(ys) // len(ys))
    return TrickPlan([middle, clear_place(situation, middle, hunter, CLEAR_METRES + 6, aside=True)])


def cross_road(situation: Situation, hunter: Place) -> TrickPlan | None:
    """Plan to cross the nearest road, if it knows of traffic."""
    kinds = (situation.content.creature.get(one.kind or "") for one in situation.view.contacts)
    if not any(kind and kind.crushes for kind in kinds):
        return None
    cost_map, here = situation.cost_map(MEANS_METRES), situation.here
    road = situation.nearest_tile(cost_map, cost_map.where(lambda ground: ground.road))
    if not road or road == here or not _is_at_hand(situation, road, hunter):
        return None
    beyond = road.away(here.towards(road), 4)
    return TrickPlan([beyond, road.away(here.towards(road), MEANS_METRES)])


def double_back(situation: Situation, hunter: Place) -> TrickPlan | None:
    """Plan a false trail away from the hunter, the way back over it, and a leap aside.

    It is no use with companions, whose trails would lead on.
    """
    view, here, rules = situation.view, situation.here, situation.content.rules
    alone = sum(member.alive for member in view.party) == 1
    can_leap = situation.condition.stamina >= leap_stamina(rules, bool(view.me.carries))
    if not alone or not can_leap or situation.metres_to(hunter) < DOUBLE_BACK_LEAD_METRES:
        return None
    across, down = here.x - hunter.x, here.y - hunter.y
    for way in sorted(DIRECTIONS, key=lambda way: -alignment(way, across, down))[:3]:
        line = line_tiles(here, here.step(way, DOUBLE_BACK_METRES + 2))
        if not all(_is_open(situation, tile) for tile in line):
            continue
        start = line[1]
        sides = (turned(way, 2), turned(way, -2))
        for side in sorted(sides, key=lambda side: _upwindness(situation, side)):
            path = leap_path(rules, start, side)
            if _is_open(situation, refuge := path[-1].away(side, CLEAR_METRES)) and not (
                leap_obstacle(situation.content, view.chart, situation.traits, start, path)
            ):
                return TrickPlan([line[-1], start, _cover_near(situation, refuge)], start)
    return None


def change_holes(situation: Situation, hunter: Place) -> TrickPlan | None:
    """Plan to go through the tunnels to the known hole that is farthest from the hunter's.

    If it knows of none, the plan ends at the nearest unexplored tunnel.
    """
    cost_map = situation.cost_map(WADE_METRES + MEANS_METRES)
    costs = cost_map.costs(situation.traits)
    costs[SURFACE] = 0
    paths, gap = cost_map.paths(costs, situation.here), cost_map.metres_from(hunter)
    metres = path_costs(paths)
    usable = np.isfinite(metres) & cost_map.mouths & (gap >= CLEAR_METRES)
    if not (hole := cost_map.lowest(np.where(usable, -gap, np.inf))):
        edge = cost_map.lowest(np.where(cost_map.frontier() & (metres > 0), metres, np.inf))
        return TrickPlan([edge]) if edge else None
    return TrickPlan([*paths.to(hole), hole.flipped()])


def clear_place(
    situation: Situation,
    site: Place,
    hunter: Place,
    metres: int = CLEAR_METRES,
    aside: bool = False,
) -> Place:
    """Return a place some metres from a site, away from the hunter and by preference downwind.

    With `aside`, it is not straight on along the hunter's line.
    """
    across, down = site.x - hunter.x, site.y - hunter.y

    def drawback(way: str) -> float:
        onward, place = alignment(way, across, down), site.away(way, metres)
        unsuitable = not situation.view.chart.holds(place) or onward < -0.3
        line = line_tiles(site, place)[3:]
        awkward = sum(not _is_open(situation, tile) for tile in line) / len(line)
        bearing = 2 * abs(onward) if aside else -onward
        return 10 * unsuitable + 3 * awkward + bearing + _upwindness(situation, way)

    return _cover_near(situation, site.away(min(DIRECTIONS, key=drawback), metres))


def _cover_near(situation: Situation, place: Place) -> Place:
    """Return the nearest known cover within a few metres of a place, or else the place."""
    chart = situation.view.chart
    tiles = (tile for tile in place.around(5) if chart.holds(tile))
    return next(
        (tile for tile in tiles if situation.terrain_at(tile).concealment is not None), place
    )


def _upwindness(situation: Situation, way: str) -> float:
    """Return 1 for the direction that the wind comes from, -1 for the opposite, and 0 in a calm."""
    wind = situation.view.sky.wind_from
    return alignment(wind, *Place(0, 0).step(way)[:2]) if wind else 0


def _is_at_hand(situation: Situation, place: Place, hunter: Place) -> bool:
    """Return whether a place is near, and not much nearer to the hunter than the bot is."""
    near = place.layer == SURFACE and situation.metres_to(place) <= MEANS_METRES
    return near and distance(place, hunter) >= situation.metres_to(hunter) - 3


def _is_open(situation: Situation, place: Place) -> bool:
    """Return whether a tile is on the map, and not known to be blocked, wet or a road."""
    if not situation.view.chart.holds(place):
        return False
    ground = situation.terrain_at(place)
    return not (ground.solid or ground.opaque or ground.water or ground.road)
