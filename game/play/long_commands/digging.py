"""The window's long command for digging a tunnel."""

from game.animal.view import View
from game.basics.grid import Place
from game.content.catalogue import Content
from game.play.long_commands.base import LongCommand, Stop
from game.play.long_commands.danger import ShelteredWatch

MAX_METRES = 10


class DigOn(LongCommand):
    """Digs straight on, and steps into each metre as it is cleared."""

    doing, watch_type = "digging", ShelteredWatch

    def __init__(self, content: Content, start: Place, direction: str) -> None:
        super().__init__(content)
        self._direction, self._end = direction, start.away(direction, MAX_METRES)

    def _choose(self, view: View) -> str | Stop:
        if view.me.place == self._end:
            return self._stop("done", "errand_dug", metres=MAX_METRES)
        ahead = view.me.place.step(self._direction)
        is_solid = (
            not view.chart.holds(ahead) or self.content.terrains[view.chart.code(ahead)].solid
        )
        return f"{'dig' if is_solid else 'move'} {self._direction}"
