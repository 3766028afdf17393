"""Lists what is wrong with a generated region, from its tables alone."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.paths import UNREACHABLE, Paths
from game.content.catalogue import Content
from game.content.maps import Level, level_from_tables
from game.content.placements import MarkPlacement
from game.content.source import InputError
from game.countryside.draft import is_passable
from game.countryside.masks import dilate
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
        *checker.crossing_problems(),
    ]


class _RegionChecker:
    def __init__(
        self, content: Content, request: RegionRequest, level: Level, start: Place
    ) -> None:
        self.content, self.request, self.level, self.start = content, request, level, start
        self.region, self.tiles = content.region[request.region], level.chart.array()
        size, terrains = content.creature[request.kind].size, content.terrains
        self.open = np.array([is_passable(kind, size) for kind in terrains])[self.tiles]
        self.shafts = shafts = np.array([kind.mouth for kind in terrains])[self.tiles]
        areas = {area.name: area.corners for area in level.file.area}
        self.crossings = {
            effect.crossing: areas[trigger.when.in_area]
            for trigger in level.file.trigger
            for effect in trigger.do
            if effect.crossing and trigger.when and trigger.when.in_area
        }
        """The corners of each crossing, by its name."""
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
            resident = self._crossing_at(placed.where.place) is not None
            if hunts and metres < self.region.safe_metres and not resident:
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
        gaps = self.open[SURFACE].copy()
        for x, y in (exit_.at for exit_ in exits):
            gaps[y, x] = False
        if gaps.sum() > gaps[1:-1, 1:-1].sum():
            yield "the border has a gap that is no exit"

    def mark_problems(self) -> Iterator[str]:
        """Check that the scout's marks form a chain from the start to the end of her route."""
        if not self.request.scout:
            return
        scout_marks = [
            mark.where
            for mark in self.level.marks
            if mark.where.by == self.request.scout and not self._is_hint(mark.where.place)
        ]
        for mark in scout_marks:
            if not self.is_reachable(mark.place):
                yield f"the scout's mark at {mark.at} cannot be reached"
        waymarks = [
            mark
            for mark in scout_marks
            if mark.message == "this way" and mark.layer == "surface" and not self._is_at_gap(mark)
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
            too_far = (
                distance(mark.place, onward) > self.region.signs.spacing[1] + MARK_SLACK_METRES
            )
            if too_far and not self._crossing_at(mark.place):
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

    def crossing_problems(self) -> Iterator[str]:
        """Check that there is no way round any crossing, above ground or below."""
        end = self._route_end()
        for name, (first, last) in self.crossings.items() if end else ():
            tiles = self.open.astype(np.uint8)
            tiles[:, first.y : last.y + 1, first.x : last.x + 1] = 0
            if end and Paths(tiles, Place(0, 0), self.start, self.shafts).to(end):
                yield f"there is a way round the crossing {name}"

    def _crossing_at(self, place: Place) -> tuple[Place, Place] | None:
        """Return the corners of the crossing that has this tile."""
        return next(
            (
                (first, last)
                for first, last in self.crossings.values()
                if first.x <= place.x <= last.x and first.y <= place.y <= last.y
            ),
            None,
        )

    def _is_hint(self, place: Place) -> bool:
        """Return whether a mark is a crossing's own. Those that lead through have a scrape."""
        return bool(self._crossing_at(place)) and not any(
            odour.where.place == place and odour.where.kind == self.region.signs.odour
            for odour in self.level.odours
        )

    def _is_at_gap(self, mark: MarkPlacement) -> bool:
        """Return whether a mark points into a fence's gap. It tells of that gap, not of the way."""
        ahead, chart = mark.place.step(mark.direction or "n"), self.level.chart
        return chart.holds(ahead) and self.content.terrains[chart.code(ahead)].snare_run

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
