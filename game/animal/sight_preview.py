"""Whether a hunter that the party has placed would see the leader's next steps."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from game.animal.percepts import Percept
from game.animal.view import Sky, View
from game.basics.chart import UNKNOWN
from game.basics.clock import DAY
from game.basics.grid import BURROW, Place, beside, distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules import sight
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint


class Seen(IntEnum):
    NO = 0
    MAYBE = 1
    """It depends on something that the party does not know."""
    YES = 2


class _Bounds(NamedTuple):
    """A hunter's eyes, with every doubt settled against the leader, and then for it."""

    at: Place
    most: Viewpoint
    least: Viewpoint | None


class _CrowdedViewpoint(Viewpoint):
    """Takes every animal on the line to be in the way."""

    __slots__ = ("blocker",)
    blocker: Creature

    def others_at(self, tiles: tuple[Place, ...]) -> list[Creature]:
        return [self.blocker]


def sight_ranges(content: Content, sky: Sky, watcher: Creature) -> tuple[int, int]:
    """Return the least and most metres that it may see above ground, now and after one step."""
    rules = content.rules
    minutes = 1 + rules.time.creep_turns * rules.time.turn_seconds // 60
    lights = {sight.light_at(rules, (sky.minute + later) % DAY) for later in (0, minutes)}
    weathers = filter(None, (sky.weather, sky.coming_weather))
    fogs = {content.weather[name].fog for name in weathers} or {False, True}
    ranges = [sight.sight_range(rules, watcher, light, fog) for light in lights for fog in fogs]
    return min(ranges), max(ranges)


class SightPreview:
    """Each hunter is taken to be a usual one of its kind, and to keep still."""

    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content = view, content

    def along(
        self, percept: Percept, hunter: Creature, route: Sequence[Place], gait: str
    ) -> Iterator[Seen]:
        """Yield whether it would see each step. Cover is no help against one already watching."""
        bounds, me = self._bounds(percept, hunter), self._view.me
        if not bounds or not route:
            yield from (Seen.NO for _ in route)
            return
        if self._view.mid_turn or me.doing == "running" or not beside(me.place, route[0]):
            seen = Seen.MAYBE
        else:
            seen = self._sees(bounds, me.place, None, Seen.MAYBE)
            seen = min(seen, Seen.MAYBE) if me.doing == "hidden" else seen
        for place in route:
            before, seen = seen, self._sees(bounds, place, gait, seen)
            # A runner that it is not watching yet may `slip` across a gap.
            yield min(seen, Seen.MAYBE) if self._may_slip(bounds, place, gait, before) else seen

    def _sees(self, bounds: _Bounds, place: Place, gait: str | None, watched: Seen) -> Seen:
        view, rules, metres = self._view, self._content.rules, distance(bounds.at, place)
        code, traits = view.chart.code(place), view.me.traits
        ground = None if traits.flies else self._content.terrains[code]

        def sees(eyes: Viewpoint, watching: bool) -> bool:
            limit = sight.noticing_range(rules, traits.size, ground, gait, watching)
            return (limit is None or metres <= limit) and eyes.reaches(place, metres, view.me)

        if not sees(bounds.most, watched != Seen.NO):
            return Seen.NO
        sure = code != UNKNOWN and bounds.least and sees(bounds.least, watched == Seen.YES)
        return Seen.YES if sure else Seen.MAYBE

    def _may_slip(self, bounds: _Bounds, place: Place, gait: str, watched: Seen) -> bool:
        if gait != "run" or watched == Seen.YES or not bounds.least:
            return False
        view, terrains = self._view, self._content.terrains
        return any(
            terrains[view.chart.code(tile)].concealment is not None
            or not bounds.least.reaches(tile, distance(bounds.at, tile), view.me)
            for tile in place.around(self._content.rules.sight.slip_tiles)
            if view.chart.holds(tile)
        )

    def _bounds(self, percept: Percept, hunter: Creature) -> _Bounds | None:
        """Return None for one that sees nothing: it is asleep, or below ground."""
        at, facing, rules = percept.at, percept.facing, self._content.rules
        if not at or at.layer == BURROW or percept.doing == "sleeping":
            return None
        least, most = sight_ranges(self._content, self._view.sky, hunter)
        worst = Viewpoint(rules, self._open_lines, hunter, at, facing, most)
        if not facing:
            return _Bounds(at, worst, None)
        best = _CrowdedViewpoint(rules, self._closed_lines, hunter, at, facing, least)
        best.blocker = self._view.me.traits
        return _Bounds(at, worst, best)

    @cached_property
    def _open_lines(self) -> SightLines:
        return SightLines(self._view.chart, self._content)

    @cached_property
    def _closed_lines(self) -> SightLines:
        """Unknown ground blocks these, as do the known animals that could hide the leader."""
        view, creatures = self._view, self._content.creature
        lines = SightLines(view.chart, self._content, unknown_blocks=True)
        for percept in view.percepts:
            if percept.at and percept.source == "body" and percept.name != view.me.name:
                other = creatures.get(percept.kind or "")
                if not other or sight.can_block_view(other, view.me.traits):
                    lines.occupy(percept.at, True)
        return lines
