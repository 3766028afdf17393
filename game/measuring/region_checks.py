"""Lists what is wrong with a generated region, from its tables alone."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.paths import NO_WAY, Paths
from game.content.catalogue import Content
from game.content.maps import Level, level_from_tables
from game.content.source import InputError
from game.countryside.draft import lets_through
from game.countryside.masks import grown, mask_of
from game.countryside.request import RegionRequest

PARTY = 6
SLACK = 8
"""Metres by which water or thorns may stretch the gap between two marks."""


def region_problems(content: Content, request: RegionRequest, data: dict[str, Any]) -> list[str]:
    try:
        # Loading finds unpaired mouths, and anything that is placed in a wall.
        level = level_from_tables(data, content, request.region)
    except InputError as error:
        return str(error).splitlines()
    if not level.file.start:
        return ["there is no start"]
    survey = _RegionChecker(content, request, level, Place(*level.file.start))
    return [*survey.arrival(), *survey.ways_out(), *survey.signs(), *survey.trails()]


class _RegionChecker:
    def __init__(
        self, content: Content, request: RegionRequest, level: Level, start: Place
    ) -> None:
        self.content, self.request, self.level, self.start = content, request, level, start
        self.region, self.tiles = content.region[request.region], level.chart.array()
        size, terrains = content.creature[request.kind].size, content.terrains
        self.open = np.array([lets_through(kind, size) for kind in terrains])[self.tiles]
        shafts = np.array([kind.mouth for kind in terrains])[self.tiles]
        both, above = (
            Paths(layers.astype(np.uint8), Place(0, 0), start, joins).lengths() < NO_WAY
            for layers, joins in ((self.open, shafts), (self.open[:1], None))
        )
        self.reached = np.stack([above[SURFACE], both[BURROW]])
        """The surface counts only if it is reached without going below, as a hare must."""

    def reaches(self, place: Place) -> bool:
        return bool(self.reached[place.layer, place.y, place.x])

    def arrival(self) -> Iterator[str]:
        if sum(self.reaches(place) for place in self.start.around()) < PARTY:
            yield "there is no room for a party at the start"
        if self.content.terrains[self.level.chart.code(self.start)].concealment is None:
            yield "the start is not in cover"
        for placed in self.level.creatures:
            haunts = placed.where.at, placed.where.home or placed.where.at
            metres = min(distance(Place(*haunt), self.start) for haunt in haunts)
            hunts = placed.kind.preys_on(self.content.creature[self.request.kind])
            if hunts and metres < self.region.safe_metres:
                yield f"a {placed.where.kind} is {metres} m from the start"
        wet = np.array([kind.water for kind in self.content.terrains])[self.tiles[SURFACE]]
        if not (grown(wet) & self.reached[SURFACE]).any():
            yield "there is no water to drink"

    def ways_out(self) -> Iterator[str]:
        exits = self.level.file.exit
        if {way.to for way in exits} != set(self.request.ways):
            yield "the exits are not those that the journey asked for"
        for way in exits:
            if not self.reaches(Place(*way.at)):
                yield f"the exit to {way.to} at {way.at} cannot be reached"
        gaps = self.open[SURFACE] & ~mask_of(self.region.size, [Place(*way.at) for way in exits])
        if gaps.sum() > gaps[1:-1, 1:-1].sum():
            yield "the border has a gap that is no exit"

    def signs(self) -> Iterator[str]:
        if not self.request.scout:
            return
        hers = [mark.where for mark in self.level.marks if mark.where.by == self.request.scout]
        for mark in hers:
            if not self.reaches(mark.place):
                yield f"the scout's mark at {mark.at} cannot be reached"
        posts = [mark for mark in hers if mark.message == "this way" and mark.layer == "surface"]
        if not posts or distance(posts[0].place, self.start) > 1:
            yield "the scout left no mark at the start"
        if not (end := self._end()) or not self.reaches(end):
            yield "the scout's way leads nowhere"
            return
        for mark, onward in zip(posts, [*(post.place for post in posts[1:]), end], strict=False):
            if mark.direction != mark.place.towards(onward):
                yield f"the mark at {mark.at} does not point at the next"
            if distance(mark.place, onward) > self.region.signs.spacing[1] + SLACK:
                yield f"the mark at {mark.at} is too far from the next"
        ages = [post.minutes_old for post in posts]
        if ages != sorted(ages, reverse=True) or max(ages, default=0) > self.request.lead_minutes:
            yield "the scout's marks do not grow fresher"

    def trails(self) -> Iterator[str]:
        hers = [trail.places for trail in self.level.trails if trail.where.by == self.request.scout]
        slept = any(place.layer == BURROW for places in hers for place in places)
        if self.request.scout and self.region.signs.sleeps[0] and not slept:
            yield "the scout slept in no burrow"
        for places in hers if self.request.scout else ():
            for (x, y, layer), place in pairwise(places):
                flanked = self.open[layer, y, place.x] or self.open[layer, place.y, x]
                if not self.reaches(place) or not flanked:
                    yield f"the scout's trail cannot be followed at {place[:2]}"

    def _end(self) -> Place | None:
        """The middle of the exit that she took, or the scout herself."""
        if self.request.ways:
            ends = [way.at for way in self.level.file.exit if way.to == self.request.ways[0]]
        else:
            ends = [
                one.where.at for one in self.level.creatures if one.where.name == self.request.scout
            ]
        return Place(*ends[0]) if ends else None
