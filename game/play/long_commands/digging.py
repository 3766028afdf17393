"""The player's long command for digging a tunnel."""

from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import Place
from game.content.catalogue import Content
from game.play.long_commands.base import LongCommand, Stop
from game.play.long_commands.danger import ShelteredWatch

USUAL_METRES, WARREN_METRES = 5, 25
"""How much one command digs on the way, where each turn costs head start, and in the new warren."""


def tiles_to_dig(start: Place, direction: str, metres: int) -> list[Place]:
    """Return the tiles of a tunnel. A diagonal goes in steps, since nobody fits past a corner."""
    across, down = OFFSETS[direction]
    steps = [step for step in ((across, 0), (0, down)) if any(step)]
    tiles = [start]
    for index in range(metres):
        (x, y, layer), (dx, dy) = tiles[-1], steps[index % len(steps)]
        tiles.append(Place(x + dx, y + dy, layer))
    return tiles[1:]


class DigOn(LongCommand):
    """Digs on in one direction, and steps into each metre as it is cleared."""

    doing, watch_type = "digging", ShelteredWatch

    def __init__(self, content: Content, start: Place, direction: str, metres: int) -> None:
        super().__init__(content)
        self._tiles, self._dug = tiles_to_dig(start, direction, metres), set[Place]()

    def _choose(self, view: View) -> str | Stop:
        here = view.me.place
        if here in self._tiles:
            del self._tiles[: self._tiles.index(here) + 1]
        if not self._tiles:
            return self._stop("done", "errand_dug", metres=len(self._dug))
        ahead = self._tiles[0]
        if not view.chart.holds(ahead) or self.content.terrains[view.chart.code(ahead)].solid:
            self._dug.add(ahead)
            return f"dig {here.towards(ahead)}"
        if self._dug and ahead not in self._dug:
            return self._stop("done", "errand_broke_through")
        return f"move {here.towards(ahead)}"
