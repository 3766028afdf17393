"""The long command `follow` in a chain of crossings, where there is no time to turn back."""

from collections import Counter
from collections.abc import Set

from game.animal.contact_wording import describe_contact
from game.animal.corridor import metres_ahead, metres_to_far_edge, onward
from game.animal.leaving import needed_objectives
from game.animal.meals import safe_meals
from game.animal.nests import nest_tiles
from game.animal.percepts import Percept
from game.animal.snare_runs import WARNING_METRES, unchecked_runs_beside
from game.animal.view import View
from game.basics.clock import Clock
from game.basics.directions import OFFSETS, alignment
from game.basics.grid import BURROW, Place, distance
from game.content.field_types import display_name
from game.play.long_commands.base import Stop
from game.play.long_commands.berths import berths
from game.play.long_commands.following import Follow
from game.play.long_commands.mark_search import USUAL_METRES
from game.play.long_commands.onward import route_along_tunnel, route_onward
from game.play.narration.contacts import is_trailing
from game.play.routes import map_ending_tiles, route_near
from game.play.threats import hunters_among_contacts, metres_to, nearby_hunters

ASIDE_METRES = 5
"""It goes this much out of its way for a sign."""
MIN_HUNGER_FOR_PLANTS, MIN_COST_FOR_PLANTS = 55, 10
PATCH_PLANTS, PATCH_METRES = 3, 7
WARNED_METRES, WARNING_TURNS = 30, 30
"""A warning is no news with a hunter known this near, or this soon after another."""
END_METRES = 6
GOAL_METRES = 6
"""It goes no farther on, once the place of a needed objective is this near ahead, or behind."""
RESERVE_STAMINA = 6
"""In a chase it stops as stamina falls to this, which is enough for a leap and a jink."""


def _is_chased(view: View) -> bool:
    return any(each.target and not is_trailing(each) for each in nearby_hunters(view))


class FollowChain(Follow):
    """Reads the signs that lie on its way, and otherwise makes for the far end."""

    _onward_targets: Set[Place] = frozenset()
    """The ends of its routes for which any other place that is well on would do."""

    def _choose(self, view: View) -> str | Stop:
        """Run where it would walk or creep, while a hunter is making for one of the party."""
        chosen = super()._choose(view)
        if isinstance(chosen, Stop) or not view.me.condition.stamina:
            return chosen
        verb, _, direction = chosen.partition(" ")
        return f"run {direction}" if _is_chased(view) and verb in ("move", "creep") else chosen

    def _objection(self, view: View, words: str, turns_taken: int) -> Stop | None:
        """Stop before coming up near a hunter, unless the command was given at the hole."""
        if self._last_view and words == "enter" and view.me.place.layer == BURROW:
            for hunter in hunters_among_contacts(view):
                if metres_to(view, hunter) <= WARNED_METRES:
                    return self._stop("puzzle", "errand_way_up", hunter=describe_contact(hunter))
        return super()._objection(view, words, turns_taken)

    def _look_for_signs(self, view: View) -> str | Stop:
        return self._approach_sign(view) or self._go_on(view) or super()._look_for_signs(view)

    def _is_wanted(self, view: View, place: Place) -> bool:
        ahead = metres_ahead(view, place)
        is_on_way = ahead >= 0 and distance(view.me.place, place) <= ahead + ASIDE_METRES
        return is_on_way and place not in berths(view, self.content)

    def _wider_route(self, view: View, closed: set[Place]) -> list[Place]:
        if self.route[-1] not in self._onward_targets:
            return super()._wider_route(view, closed)
        return self._route_onward(view, closed | map_ending_tiles(view))

    def _route_onward(self, view: View, closed: set[Place]) -> list[Place]:
        route = route_onward(view, self.content, self._memory.visited, closed)
        self._onward_targets = {*self._onward_targets, *route[-1:]}
        return route

    def _is_worth_a_stop(self, view: View, mark: Percept) -> bool:
        """Return whether a mark offers food that is needed, or warns of something new ahead."""
        message, way = mark.fact("message"), str(mark.fact("direction"))
        if message == "food":
            return self._needs_food(view) and self._is_food_news(view)
        is_behind = way in OFFSETS and alignment(onward(view), *OFFSETS[way]) < -0.5
        # It keeps out of a gap that is warned of, and wide of a hunter that is known.
        is_explained = any(
            distance(trap, mark.at or mark.origin) <= WARNING_METRES for trap in self._traps(view)
        ) or any(metres_to(view, each) <= WARNED_METRES for each in hunters_among_contacts(view))
        if message != "danger" or is_behind or is_explained:
            return False
        return self._memory.is_news("warning", view.turn, WARNING_TURNS)

    def _before_leaving(self, view: View) -> Stop | None:
        """Stop only if a meal that is to be had here would save some head start."""
        cost = view.pursuit.hunger_cost if view.pursuit else 0
        has_meal = view.me.condition.hunger >= MIN_HUNGER_FOR_PLANTS or safe_meals(
            view, self.content, PATCH_METRES
        )
        is_worth_it = cost >= MIN_COST_FOR_PLANTS and has_meal
        return self._stop("puzzle", "errand_exit_foraging", turns=cost) if is_worth_it else None

    def _needs_food(self, view: View) -> bool:
        """Return whether hunger is costing something, and no hunter is near."""
        is_costly = view.pursuit and view.pursuit.hunger_cost >= MIN_COST_FOR_PLANTS
        is_hungry = is_costly or view.me.condition.hunger >= MIN_HUNGER_FOR_PLANTS
        return bool(is_hungry) and not nearby_hunters(view)

    def _discovery(self, before: View, view: View) -> Stop | None:
        stamina = view.me.condition.stamina
        if _is_chased(view) and stamina <= RESERVE_STAMINA < before.me.condition.stamina:
            return self._stop("danger", "errand_tiring")
        runs, time = unchecked_runs_beside(view, self.content), self.content.rules.time
        if before.me.place != view.me.place and set(runs).intersection(self.route[:2]):
            turns = Clock(0, time.turn_seconds).turns(time.search_minutes)
            return self._stop("puzzle", "errand_unchecked_run", turns=str(turns))
        return super()._discovery(before, view)

    def _strange_plant(self, view: View) -> Stop | None:
        if not self._needs_food(view):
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
        """Return none while the way is shut, and any known exit once no more marks are likely."""
        if needed_objectives(view):
            return []
        mark = self._mark
        is_fresh = mark and metres_ahead(view, mark.at or mark.origin) > -USUAL_METRES
        expects_more = is_fresh and metres_to_far_edge(view) > END_METRES
        return super()._ways_out(view) or ([] if expects_more else [way.at for way in view.exits])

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
            self.route = self.route or self._route_onward(view, closed)
            self.route = self.route or self._route_by_doubtful_gap(view, closed)
        return self._next_step(view) if self.route else None

    def _route_by_doubtful_gap(self, view: View, closed: set[Place]) -> list[Place]:
        """Return a route onward when every gap seems bad. It stops before one that still does.

        From afar, one nest's hum fits several gaps, so those are tried first.
        """
        nests = nest_tiles(view, self.content)
        return self._route_onward(view, closed - nests) or self._route_onward(
            view, closed - self._traps(view)
        )
