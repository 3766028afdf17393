"""The world's barriers to sound and air, with a cache of the ways round them."""

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.rules.barriers import Barriers, clearances

MAX_CACHED_PATHS, MAX_CLEARANCE_TILES = 8192, 20
_PathLengths = dict[tuple[Place, Place, int], int | None]
"""Metres, by start, end and limit."""


class Walls(Barriers):
    """Barriers that cache each path's length until the ground near it changes."""

    def __init__(self, chart: Chart, content: Content) -> None:
        super().__init__(chart, content, MAX_CLEARANCE_TILES)
        self._air_paths: _PathLengths = {}
        self._sound_paths: _PathLengths = {}

    def update_tile(self, chart: Chart, place: Place) -> None:
        """Switch to a chart that differs at this one place, and drop the cached paths near it."""
        if self._stops[chart.code(place)] > self._stops[self._chart.code(place)]:
            self._clearance = clearances(self._stops[chart.array()], MAX_CLEARANCE_TILES)
        self._chart, self._tiles = chart, chart.tiles
        self._air_paths = _paths_unaffected_by(place, self._air_paths)
        self._sound_paths = _paths_unaffected_by(place, self._sound_paths)

    def clearance(self, place: Place) -> int:
        """Return a lower bound on the number of tiles to the nearest wall."""
        x, y, layer = place
        return self._clearance[(layer * self._height + y) * self._width + x]

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        cached, key = self._sound_paths, (start, end, limit)
        if key not in cached:
            if len(cached) == MAX_CACHED_PATHS:
                cached.clear()
            cached[key] = super().sound_path(start, end, limit)
        return cached[key]

    def _air_detour(self, start: Place, end: Place, limit: int) -> int | None:
        cached, key = self._air_paths, (start, end, limit)
        if key not in cached:
            if len(cached) == MAX_CACHED_PATHS:
                cached.clear()
            cached[key] = super()._air_detour(start, end, limit)
        return cached[key]


def _paths_unaffected_by(place: Place, lengths: _PathLengths) -> _PathLengths:
    """Return the cached paths that a change at this place cannot alter.

    A search goes no farther from its start than its limit and a small margin.
    """
    x, y, _ = place
    return {
        (start, end, limit): metres
        for (start, end, limit), metres in lengths.items()
        if abs(start[0] - x) > limit + 3 or abs(start[1] - y) > limit + 3
    }
