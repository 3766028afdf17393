"""Chooses the place to which an animal flees."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.masks import dilate_layers, minimum_filter
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import set_route
from game.rules.movement import digs_deep

WILD_SEARCH_METRES, PARTY_SEARCH_METRES = 14, 22
"""How far it looks for a safe place. A wild animal's holes are near."""
OUT_OF_REACH_METRES = 45
"""Safety is measured by how far the hunter has to come, and no place is safer than this."""
SAFE_FLIGHT_RANGES = 1.7
"""It stays put if the hunter has to come more than this many times its flight range."""
PASSING_METRES = 8
"""A way passes near a place if going by that place would add less than this."""
FAILED_COVER_METRES = 2
"""Nowhere this close to a place that it avoids, as after a shot, is a refuge from a gun."""


def place_straight_away(situation: Situation, threat: Belief) -> Place | None:
    """Return a place directly away from the threat for a flyer or a tiny animal, and else None."""
    traits = situation.traits
    if not traits.flies and traits.size > situation.content.rules.chase.underfoot:
        return None
    here = situation.here
    away = threat.place.towards(here) or situation.view.me.facing
    x, y, _ = here.away(away, 2 * traits.flight_range)
    return Place(x, y, here.layer)


def safest_place(situation: Situation, threat: Belief) -> Place:
    """Return the place that the hunter would take longest to reach, for the least running.

    This also sets the route to it.
    """
    view = situation.view
    cost_map = situation.cost_map(PARTY_SEARCH_METRES if view.leader else WILD_SEARCH_METRES)
    gap = cost_map.metres_from(threat.place)
    hunter_metres = np.minimum(_hunter_distances(situation, cost_map, threat), OUT_OF_REACH_METRES)
    here = situation.here
    leader = next((each for each in view.party if each.name == view.leader), None)
    spared = leader.place if leader and view.me.order == "decoy" else None
    is_far = (
        hunter_metres[cost_map.index(here)] > SAFE_FLIGHT_RANGES * situation.traits.flight_range
    )
    if is_far and not spared:
        return here
    costs = cost_map.costs(situation.traits)
    costs[threat.place.layer][gap <= 3] *= np.uint8(4)
    for other in view.percepts:
        if (
            other.at
            and other.source == "body"
            and not other.familiar
            and cost_map.contains(other.at)
        ):
            costs[cost_map.index(other.at)] = 0
    paths = cost_map.paths(costs, here)
    unexplored = cost_map.unknown()
    own_metres, cornered = path_costs(paths), np.maximum(8 - 2 * cost_map.metres_from_edge(), 0)
    # A place that the hunter can walk to is worth only the head start that it gives.
    worth = np.where(
        hunter_metres < OUT_OF_REACH_METRES,
        hunter_metres - 0.6 * own_metres - cornered,
        2 * OUT_OF_REACH_METRES - own_metres,
    )
    if spared:
        # A decoy must not bring the hunter past the leader.
        worth += np.minimum(cost_map.metres_from(spared), PARTY_SEARCH_METRES)
        worth -= PARTY_SEARCH_METRES * _is_beyond(cost_map, threat.place, spared)
    for friend in view.party:
        taken = friend.alive and friend.place.layer and friend.place != here
        if taken and cost_map.contains(friend.place):
            worth[cost_map.index(friend.place)] = 0
    best = (
        cost_map.lowest(np.where(np.isfinite(own_metres), 6 * unexplored - worth, np.inf)) or here
    )
    set_route(situation, paths.to(best))
    return best


def _is_beyond(cost_map: LocalCostMap, hunter: Place, place: Place) -> NDArray[np.bool_]:
    """Return, by `[y, x]`, the tiles to which a hunter's straight way passes near a place."""
    by_way_of_it = distance(hunter, place) + cost_map.metres_from(place)
    return by_way_of_it - cost_map.metres_from(hunter) < PASSING_METRES


def _hunter_distances(
    situation: Situation, cost_map: LocalCostMap, threat: Belief
) -> NDArray[np.float64]:
    """Return how far the hunter would have to travel to strike at each tile."""
    hunter, gap = situation.creature_of(threat), cost_map.metres_from(threat.place)
    straight = np.array([gap, gap + OUT_OF_REACH_METRES])
    if hunter and hunter.crushes:
        return np.where(cost_map.where(lambda ground: ground.road), 0.0, OUT_OF_REACH_METRES)
    if not hunter or hunter.flies or hunter.gun:
        if hunter and hunter.flies:
            roofed = cost_map.where(lambda ground: ground.roof)
            roofed[BURROW] = True
            return np.where(roofed, OUT_OF_REACH_METRES, straight / hunter.run_speed)
        hidden = straight + OUT_OF_REACH_METRES // 2 * cost_map.where(lambda ground: ground.opaque)
        for place in situation.avoided_places() if hunter else ():
            hidden[SURFACE][cost_map.metres_from(place) <= FAILED_COVER_METRES] = 0
        return hidden
    costs = cost_map.costs(hunter, digs=hunter.digging > 0)
    # Thorns hold it up once, not at every tile.
    costs[SURFACE] = np.minimum(costs[SURFACE], 3)
    start = threat.place
    if not cost_map.contains(start) or not costs[cost_map.index(start)]:
        open_ground = np.where(costs[start.layer, None] > 0, gap, np.inf)
        start = (cost_map.lowest(open_ground) or situation.here)._replace(layer=start.layer)
    metres = path_costs(cost_map.paths(costs, start)) + distance(start, threat.place)
    # It can bite into a tile that it cannot enter.
    from_beside = minimum_filter(metres, 1)
    # What lies beyond a hedge is as far as the way round; only a hole is out of reach.
    from_beside[SURFACE] = np.minimum(
        from_beside[SURFACE], np.minimum(gap + 20, OUT_OF_REACH_METRES - 1)
    )
    if digs_deep(situation.content.rules, hunter):
        # No depth is safe from it, so a tunnel is only a way to somewhere else.
        from_beside[BURROW] = np.minimum(
            from_beside[BURROW], np.minimum(gap + 2, OUT_OF_REACH_METRES - 1)
        )
    else:
        shallow = dilate_layers(
            cost_map.mouths[None], hunter.dig_depth + 1 + room_for_followers(situation)
        )[0]
        unexplored = cost_map.frontier()[BURROW]
        from_beside[BURROW] = np.where(
            shallow & ~unexplored,
            np.minimum(gap, situation.traits.flight_range),
            OUT_OF_REACH_METRES,
        )
    return from_beside


def room_for_followers(situation: Situation) -> int:
    """Return the metres of tunnel that a leader leaves behind it for the rest of the party."""
    view = situation.view
    leads = view.me.name == view.leader
    return sum(member.alive for member in view.party) - 1 if leads else 0
