"""The long command `follow` in a chain of crossings, where there is no time to turn back."""

from collections import Counter

from game.animal.corridor import metres_ahead, onward
from game.animal.leaving import needed_objectives
from game.animal.meals import safe_meals
from game.animal.percepts import Percept
from game.animal.snare_runs import run_warned_of, unchecked_runs_beside
from game.animal.view import View
from game.basics.clock import Clock
from game.basics.directions import OFFSETS, alignment
from game.basics.grid import BURROW, Place, distance
from game.content.field_types import display_name
from game.play.long_commands.base import Stop
from game.play.long_commands.following import Follow
from game.play.long_commands.mark_search import USUAL_METRES
from game.play.long_commands.onward import route_along_tunnel, route_onward
from game.play.routes import map_ending_tiles, route_near
from game.play.threats import nearby_hunters

ASIDE_METRES = 5
"""It goes this much out of its way for a sign."""
MIN_HUNGER_FOR_PLANTS, MIN_COST_FOR_PLANTS = 55, 10
PATCH_PLANTS, PATCH_METRES = 3, 7
GOAL_METRES = 6
"""It goes no farther on, once the place of a needed objective is this near ahead, or behind."""


class FollowChain(Follow):
    """Reads the signs that lie on its way, and otherwise makes for the far end."""

    def _look_for_signs(self, view: View) -> str | Stop:
        return self._approach_sign(view) or self._go_on(view) or super()._look_for_signs(view)

    def _is_wanted(self, view: View, place: Place) -> bool:
        ahead = metres_ahead(view, place)
        return ahead >= 0 and distance(view.me.place, place) <= ahead + ASIDE_METRES

    def _is_worth_a_stop(self, view: View, mark: Percept) -> bool:
        """Return whether a mark warns of what is ahead, or offers food to a hungry leader."""
        message, way = mark.fact("message"), str(mark.fact("direction"))
        if message == "food":
            return view.me.condition.hunger >= self.content.rules.minds.hungry
        is_behind = way in OFFSETS and alignment(onward(view), *OFFSETS[way]) < -0.5
        return message == "danger" and not (is_behind or run_warned_of(view, self.content, mark))

    def _discovery(self, before: View, view: View) -> Stop | None:
        runs, time = unchecked_runs_beside(view, self.content), self.content.rules.time
        if before.me.place != view.me.place and set(runs).intersection(self.route[:2]):
            turns = Clock(0, time.turn_seconds).turns(time.search_minutes)
            return self._stop("puzzle", "errand_unchecked_run", turns=str(turns))
        return super()._discovery(before, view)

    def _strange_plant(self, view: View) -> Stop | None:
        """Return a stop for food, only if hunger is costing something and no hunter is near."""
        is_costly = view.pursuit and view.pursuit.hunger_cost >= MIN_COST_FOR_PLANTS
        is_hungry = is_costly or view.me.condition.hunger >= MIN_HUNGER_FOR_PLANTS
        if not is_hungry or nearby_hunters(view):
            return None
        return self._good_patch(view) or super()._strange_plant(view)

    def _good_patch(self, view: View) -> Stop | None:
        """Return a stop for several plants that are known to be good, once for each kind."""
        meals = safe_meals(view, self.content, PATCH_METRES)
        kinds = Counter(each.kind for each in view.remembered if each.kind and each.at in meals)
        for kind, count in kinds.items():
            if count >= PATCH_PLANTS and kind not in self._memory.offered_plants:
                self._memory.offered_plants[kind] = view.turn
                return self._stop("puzzle", "errand_good_patch", thing=display_name(kind))
        return None

    def _ways_out(self, view: View) -> list[Place]:
        """Return none while the way is shut, and any known exit once the last mark is far back."""
        if needed_objectives(view):
            return []
        mark = self._mark
        is_fresh = mark and metres_ahead(view, mark.at or mark.origin) > -USUAL_METRES
        return super()._ways_out(view) or ([] if is_fresh else [way.at for way in view.exits])

    def _go_on(self, view: View) -> str | Stop | None:
        """Return a step onward, or back to a goal that is still to do."""
        closed, visited = self._dangerous_tiles(view) | map_ending_tiles(view), self._memory.visited
        if not (self.route and self._is_route_open(view, closed)):
            self.route = []
            places = (each.at for each in needed_objectives(view) if each.at)
            if place := next((at for at in places if metres_ahead(view, at) <= GOAL_METRES), None):
                if self._last_view or distance(view.me.place, place) <= 1:
                    return self._stop("puzzle", "errand_goal_near")
                self.route = route_near(view, self.content, place, closed)
            elif view.me.place.layer == BURROW:
                self.route = route_along_tunnel(view, self.content, visited, closed)
            self.route = self.route or route_onward(view, self.content, visited, closed)
        return self._next_step(view) if self.route else None
