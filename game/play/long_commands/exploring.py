"""The long command `explore`."""

from math import inf

from game.animal.cost_map import borders_unknown
from game.animal.view import View
from game.animal.wording import describe_percept
from game.basics.grid import Place, distance
from game.play.long_commands.base import Stop
from game.play.long_commands.sign_seeking import SignSeeker
from game.play.long_commands.signs import describe_mark, newly_read_marks
from game.play.routes import map_ending_tiles, route_to_frontier

EXIT_METRES = 8
"""It stops when it comes this near to a way out that it knows."""


def _metres_to_exit(view: View) -> float:
    return min((distance(view.me.place, way.at) for way in view.exits), default=inf)


class Explore(SignSeeker):
    """Reads the marks that it notices, and walks to the nearest unexplored ground on its layer."""

    doing = "exploring"

    def _choose(self, view: View) -> str | Stop:
        if words := self._approach_sign(view):
            return words
        dangers, endings = self._dangerous_tiles(view), map_ending_tiles(view)
        is_open = self._is_route_open(view, dangers | endings)
        if not is_open or not borders_unknown(view.chart, self.route[-1]):
            self.route = self._search(view, dangers | endings)
        if self.route:
            return self._next_step(view)
        if dangers and self._search(view, endings):
            return self._stop("blocked", "errand_explored_to_hunter")
        if endings and self._search(view, set()):
            return self._stop("blocked", "errand_explored_to_exit")
        return self._stop("done", "errand_explored")

    def _discovery(self, before: View, view: View) -> Stop | None:
        if view.goal and before.goal and view.goal.at and not before.goal.at:
            return self._stop("puzzle", "errand_found_goal")
        if {way.to for way in view.exits} - {way.to for way in before.exits}:
            return self._stop("puzzle", "errand_found_exit")
        if _metres_to_exit(view) <= EXIT_METRES < _metres_to_exit(before):
            # It was first seen from far off, or with other news.
            return self._stop("puzzle", "errand_exit_near")
        if marks := newly_read_marks(before, view):
            return Stop("puzzle", describe_mark(marks[0], self.content))
        eats_plants = "plants" in view.me.traits.diet
        known = {(thing.look, thing.fact("words")) for thing in before.remembered}
        for thing in view.remembered:
            is_strange = thing.source == "item" and (
                thing.fact("words") or (not thing.kind and eats_plants)
            )
            if is_strange and (thing.look, thing.fact("words")) not in known:
                name = describe_percept(thing, self.content)
                return self._stop("puzzle", "errand_found", thing=name)
        return None

    def _search(self, view: View, closed: set[Place]) -> list[Place]:
        return route_to_frontier(view, self.content, self._memory.visited, closed)
