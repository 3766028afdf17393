"""Predicts whether a hunter that the party has located would see the leader's next steps."""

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
from game.rules.knacks import apparent_gait, applies
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint


class Seen(IntEnum):
    """Whether a hunter would see the leader."""

    NO = 0
    MAYBE = 1
    """It depends on something that the party does not know."""
    YES = 2


class _SightBounds(NamedTuple):
    """The most and the least that a hunter may see, given what the party does not know."""

    at: Place
    widest: Viewpoint
    narrowest: Viewpoint | None
    """None if the hunter's facing is unknown, so that it is not sure to see anything."""


class _CrowdedViewpoint(Viewpoint):
    """A viewpoint for which every occupied tile on a line of sight blocks the view."""

    __slots__ = ("blocker",)
    blocker: Creature

    def others_at(self, tiles: tuple[Place, ...]) -> list[Creature]:
        return [self.blocker]


def sight_ranges(content: Content, sky: Sky, watcher: Creature) -> tuple[int, int]:
    """Return the shortest and longest that a creature's sight range may be, in metres.

    This allows for changes of light and weather during one step, above ground.
    """
    rules = content.rules
    minutes = 1 + rules.time.creep_turns * rules.time.turn_seconds // 60
    lights = {sight.light_at(rules, (sky.minute + later) % DAY) for later in (0, minutes)}
    weathers = filter(None, (sky.weather, sky.coming_weather))
    fogs = {content.weather[name].fog for name in weathers} or {False, True}
    ranges = [sight.sight_range(rules, watcher, light, fog) for light in lights for fog in fogs]
    return min(ranges), max(ranges)


class SightPreview:
    """Predicts, for one view, what hunters would see of the leader.

    Each hunter is assumed to be typical of its kind, and to keep still.
    """

    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content = view, content

    def along(
        self, percept: Percept, hunter: Creature, route: Sequence[Place], gait: str
    ) -> Iterator[Seen]:
        """Yield whether the hunter would see each step of a route.

        Cover is no help against a hunter that is already watching.
        """
        bounds, me = self._sight_bounds(percept, hunter), self._view.me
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

    def _sees(self, bounds: _SightBounds, place: Place, gait: str | None, watched: Seen) -> Seen:
        """Return whether the hunter would see the leader on a tile.

        `watched` is whether it saw the step before, and `gait` is None for keeping still.
        """
        view, rules, metres = self._view, self._content.rules, distance(bounds.at, place)
        code, traits = view.chart.code(place), view.me.traits
        ground = None if traits.flies else self._content.terrains[code]

        def sees(eyes: Viewpoint, watching: bool) -> bool:
            apparent = apparent_gait(self._content, traits, gait, ground) if ground else gait
            limit = sight.noticing_range(rules, traits.size, ground, apparent, watching)
            if ground and applies(self._content.abilities_of(traits).unseen, gait, ground):
                limit = rules.metres(rules.sight.in_cover)
            return (limit is None or metres <= limit) and eyes.reaches(place, metres, view.me)

        if not sees(bounds.widest, watched != Seen.NO):
            return Seen.NO
        sure = code != UNKNOWN and bounds.narrowest and sees(bounds.narrowest, watched == Seen.YES)
        return Seen.YES if sure else Seen.MAYBE

    def _may_slip(self, bounds: _SightBounds, place: Place, gait: str, watched: Seen) -> bool:
        """Return whether a `slip` check might hide this step: a run close to cover."""
        if gait != "run" or watched == Seen.YES or not bounds.narrowest:
            return False
        view, terrains = self._view, self._content.terrains
        return any(
            terrains[view.chart.code(tile)].concealment is not None
            or not bounds.narrowest.reaches(tile, distance(bounds.at, tile), view.me)
            for tile in place.around(self._content.rules.sight.slip_tiles)
            if view.chart.holds(tile)
        )

    def _sight_bounds(self, percept: Percept, hunter: Creature) -> _SightBounds | None:
        """Return the bounds of a hunter's sight, or None if it is asleep, below or not located."""
        at, facing, rules = percept.at, percept.facing, self._content.rules
        if not at or at.layer == BURROW or percept.doing == "sleeping":
            return None
        least, most = sight_ranges(self._content, self._view.sky, hunter)
        worst = Viewpoint(rules, self._open_lines, hunter, at, facing, most)
        if not facing:
            return _SightBounds(at, worst, None)
        best = _CrowdedViewpoint(rules, self._closed_lines, hunter, at, facing, least)
        best.blocker = self._view.me.traits
        return _SightBounds(at, worst, best)

    @cached_property
    def _open_lines(self) -> SightLines:
        """Lines of sight that pass over unknown ground."""
        return SightLines(self._view.chart, self._content)

    @cached_property
    def _closed_lines(self) -> SightLines:
        """Lines of sight that unknown ground blocks, as do animals that could hide the leader."""
        view, creatures = self._view, self._content.creature
        lines = SightLines(view.chart, self._content, unknown_blocks=True)
        for percept in view.percepts:
            if percept.at and percept.source == "body" and percept.name != view.me.name:
                other = creatures.get(percept.kind or "")
                if not other or sight.can_block_view(other, view.me.traits):
                    lines.occupy(percept.at, True)
        return lines
