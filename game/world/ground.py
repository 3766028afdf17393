"""The true terrain, which digging changes."""

from collections.abc import Mapping

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.catalogue import Content
from game.rules.sightlines import SightLines
from game.world.walls import Walls


class Ground(SightLines):
    """The world's terrain, with its sight lines and walls. `version` rises at each change."""

    def __init__(self, chart: Chart, content: Content) -> None:
        super().__init__(chart, content)
        self._content, self.walls, self.version = content, Walls(chart, content), 0
        self._update_shows_tracks()

    def _update_shows_tracks(self) -> None:
        kinds = enumerate(self._content.terrains)
        self.shows_tracks = any(
            kind.shows_tracks and code in self.chart.tiles for code, kind in kinds
        )
        """Whether any tile shows footprints. On most maps none does, and nobody need look."""

    def name_at(self, place: Place) -> str:
        """Return the name of a tile's terrain."""
        return self._content.terrain_names[self.chart.code(place)]

    def set_terrain(self, place: Place, name: str) -> None:
        """Replace a tile's terrain, and update the sight lines and walls."""
        self.version += 1
        self.update(self.chart.with_code(place, self._content.terrain_code(name)), place)
        self.walls.update_tile(self.chart, place)
        self._update_shows_tracks()

    def set_codes(self, codes: Mapping[Place, int]) -> None:
        """Replace the terrain of many tiles, far more quickly than one at a time."""
        self.version += 1
        chart = self.chart.with_codes(codes)
        for place in codes:
            self.update(chart, place)
        self.walls = Walls(chart, self._content)
        self._update_shows_tracks()
