"""The world's barriers to sound and air, with a cache of the ways round them."""

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.rules.barriers import Barriers, clearances

MOST_KEPT, FARTHEST = 8192, 20
_Ways = dict[tuple[Place, Place, int], int | None]
"""Metres, by start, end and limit."""


class Walls(Barriers):
    """It keeps its answers until the ground near them changes."""

    def __init__(self, chart: Chart, content: Content) -> None:
        super().__init__(chart, content, FARTHEST)
        self._air_paths: _Ways = {}
        self._sound_paths: _Ways = {}

    def change(self, chart: Chart, place: Place) -> None:
        """Takes a chart that differs at this one place."""
        if self._stops[chart.code(place)] > self._stops[self._chart.code(place)]:
            self._clearance = clearances(self._stops[chart.array()], FARTHEST)
        self._chart, self._tiles = chart, chart.tiles
        self._air_paths = _far_from(place, self._air_paths)
        self._sound_paths = _far_from(place, self._sound_paths)

    def clearance(self, place: Place) -> int:
        """No wall is fewer tiles away than this."""
        x, y, layer = place
        return self._clearance[(layer * self._height + y) * self._width + x]

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        known, question = self._sound_paths, (start, end, limit)
        if question not in known:
            if len(known) == MOST_KEPT:
                known.clear()
            known[question] = super().sound_path(start, end, limit)
        return known[question]

    def _air_detour(self, start: Place, end: Place, limit: int) -> int | None:
        known, question = self._air_paths, (start, end, limit)
        if question not in known:
            if len(known) == MOST_KEPT:
                known.clear()
            known[question] = super()._air_detour(start, end, limit)
        return known[question]


def _far_from(place: Place, ways: _Ways) -> _Ways:
    """A search goes no more than its limit, and a margin, from its start."""
    x, y, _ = place
    return {
        (start, end, limit): metres
        for (start, end, limit), metres in ways.items()
        if abs(start[0] - x) > limit + 3 or abs(start[1] - y) > limit + 3
    }
