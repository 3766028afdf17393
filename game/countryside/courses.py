"""Streams, roads, rides and paths: lines that wind from one edge of a region to another."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.basics.grid import Place
from game.content.habitats import Course
from game.countryside.draft import RegionDraft
from game.countryside.masks import (
    FloatGrid,
    Mask,
    mask_of,
    metres_from,
    metres_to,
    smooth_line,
    with_corner_tiles,
)

LANES = (0.5, 0.32, 0.68)
"""Where courses run, as shares of the side, so that two seldom run on top of each other."""
WALK_MARGIN_METRES, WALK_BENDS = 2, 4
"""For a course between two crossings: the ground left on each side, and how often it bends."""


class CoursePath(NamedTuple):
    """The route of one stream, road or path."""

    course: Course
    tiles: list[Place]
    metres: FloatGrid
    """Each tile's distance from the course's edge. It is negative inside the course."""

    @property
    def middle(self) -> Mask:
        """The tiles of the course itself, without its banks or verges."""
        return self.metres < 0

    @property
    def bank_width(self) -> float:
        """The total width in metres of the strips along one side."""
        return fsum(strip.width for strip in self.course.sides)


def plan_courses(draft: RegionDraft) -> list[CoursePath]:
    """Choose the route of each of the region's courses, without painting it."""
    if draft.walks:
        return _plan_across_walks(draft)
    paths: list[CoursePath] = []
    water = draft.empty_mask()
    lanes = {across: draft.rng.shuffled(LANES) for across in (True, False)}
    for course in draft.region.courses.values():
        flows = draft.content.terrain[course.terrain].water
        for _ in range(draft.rng.round_randomly(course.count)):
            across = (
                draft.rng.percent_chance(50) if course.runs == "either" else course.runs == "across"
            )
            lane = lanes[across].pop() if lanes[across] else draft.rng.uniform(0.2, 0.8)
            tiles = _winding_line(draft, course, across, lane)
            if flows:
                # A stream ends where it meets another.
                meets = [index for index, tile in enumerate(tiles) if water[tile.y, tile.x]]
                tiles = tiles[: min(meets, default=len(tiles)) + 1]
            spine = mask_of(draft.side, with_corner_tiles(tiles))
            swell = 0.6 + 0.8 * draft.rng.smooth_noise(draft.side, 12) if flows else 1
            paths.append(CoursePath(course, tiles, metres_from(spine) - course.width / 2 * swell))
            if flows:
                water |= paths[-1].middle
    return paths


def _plan_across_walks(draft: RegionDraft) -> list[CoursePath]:
    """Give courses to the walks between crossings, one each, where they have room."""
    rng, paths = draft.rng, []
    # The longest walk is kept for a set piece.
    walks = sorted(rng.shuffled(draft.walks[1:-1]), key=len, reverse=True)
    for course in draft.region.courses.values():
        for _ in range(rng.round_randomly(course.count) if course.runs != "along" else 0):
            room = len(walks[-1]) - course.width - 2 * WALK_MARGIN_METRES if walks else -1
            if room >= 0:
                walk, swing = walks.pop(), min(room / 2, course.wander)
                spots = [
                    draft.to_map_coordinates(
                        (walk[0] + walk[-1]) / 2 + rng.uniform(-swing, swing),
                        (draft.breadth - 1) * bend / WALK_BENDS,
                    )
                    for bend in range(WALK_BENDS + 1)
                ]
                tiles = smooth_line(spots)
                spine = mask_of(draft.side, with_corner_tiles(tiles))
                paths.append(CoursePath(course, tiles, metres_from(spine) - course.width / 2))
    return paths


def paint_courses(draft: RegionDraft, paths: list[CoursePath]) -> None:
    """Paint each course with its sides, then open its crossings."""
    for path in paths:
        draft.paint_strips(path.metres, path.course.sides, ~draft.courses)
        # Only a road is carried over what is there already, as a bridge.
        bridges = draft.content.terrain[path.course.terrain].road
        draft.paint(path.middle & (~draft.courses | bridges), path.course.terrain)
        draft.courses |= path.middle
    for path in paths:
        for gap in _crossings(draft, path):
            draft.clear(gap & ~draft.courses & draft.mask_where(lambda ground: ground.opaque))
            if path.course.ford:
                draft.paint(gap & draft.mask_of_terrains([path.course.terrain]), path.course.ford)


def place_traffic(draft: RegionDraft, paths: list[CoursePath]) -> None:
    """Place each course's `traffic` creatures on it, facing along it."""
    for path in paths:
        for kind in path.course.traffic:
            tiles = path.tiles[:: draft.rng.choice((1, -1))]
            index = draft.rng.randint(len(tiles) // 8, len(tiles) // 2)
            place, ahead = tiles[index], tiles[min(index + 4, len(tiles) - 1)]
            if not draft.terrain_at(place).solid:
                draft.add_block("creature", kind, place, facing=place.towards(ahead) or "e")


def _winding_line(draft: RegionDraft, course: Course, across: bool, lane: float) -> list[Place]:
    """Return the tiles of a random winding line from one edge to the opposite one."""
    rng, last = draft.rng, draft.side - 1
    slant = rng.uniform(-0.14, 0.14)
    bends = max(last // course.bend, 2)
    swing = rng.choice((1, -1))
    spots = []
    for bend in range(bends + 1):
        part = (bend + (rng.uniform(-0.3, 0.3) if 0 < bend < bends else 0)) / bends
        swing = -swing if rng.percent_chance(80) else swing
        off = (lane + slant * (2 * part - 1)) * last + swing * course.wander * rng.uniform(0.2, 1)
        off = min(max(off, 0.16 * last), 0.84 * last)
        spots.append(
            draft.to_map_coordinates(*((off, part * last) if across else (part * last, off)))
        )
    return smooth_line(spots[:: rng.choice((1, -1))])


def _crossings(draft: RegionDraft, path: CoursePath) -> Iterator[Mask]:
    """Yield a mask for each gap that cuts across the course and its sides."""
    every, tiles = path.course.crossing_every, path.tiles
    reach = path.course.width + path.bank_width + 1
    first = draft.rng.randint(12, 12 + every // 2)
    for index in range(first, len(tiles) - 8, every) if every else ():
        # The tiles that are about as far from a point upstream as from one downstream.
        before, after = (metres_to(draft.side, tiles[index + step]) for step in (-6, 6))
        away = metres_to(draft.side, tiles[index])
        yield (abs(before * before - after * after) < 34) & (away <= reach)
