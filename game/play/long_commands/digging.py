"""The player's long command for digging a tunnel."""

from itertools import cycle, islice

from game.animal.leaving import is_building
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.kinds import Terrain
from game.play.long_commands.base import LongCommand, Stop
from game.play.long_commands.danger import DiggingWatch
from game.rules.movement import can_enter

USUAL_METRES, WARREN_METRES = 5, 25
"""How much one command digs on the way, where each turn costs head start, and in the new warren."""


def dig_on(view: View, content: Content, direction: str) -> LongCommand | None:
    """Return the command, if the leader is below with solid earth a step or two that way."""
    here, (across, down) = view.me.place, OFFSETS[direction]
    if here.layer != BURROW:
        return None

    def ground_at(tile: Place) -> Terrain:
        return content.terrains[view.chart.code(tile)]

    def is_open(tile: Place) -> bool:
        return view.chart.holds(tile) and can_enter(ground_at(tile), BURROW, view.me.traits)

    # A diagonal goes in steps, since nobody fits past a corner. It starts by any that is open.
    steps = [step for step in ((across, 0), (0, down)) if any(step)]
    steps.sort(key=lambda step: not is_open(Place(here.x + step[0], here.y + step[1], BURROW)))
    tiles = [here]
    for dx, dy in islice(cycle(steps), WARREN_METRES if is_building(view) else USUAL_METRES):
        tiles.append(Place(tiles[-1].x + dx, tiles[-1].y + dy, BURROW))
    face = tiles[2] if is_open(tiles[1]) else tiles[1]
    # The far side of a metre that has just been dug has not been felt yet.
    is_earth = view.chart.holds(face) and (
        ground_at(face).solid or view.chart.code(face) == UNKNOWN
    )
    return DigOn(content, tiles[1:]) if is_earth and not content.is_block(ground_at(face)) else None


class DigOn(LongCommand):
    """Digs along a line of tiles, and steps into each metre as it is cleared."""

    doing, watch_type = "digging", DiggingWatch

    def __init__(self, content: Content, tiles: list[Place]) -> None:
        super().__init__(content)
        self._tiles, self._dug = tiles, set[Place]()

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
        if self._last_view and ahead not in self._dug:
            return self._stop(
                "done", "errand_broke_through" if self._dug else "refused_wide_enough"
            )
        return f"move {here.towards(ahead)}"
