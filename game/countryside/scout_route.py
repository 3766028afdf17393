"""Finds the scout's route: from cover to cover, and through the warrens where she slept."""

from collections.abc import Iterable
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from game.basics.grid import BURROW, Place, distance
from game.basics.paths import Paths, shortest_path
from game.content.regions import MAX_SLEEPS
from game.content.source import InputError
from game.countryside.border import force_path
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, dilate, mask_of
from game.countryside.warrens import Warren, dig_warren_near

ORIGIN = Place(0, 0)
MAX_DETOUR_SHARE = 0.24
"""How far a warren that she slept in may lie off the straight line, as a share of the side."""
OPEN_COST, THICKET_COST, RANDOM_COST, WATER_COST, ROAD_COST, LOCKED_COST = 7, 5, 8, 25, 20, 25
"""Added to the cost of a step, which is 3 beside cover."""


def dig_scout_warrens(
    draft: RegionDraft, start: Place, goal: Place, reachable: Mask
) -> list[Warren]:
    """Dig the warrens that the scout slept in, spaced out from start to goal, and return them."""
    rng, warrens = draft.rng, list[Warren]()
    nights = min(rng.randint(*draft.region.signs.sleeps), MAX_SLEEPS)
    if draft.walks:
        return _dig_in_walks(draft, nights, reachable)
    for night in range(nights):
        part, stray = (night + 1) / (nights + 1), draft.side * MAX_DETOUR_SHARE
        aside = rng.choice((1, -1)) * rng.uniform(0.4, 1) * stray / distance(start, goal)
        across, down = goal.x - start.x, goal.y - start.y
        x, y = start.x + across * part - down * aside, start.y + down * part + across * aside
        inset = draft.side // 4
        near = Place(*(min(max(round(value), inset), draft.side - inset) for value in (x, y)))
        if warren := dig_warren_near(draft, near, reachable):
            warrens.append(warren)
    return warrens


def _dig_in_walks(draft: RegionDraft, nights: int, reachable: Mask) -> list[Warren]:
    """Dig the scout's warrens between the crossings of a chain, and return them in order."""

    def dig(tiles: Iterable[Place], most: int) -> list[Warren]:
        dug = (dig_warren_near(draft, tile, reachable) for tile in tiles)
        return list(islice(filter(None, dug), most))

    middles = [walk[len(walk) // 2] for walk in draft.walks[1:]]
    central = draft.rng.shuffled(draft.tile(middle, draft.breadth // 2) for middle in middles)
    # In wet country the middle of every walk may be too near to water.
    sides = (draft.breadth // 4, 3 * draft.breadth // 4)
    aside = (draft.tile(middle, side) for middle in middles for side in sides)
    warrens = dig(central, nights) or dig(aside, min(nights, 1))
    return sorted(warrens, key=lambda warren: draft.onward_of(warren.chamber))


def find_route(
    draft: RegionDraft, start: Place, warrens: list[Warren], goal: Place, stops: list[Place]
) -> list[Place]:
    """Return every tile of the scout's route in order. A burrow mouth comes once for each layer.

    `stops` are tiles that it must pass, in order: the two ends of each crossing.
    """
    costs = _step_costs(draft)
    tunnels = np.array([not kind.solid for kind in draft.content.terrains], np.uint8)[draft.burrow]
    route_tiles, stops = [start], list(stops)

    def walk_to(place: Place) -> None:
        while stops and draft.onward_of(stops[0]) <= draft.onward_of(place):
            route_tiles.extend(_surface_path(draft, costs, route_tiles[-1], stops.pop(0)))
        route_tiles.extend(_surface_path(draft, costs, route_tiles[-1], place))

    for warren, onward in pairwise([*warrens, Warren(goal, [])]):
        way_in = min(warren.mouths, key=lambda mouth: distance(mouth, route_tiles[-1]))
        others = [mouth for mouth in warren.mouths if mouth != way_in]
        way_out = min(others, key=lambda mouth: distance(mouth, onward.chamber))
        walk_to(way_in)
        route_tiles.append(way_in.flipped())
        for stop in (warren.chamber, way_out.flipped()):
            route_tiles += shortest_path(
                tunnels, ORIGIN._replace(layer=BURROW), route_tiles[-1], stop
            )
        route_tiles.append(way_out)
    walk_to(goal)
    return route_tiles


def _surface_path(
    draft: RegionDraft, costs: NDArray[np.uint8], start: Place, goal: Place
) -> list[Place]:
    """Return the cheapest steps from start to goal, forcing a path open if there is none."""
    steps = Paths(costs[None], ORIGIN, start).to(goal)
    if not steps and start != goal:
        force_path(draft, start, goal)
        steps = Paths(_step_costs(draft)[None], ORIGIN, start).to(goal)
    if not steps and start != goal:
        fix = "its `bedding` and its burrow mouths must be terrain that the scout can enter"
        raise InputError(f"{draft.region.name}: the scout cannot cross this region; {fix}")
    return steps


def _step_costs(draft: RegionDraft) -> NDArray[np.uint8]:
    """Return the scout's cost of entering each surface tile, which is 0 where she cannot."""
    cover = draft.mask_where(lambda ground: ground.concealment is not None)
    refuge = dilate(draft.mask_where(lambda ground: ground.roof or ground.mouth), 2)
    noise = draft.rng.fork("whim").smooth_noise(draft.side, 9)
    costs = (
        3
        + OPEN_COST * ~dilate(cover)
        + OPEN_COST // 2 * ~refuge
        + THICKET_COST * draft.mask_where(lambda ground: ground.opaque)
        + (RANDOM_COST * noise).astype(np.int64)
        + WATER_COST * draft.mask_where(lambda ground: ground.water)
        + ROAD_COST * draft.mask_where(lambda ground: ground.road)
        + LOCKED_COST * draft.locked
        # Keeps the route off the border, so that it crosses the region.
        + OPEN_COST * (draft.edge_distance < 8)
    )
    snares = [
        Place(*table["at"])
        for table in draft.placed["item"]
        if draft.content.item[table["kind"]].snare
    ]
    costs = np.where(mask_of(draft.side, snares), 250, costs)
    result: NDArray[np.uint8] = (costs * draft.passable()).astype(np.uint8)
    return result
