"""Streams, roads, rides and paths: lines that wind from one edge of a region to another."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from game.basics.grid import Place
from game.content.habitats import Course
from game.countryside.draft import RegionDraft
from game.countryside.masks import Field, Mask, curve, mask_of, metres_from, metres_to, squared

LANES = (0.5, 0.32, 0.68)
"""Shares of the side at which courses run, so that two seldom run on top of each other."""


class CoursePath(NamedTuple):
    course: Course
    tiles: list[Place]
    metres: Field
    """From its edge; below 0 in its middle."""

    @property
    def middle(self) -> Mask:
        return self.metres < 0

    @property
    def breadth(self) -> float:
        return fsum(strip.width for strip in self.course.sides)


def plan_courses(land: RegionDraft) -> list[CoursePath]:
    lines: list[CoursePath] = []
    water = land.nowhere()
    lanes = {across: land.chance.shuffled(LANES) for across in (True, False)}
    for course in land.region.courses.values():
        flows = land.content.terrain[course.terrain].water
        for _ in range(land.chance.count(course.count)):
            across = land.chance.percent(50) if course.runs == "either" else course.runs == "across"
            lane = lanes[across].pop() if lanes[across] else land.chance.spread(0.2, 0.8)
            tiles = _wind(land, course, across, lane)
            if flows:
                # A stream ends where it meets another.
                meets = [index for index, tile in enumerate(tiles) if water[tile.y, tile.x]]
                tiles = tiles[: min(meets, default=len(tiles)) + 1]
            spine = mask_of(land.side, squared(tiles))
            swell = 0.6 + 0.8 * land.chance.hills(land.side, 12) if flows else 1
            lines.append(CoursePath(course, tiles, metres_from(spine) - course.width / 2 * swell))
            if flows:
                water |= lines[-1].middle
    return lines


def lay_courses(land: RegionDraft, lines: list[CoursePath]) -> None:
    for line in lines:
        land.paint_strips(line.metres, line.course.sides, ~land.courses)
        # Only a road is carried over what is there already, as a bridge.
        bridges = land.content.terrain[line.course.terrain].road
        land.paint(line.middle & (~land.courses | bridges), line.course.terrain)
        land.courses |= line.middle
    for line in lines:
        for gap in _crossings(land, line):
            land.clear(gap & ~land.courses & land.where(lambda ground: ground.opaque))
            if line.course.ford:
                land.paint(gap & land.of([line.course.terrain]), line.course.ford)


def start_traffic(land: RegionDraft, lines: list[CoursePath]) -> None:
    for line in lines:
        for kind in line.course.traffic:
            tiles = line.tiles[:: land.chance.pick((1, -1))]
            index = land.chance.between(len(tiles) // 8, len(tiles) // 2)
            place, ahead = tiles[index], tiles[min(index + 4, len(tiles) - 1)]
            if not land.at(place).solid:
                land.put("creature", kind, place, facing=place.towards(ahead) or "e")


def _wind(land: RegionDraft, course: Course, across: bool, lane: float) -> list[Place]:
    chance, last = land.chance, land.side - 1
    slant = chance.spread(-0.14, 0.14)
    bends = max(last // course.bend, 2)
    swing = chance.pick((1, -1))
    spots = []
    for bend in range(bends + 1):
        part = (bend + (chance.spread(-0.3, 0.3) if 0 < bend < bends else 0)) / bends
        swing = -swing if chance.percent(80) else swing
        off = (lane + slant * (2 * part - 1)) * last + swing * course.wander * chance.spread(0.2, 1)
        off = min(max(off, 0.16 * last), 0.84 * last)
        spots.append(land.oriented(*((off, part * last) if across else (part * last, off))))
    return curve(spots[:: chance.pick((1, -1))])


def _crossings(land: RegionDraft, line: CoursePath) -> Iterator[Mask]:
    every, tiles = line.course.crossing_every, line.tiles
    reach = line.course.width + line.breadth + 1
    first = land.chance.between(12, 12 + every // 2)
    for index in range(first, len(tiles) - 8, every) if every else ():
        # The tiles that are about as far from a point upstream as from one downstream.
        before, after = (metres_to(land.side, tiles[index + step]) for step in (-6, 6))
        away = metres_to(land.side, tiles[index])
        yield (abs(before * before - after * after) < 34) & (away <= reach)
