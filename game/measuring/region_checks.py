"""Lists what is wrong with a generated region, from its tables alone."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.paths import UNREACHABLE, Paths
from game.content.catalogue import Content
from game.content.maps import Level, level_from_tables
from game.content.source import InputError
from game.countryside.draft import is_passable
from game.countryside.masks import dilate, mask_of
from game.countryside.request import RegionRequest

PARTY_SIZE = 6
MARK_SLACK_METRES = 8
"""Metres by which water or thorns may stretch the gap between two marks."""


def region_problems(content: Content, request: RegionRequest, data: dict[str, Any]) -> list[str]:
    """Return a message for each way in which the region's tables are invalid or unplayable."""
    try:
        # Loading finds unpaired mouths, and anything that is placed in a wall.
        level = level_from_tables(data, content, request.region)
    except InputError as error:
        return str(error).splitlines()
    if not level.file.start:
        return ["there is no start"]
    checker = _RegionChecker(content, request, level, Place(*level.file.start))
    return [
        *checker.start_problems(),
        *checker.exit_problems(),
        *checker.mark_problems(),
        *checker.trail_problems(),
    ]


class _RegionChecker:
    def __init__(
        self, content: Content, request: RegionRequest, level: Level, start: Place
    ) -> None:
        self.content, self.request, self.level, self.start = content, request, level, start
        self.region, self.tiles = content.region[request.region], level.chart.array()
        size, terrains = content.creature[request.kind].size, content.terrains
        self.open = np.array([is_passable(kind, size) for kind in terrains])[self.tiles]
        shafts = np.array([kind.mouth for kind in terrains])[self.tiles]
        both, above = (
            Paths(layers.astype(np.uint8), Place(0, 0), start, joins).lengths() < UNREACHABLE
            for layers, joins in ((self.open, shafts), (self.open[:1], None))
        )
        self.reached = np.stack([above[SURFACE], both[BURROW]])
        """The tiles that the start leads to. Surface tiles must need no tunnel, for a hare's
        sake."""

    def is_reachable(self, place: Place) -> bool:
        return bool(self.reached[place.layer, place.y, place.x])

    def start_problems(self) -> Iterator[str]:
        """Check that the start has room and cover, is far from hunters, and leads to water."""
        if sum(self.is_reachable(place) for place in self.start.around()) < PARTY_SIZE:
            yield "there is no room for a party at the start"
        if self.content.terrains[self.level.chart.code(self.start)].concealment is None:
            yield "the start is not in cover"
        for placed in self.level.creatures:
            points = placed.where.at, placed.where.home or placed.where.at
            metres = min(distance(Place(*point), self.start) for point in points)
            hunts = placed.kind.preys_on(self.content.creature[self.request.kind])
            if hunts and metres < self.region.safe_metres:
                yield f"a {placed.where.kind} is {metres} m from the start"
        wet = np.array([kind.water for kind in self.content.terrains])[self.tiles[SURFACE]]
        if not (dilate(wet) & self.reached[SURFACE]).any():
            yield "there is no water to drink"

    def exit_problems(self) -> Iterator[str]:
        """Check that the exits are those requested, can be reached, and are the only gaps."""
        exits = self.level.file.exit
        if {exit_.to for exit_ in exits} != set(self.request.ways):
            yield "the exits are not those that the journey asked for"
        for exit_ in exits:
            if not self.is_reachable(Place(*exit_.at)):
                yield f"the exit to {exit_.to} at {exit_.at} cannot be reached"
        gaps = self.open[SURFACE] & ~mask_of(
            self.region.size, [Place(*exit_.at) for exit_ in exits]
        )
        if gaps.sum() > gaps[1:-1, 1:-1].sum():
            yield "the border has a gap that is no exit"

    def mark_problems(self) -> Iterator[str]:
        """Check that the scout's marks form a chain from the start to the end of her route."""
        if not self.request.scout:
            return
        scout_marks = [
            mark.where for mark in self.level.marks if mark.where.by == self.request.scout
        ]
        for mark in scout_marks:
            if not self.is_reachable(mark.place):
                yield f"the scout's mark at {mark.at} cannot be reached"
        waymarks = [
            mark for mark in scout_marks if mark.message == "this way" and mark.layer == "surface"
        ]
        if not waymarks or distance(waymarks[0].place, self.start) > 1:
            yield "the scout left no mark at the start"
        if not (end := self._route_end()) or not self.is_reachable(end):
            yield "the scout's way leads nowhere"
            return
        for mark, onward in zip(
            waymarks, [*(waymark.place for waymark in waymarks[1:]), end], strict=False
        ):
            if mark.direction != mark.place.towards(onward):
                yield f"the mark at {mark.at} does not point at the next"
            if distance(mark.place, onward) > self.region.signs.spacing[1] + MARK_SLACK_METRES:
                yield f"the mark at {mark.at} is too far from the next"
        ages = [waymark.minutes_old for waymark in waymarks]
        if ages != sorted(ages, reverse=True) or max(ages, default=0) > self.request.lead_minutes:
            yield "the scout's marks do not grow fresher"

    def trail_problems(self) -> Iterator[str]:
        """Check that the scout's trails enter a burrow, and can be walked."""
        scout_trails = [
            trail.places for trail in self.level.trails if trail.where.by == self.request.scout
        ]
        slept = any(place.layer == BURROW for places in scout_trails for place in places)
        if self.request.scout and self.region.signs.sleeps[0] and not slept:
            yield "the scout slept in no burrow"
        for places in scout_trails if self.request.scout else ():
            for (x, y, layer), place in pairwise(places):
                flanked = self.open[layer, y, place.x] or self.open[layer, place.y, x]
                if not self.is_reachable(place) or not flanked:
                    yield f"the scout's trail cannot be followed at {place[:2]}"

    def _route_end(self) -> Place | None:
        """Return the middle of the exit that the scout took, or else where she waits."""
        if self.request.ways:
            ends = [way.at for way in self.level.file.exit if way.to == self.request.ways[0]]
        else:
            ends = [
                placed.where.at
                for placed in self.level.creatures
                if placed.where.name == self.request.scout
            ]
        return Place(*ends[0]) if ends else None
