"""The long command `travel`, and a walk to a thing that ends in doing something to it."""

from game.animal.command_memory import CommandMemory
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import Place, beside
from game.content.catalogue import Content
from game.play.long_commands.base import LongCommand, Stop
from game.play.routes import map_ending_tiles, route_near, route_to


class Travel(LongCommand):
    """Walks to a tile, or to its side if it cannot be stood on."""

    doing = "travelling"

    def __init__(
        self, content: Content, gait: str, goal: Place, memory: CommandMemory | None = None
    ) -> None:
        super().__init__(content, gait, memory)
        self._goal = goal

    def _choose(self, view: View) -> str | Stop:
        if view.me.place == self._goal:
            return Stop("done", "") if self._last_view else self._stop("done", "errand_there")
        if not view.chart.holds(self._goal):
            return self._stop("blocked", "errand_off_map")
        dangers, endings = self._dangerous_tiles(view), map_ending_tiles(view, self._goal)
        if not self._is_route_open(view, dangers | endings):
            self.route = route_near(view, self.content, self._goal, dangers)
        if self.route:
            return self._next_step(view)
        if endings and route_to(view, self.content, self._goal, set()):
            return self._stop("blocked", "errand_past_exit")
        near = beside(view.me.place, self._goal)
        return self._stop("blocked", "errand_beside" if near else "errand_no_way")


class GoAndDo(Travel):
    """Walks until a tile is in reach, and then uses a verb on it."""

    stops_at_forks = False

    def __init__(
        self, content: Content, gait: str, goal: Place, verb: str, memory: CommandMemory
    ) -> None:
        super().__init__(content, gait, goal, memory)
        self._verb, self._is_done = verb, False

    def _choose(self, view: View) -> str | Stop:
        if self._is_done:
            return Stop("done", "")
        self._is_done = can_reach(view, self.content, self._goal)
        action = Action(self._verb, view.me.place.towards(self._goal))
        return str(action) if self._is_done else super()._choose(view)
