"""An animal's own chart, cropped and priced for finding a way."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.paths import NO_WAY, Paths
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.minds.situation import Situation
from game.rules.movement import admits, snagged

DIGGING, WADING = 8, 3
_prices: dict[tuple[object, ...], tuple[Content, NDArray[np.uint8]]] = {}


def prices(content: Content, creature: Creature, digs: bool = False) -> NDArray[np.uint8]:
    """The cost of a step by `[layer, code]`; 0 where it cannot go."""
    key = (id(content), creature.size, creature.flies, creature.opens_doors, digs)
    if key not in _prices:
        if len(_prices) > 256:
            _prices.clear()
        table = [
            [_price(content, creature, ground, layer, digs) for ground in content.terrains]
            for layer in (SURFACE, BURROW)
        ]
        table[BURROW][UNKNOWN] = 0
        # Holding the content keeps its id from being used again.
        _prices[key] = content, np.array(table, np.uint8)
    return _prices[key][1]


class Country:
    """The part of the chart within a margin of two places."""

    def __init__(self, now: Situation, margin: int, other: Place | None = None) -> None:
        chart, here, other = now.view.chart, now.here, other or now.here
        top, left = max(min(here.y, other.y) - margin, 0), max(min(here.x, other.x) - margin, 0)
        bottom, right = max(here.y, other.y) + margin + 1, max(here.x, other.x) + margin + 1
        self._now, self.corner = now, Place(left, top)
        codes = chart.array()[:, top:bottom, left:right]
        mouths = np.frombuffer(now.content.mouths, np.bool_).take(codes)
        self.mouths: NDArray[np.bool_] = mouths[SURFACE] | mouths[BURROW]
        # To see a mouth from above is to know that there is one below.
        self.codes = np.where(self.mouths & (codes == UNKNOWN), np.maximum(*codes), codes)

    def where(self, test: Callable[[Terrain], object]) -> NDArray[np.bool_]:
        table = self._table(test)
        table[UNKNOWN] = False
        return table.take(self.codes)

    def unknown(self) -> NDArray[np.bool_]:
        unknown: NDArray[np.bool_] = self.codes == UNKNOWN
        return unknown

    def costs(self, creature: Creature, digs: bool = False) -> NDArray[np.uint8]:
        table = prices(self._now.content, creature, digs)
        return np.array([table[layer].take(self.codes[layer]) for layer in (SURFACE, BURROW)])

    def paths(self, costs: NDArray[np.uint8], start: Place) -> Paths:
        return Paths(costs, self.corner, start, self.mouths if self.mouths.any() else None)

    def holds(self, place: Place) -> bool:
        _, height, width = self.codes.shape
        return 0 <= place.x - self.corner.x < width and 0 <= place.y - self.corner.y < height

    def index(self, place: Place) -> tuple[int, int, int]:
        return place.layer, place.y - self.corner.y, place.x - self.corner.x

    def least(self, scores: NDArray[np.floating]) -> Place | None:
        """The place with the lowest score, unless all are infinite."""
        layer, y, x = map(int, np.unravel_index(scores.argmin(), scores.shape))
        found = np.isfinite(scores[layer, y, x])
        return Place(self.corner.x + x, self.corner.y + y, layer) if found else None

    def metres_from(self, place: Place) -> NDArray[np.float64]:
        """In a straight line, by `[y, x]`."""
        _, height, width = self.codes.shape
        down = np.arange(height)[:, None] + self.corner.y - place.y
        across = np.arange(width) + self.corner.x - place.x
        return np.sqrt(down * down + across * across)

    def metres_from_edge(self) -> NDArray[np.int64]:
        """Of the map, by `[y, x]`."""
        (_, height, width), chart = self.codes.shape, self._now.view.chart
        down, across = np.arange(height)[:, None] + self.corner.y, np.arange(width) + self.corner.x
        return np.minimum(
            np.minimum(down, chart.height - 1 - down), np.minimum(across, chart.width - 1 - across)
        )

    def nearest(self, wanted: NDArray[np.bool_]) -> Place | None:
        """In a straight line, leaving out what it shuns."""
        scores = np.where(wanted, self.metres_from(self._now.here), np.inf)
        for place in self._now.navigation.avoided_until:
            if self._now.shuns(place) and self.holds(place):
                scores[self.index(place)] = np.inf
        return self.least(scores)

    def _table(self, test: Callable[[Terrain], object]) -> NDArray[np.bool_]:
        return np.array([bool(test(ground)) for ground in self._now.content.terrains])


def metres_along(paths: Paths) -> NDArray[np.float64]:
    """To each tile, times its costs; infinite where there is no way."""
    lengths = paths.lengths()
    return np.where(lengths == NO_WAY, np.inf, lengths / 100)


def _price(content: Content, creature: Creature, ground: Terrain, layer: int, digs: bool) -> int:
    if not admits(ground, layer, creature):
        wider = content.terrain[ground.dug] if ground.dug and ground.hardness else None
        return (
            DIGGING if digs and wider and not ground.solid and admits(wider, layer, creature) else 0
        )
    if snagged(ground, creature):
        small = creature.size <= content.rules.sight.small
        return 2 if small else min(2 * content.rules.chase.snag_turns, 50)
    return WADING if (ground.water or ground.road) and not creature.flies else 1
