"""Closes a region in, and chooses where the party comes in and where it may leave."""

import numpy as np

from game.basics.grid import Place, distance
from game.countryside.courses import CoursePath
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, channel, grown, mask_of, metres_from, metres_to

ARRIVAL_DEPTH = 9
EXITS_APART = 30
LEAST_WAY = 0.8
"""The share of the region's side that lies between the start and any exit."""
GAP_DEPTH = 7
HEWING = 40
"""What it costs, in steps, to take a way through one solid tile."""


def close_in(land: RegionDraft, lines: list[CoursePath]) -> None:
    ragged = land.depth - 3.2 * land.chance.hills(land.side, 7)
    through = land.nowhere()
    for line in lines:
        if line.course.end:
            through |= line.middle
    land.paint_strips(ragged, land.region.fringe, ~through & ~land.kept)
    land.paint(((ragged < 0) | (land.depth == 0)) & ~through, land.region.border)
    for line in lines:
        if line.course.end:
            land.paint(line.middle & (land.depth == 0), line.course.end)
    land.kept |= land.depth == 0


def make_arrival(land: RegionDraft) -> Place:
    return _make_nook(land, ARRIVAL_DEPTH, ARRIVAL_DEPTH)


def make_lair(land: RegionDraft) -> Place:
    """Where the scout waits, in the last region."""
    return _make_nook(land, land.side * 3 // 4, land.side * 6 // 7)


def open_exits(land: RegionDraft, start: Place, number: int) -> list[list[Place]]:
    """Each is three tiles of the far edge, or of a side, a long way from the start."""
    last, clearance = land.side - 1, metres_from(land.courses | land.kept & (land.depth > 0))
    far, sides = range(10, last - 9), range(last * 7 // 10, last - 9)
    gaps = [[(last, along + step) for step in (0, -1, 1)] for along in far]
    gaps += [[(on + step, edge) for step in (0, -1, 1)] for edge in (0, last) for on in sides]
    choices = [[_tile(land, *spot) for spot in gap] for gap in land.chance.shuffled(gaps)]
    choices = [gap for gap in choices if distance(gap[0], start) >= land.side * LEAST_WAY]
    exits: list[list[Place]] = []

    def merit(gap: list[Place]) -> tuple[int, float]:
        apart = min([EXITS_APART, *(distance(gap[0], other[0]) for other in exits)])
        return apart, min(clearance[gap[0].y, gap[0].x], GAP_DEPTH + 2)

    for _ in range(number):
        exits.append(max(choices, key=merit))
    for gap in exits:
        tiles = mask_of(land.side, gap)
        inwards = Place(*(_inwards(last, value) for value in gap[0][:2]))
        lane = [
            Place(x + inwards.x * step, y + inwards.y * step)
            for x, y, _ in gap
            for step in range(GAP_DEPTH)
        ]
        opening = tiles | (mask_of(land.side, lane) & ~land.courses & ~land.kept)
        land.clear(opening)
        land.kept |= opening
    # The first chosen has the freest choice, which must not give the scout's away.
    return land.chance.shuffled(exits)


def hew_way(land: RegionDraft, start: Place, goal: Place) -> None:
    """Fells the fewest trees, and fords the least water, that it takes to join two places."""
    passable = land.passable()
    costs = np.where(passable, 1, np.where(land.kept, 0, HEWING)).astype(np.uint8)
    land.clear(mask_of(land.side, channel(costs, start, mask_of(land.side, [goal]))) & ~passable)


def force_way(land: RegionDraft, start: Place, goal: Place) -> None:
    """Lays bedding between two places, for when even the cleared ground between them is solid."""
    passable = land.passable()
    costs = np.where(passable, 1, np.where(land.kept, 4 * HEWING, HEWING)).astype(np.uint8)
    costs[(land.depth == 0) & ~passable & ~mask_of(land.side, [goal])] = 0
    way = mask_of(land.side, channel(costs, start, mask_of(land.side, [goal])))
    land.paint(way & ~passable & ~land.where(lambda ground: ground.mouth), land.region.bedding)


def _make_nook(land: RegionDraft, nearest: int, farthest: int) -> Place:
    """A patch of soft ground, half ringed with cover."""
    chance = land.chance
    clearance = metres_from(_hazards(land))
    spots = [
        _tile(land, chance.between(nearest, farthest), sideways)
        for sideways in chance.shuffled(range(land.side // 5, land.side * 4 // 5))
    ]
    middle = max(spots, key=lambda spot: min(clearance[spot.y, spot.x], 9))
    metres, free = metres_to(land.side, middle), ~land.kept & ~land.courses
    land.clear((metres < 5.5) & free)
    land.paint(chance.share((metres >= 2.5) & (metres < 4.5) & free, 50, 3), land.region.shelter)
    land.paint((metres < 2.5) & ~land.kept, land.region.bedding)
    land.kept |= metres < 4.5
    return middle


def _hazards(land: RegionDraft) -> Mask:
    wet = land.where(lambda ground: ground.water or ground.road)
    return wet | grown(land.kept & (land.depth > 0))


def _tile(land: RegionDraft, onward: int, sideways: int) -> Place:
    x, y = land.oriented(onward, sideways)
    return Place(int(x), int(y))


def _inwards(last: int, value: int) -> int:
    return {0: 1, last: -1}.get(value, 0)
