"""Draws a region's border, and chooses where the party arrives and where it may leave."""

import numpy as np

from game.basics.grid import Place, distance
from game.countryside.courses import CoursePath
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, cheapest_path, dilate, mask_of, metres_from, metres_to

ARRIVAL_INSET_METRES = 9
EXIT_SPACING_METRES = 30
MIN_CROSSING_SHARE = 0.8
"""The least distance from the start to any exit, as a share of the region's side."""
EXIT_LANE_METRES = 7
END_COVER_METRES = 3
SOLID_TILE_COST = 40
"""The cost, in steps, of cutting a path through one solid tile."""


def draw_border(draft: RegionDraft, paths: list[CoursePath]) -> None:
    """Paint the solid border and the fringe inside it, and cap the courses that have an `end`."""
    ragged = draft.edge_distance - 3.2 * draft.rng.smooth_noise(draft.side, 7)
    through = draft.empty_mask()
    for path in paths:
        if path.course.end:
            through |= path.middle
    draft.paint_strips(ragged, draft.region.fringe, ~through & ~draft.locked)
    draft.paint(((ragged < 0) | (draft.edge_distance == 0)) & ~through, draft.region.border)
    for path in paths:
        if path.course.end_cover:
            ends = path.middle & (draft.edge_distance <= END_COVER_METRES)
            draft.paint(ends & draft.mask_of_terrains([path.course.terrain]), path.course.end_cover)
        if path.course.end:
            draft.paint(path.middle & (draft.edge_distance == 0), path.course.end)
    draft.locked |= draft.edge_distance == 0


def make_start(draft: RegionDraft, facing: Place | None) -> Place:
    """Make a patch of cover near the arrival edge, opposite any given place. Return its middle."""
    return _make_shelter(draft, ARRIVAL_INSET_METRES, ARRIVAL_INSET_METRES, facing)


def make_scout_shelter(draft: RegionDraft) -> Place:
    """Make the patch of cover where the scout waits in the last region, and return its middle."""
    if draft.walks:
        middle = draft.walks[-1][len(draft.walks[-1]) // 2]
        return _make_shelter(draft, middle, middle)
    return _make_shelter(draft, draft.side * 3 // 4, draft.side * 6 // 7)


def open_exits(draft: RegionDraft, start: Place, number: int) -> list[list[Place]]:
    """Cut and lock `number` gaps in the border, and return the three tiles of each, middle first.

    Each is in the far edge or in a side, a long way from the start.
    """
    last, clearance = (
        draft.side - 1,
        metres_from(draft.courses | draft.locked & (draft.edge_distance > 0)),
    )
    far = range(10, draft.breadth - 10)
    sides = () if draft.walks else range(last * 7 // 10, last - 9)
    gaps = [[(last, along + step) for step in (0, -1, 1)] for along in far]
    gaps += [[(on + step, edge) for step in (0, -1, 1)] for edge in (0, last) for on in sides]
    choices = [[draft.tile(*spot) for spot in gap] for gap in draft.rng.shuffled(gaps)]
    choices = [gap for gap in choices if distance(gap[0], start) >= draft.side * MIN_CROSSING_SHARE]
    exits: list[list[Place]] = []

    def score(gap: list[Place]) -> tuple[int, float]:
        apart = min([EXIT_SPACING_METRES, *(distance(gap[0], other[0]) for other in exits)])
        return apart, min(clearance[gap[0].y, gap[0].x], EXIT_LANE_METRES + 2)

    for _ in range(number):
        exits.append(max(choices, key=score))
    for gap in exits:
        tiles = mask_of(draft.side, gap)
        inwards = Place(*(_inward_step(last, value) for value in gap[0][:2]))
        lane = [
            Place(x + inwards.x * step, y + inwards.y * step)
            for x, y, _ in gap
            for step in range(EXIT_LANE_METRES)
        ]
        opening = tiles | (mask_of(draft.side, lane) & ~draft.courses & ~draft.locked)
        draft.clear(opening)
        draft.locked |= opening
    # The first exit gets the best site, which must not reveal that the scout took it.
    return draft.rng.shuffled(exits)


def clear_path(draft: RegionDraft, start: Place, goal: Place) -> None:
    """Join two places by clearing as few impassable tiles, such as trees or water, as possible."""
    passable = draft.passable()
    costs = np.where(passable, 1, np.where(draft.locked, 0, SOLID_TILE_COST)).astype(np.uint8)
    draft.clear(
        mask_of(draft.side, cheapest_path(costs, start, mask_of(draft.side, [goal]))) & ~passable
    )


def force_path(draft: RegionDraft, start: Place, goal: Place) -> None:
    """Join two places by painting bedding, for when even the cleared ground is impassable."""
    passable = draft.passable()
    costs = np.where(
        passable, 1, np.where(draft.locked, 4 * SOLID_TILE_COST, SOLID_TILE_COST)
    ).astype(np.uint8)
    costs[(draft.edge_distance == 0) & ~passable & ~mask_of(draft.side, [goal])] = 0
    way = mask_of(draft.side, cheapest_path(costs, start, mask_of(draft.side, [goal])))
    draft.paint(
        way & ~passable & ~draft.mask_where(lambda ground: ground.mouth), draft.region.bedding
    )


def _make_shelter(
    draft: RegionDraft, nearest: int, farthest: int, facing: Place | None = None
) -> Place:
    """Paint and lock a patch of bedding, half ringed with cover, and return its middle.

    It lies from `nearest` to `farthest` metres from the arrival edge, clear of hazards.
    """
    rng = draft.rng
    clearance = metres_from(_hazards(draft))
    spots = [
        draft.tile(rng.randint(nearest, farthest), sideways)
        for sideways in rng.shuffled(range(draft.breadth // 5, draft.breadth * 4 // 5))
    ]
    if facing:
        spots.sort(key=lambda spot: distance(spot, facing))
    middle = max(spots, key=lambda spot: min(clearance[spot.y, spot.x], 9))
    metres, free = metres_to(draft.side, middle), ~draft.locked & ~draft.courses
    draft.clear((metres < 5.5) & free)
    draft.paint(
        rng.patches_in((metres >= 2.5) & (metres < 4.5) & free, 50, 3), draft.region.shelter
    )
    draft.paint((metres < 2.5) & ~draft.locked, draft.region.bedding)
    draft.locked |= metres < 4.5
    return middle


def _hazards(draft: RegionDraft) -> Mask:
    """Return the water, the roads, and the tiles in or beside anything locked but the border."""
    wet = draft.mask_where(lambda ground: ground.water or ground.road)
    return wet | dilate(draft.locked & (draft.edge_distance > 0))


def _inward_step(last: int, value: int) -> int:
    """Return the step along one axis that leads away from the edge, or 0 if not on an edge."""
    return {0: 1, last: -1}.get(value, 0)
