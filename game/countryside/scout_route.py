"""The way that the scout took: from cover to cover, and through the warrens where she slept."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.basics.grid import BURROW, Place, distance
from game.basics.paths import Paths, route
from game.content.regions import MAX_SLEEPS
from game.content.source import InputError
from game.countryside.border import force_way
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, grown, mask_of
from game.countryside.warrens import Warren, dig_somewhere_near

CORNER = Place(0, 0)
STRAYING = 0.24
"""The share of the region's side by which a night's lodging may lie off the straight line."""
IN_THE_OPEN, IN_THORNS, WHIM, IN_WATER, ON_A_ROAD, IN_A_PIECE = 7, 5, 8, 25, 20, 25
"""What a step costs her, over the 3 that it costs beside cover."""


def dig_lodgings(land: RegionDraft, start: Place, goal: Place, reachable: Mask) -> list[Warren]:
    chance, lodgings = land.chance, []
    nights = min(chance.between(*land.region.signs.sleeps), MAX_SLEEPS)
    for night in range(nights):
        part, stray = (night + 1) / (nights + 1), land.side * STRAYING
        aside = chance.pick((1, -1)) * chance.spread(0.4, 1) * stray / distance(start, goal)
        across, down = goal.x - start.x, goal.y - start.y
        x, y = start.x + across * part - down * aside, start.y + down * part + across * aside
        inset = land.side // 4
        near = Place(*(min(max(round(value), inset), land.side - inset) for value in (x, y)))
        if warren := dig_somewhere_near(land, near, reachable):
            lodgings.append(warren)
    return lodgings


def find_way(land: RegionDraft, start: Place, lodgings: list[Warren], goal: Place) -> list[Place]:
    """Every tile of it in order. A burrow mouth comes twice, once on each layer."""
    costs = _costs(land)
    tunnels = np.array([not kind.solid for kind in land.content.terrains], np.uint8)[land.burrow]
    way = [start]
    for warren, onward in pairwise([*lodgings, Warren(goal, [])]):
        way_in = min(warren.mouths, key=lambda mouth: distance(mouth, way[-1]))
        others = [mouth for mouth in warren.mouths if mouth != way_in]
        way_out = min(others, key=lambda mouth: distance(mouth, onward.chamber))
        way += [*_walk(land, costs, way[-1], way_in), way_in.flipped()]
        for stop in (warren.chamber, way_out.flipped()):
            way += route(tunnels, CORNER._replace(layer=BURROW), way[-1], stop)
        way.append(way_out)
    return way + _walk(land, costs, way[-1], goal)


def _walk(land: RegionDraft, costs: NDArray[np.uint8], start: Place, goal: Place) -> list[Place]:
    steps = Paths(costs[None], CORNER, start).to(goal)
    if not steps and start != goal:
        force_way(land, start, goal)
        steps = Paths(_costs(land)[None], CORNER, start).to(goal)
    if not steps and start != goal:
        fix = "its `bedding` and its burrow mouths must be terrain that the scout can enter"
        raise InputError(f"{land.region.name}: the scout cannot cross this region; {fix}")
    return steps


def _costs(land: RegionDraft) -> NDArray[np.uint8]:
    cover = land.where(lambda ground: ground.concealment is not None)
    refuge = grown(land.where(lambda ground: ground.roof or ground.mouth), 2)
    whim = land.chance.fork("whim").hills(land.side, 9)
    costs = (
        3
        + IN_THE_OPEN * ~grown(cover)
        + IN_THE_OPEN // 2 * ~refuge
        + IN_THORNS * land.where(lambda ground: ground.opaque)
        + (WHIM * whim).astype(np.int64)
        + IN_WATER * land.where(lambda ground: ground.water)
        + ON_A_ROAD * land.where(lambda ground: ground.road)
        + IN_A_PIECE * land.kept
        # A way along the border would be no way across the country.
        + IN_THE_OPEN * (land.depth < 8)
    )
    snares = [
        Place(*table["at"])
        for table in land.placed["item"]
        if land.content.item[table["kind"]].snare
    ]
    costs = np.where(mask_of(land.side, snares), 250, costs)
    result: NDArray[np.uint8] = (costs * land.passable()).astype(np.uint8)
    return result
