"""The long command `graze`."""

import math

from game.animal.meals import grazing_actions, hunger_relief, safe_meals
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.play.long_commands.base import LongCommand, Stop
from game.play.routes import map_ending_tiles, route_to

GRAZING_METRES = 8
"""How far the leader walks to a meal."""
FULL_HUNGER = 3
"""The hunger at which another mouthful would be wasted."""
MAX_WAITS = 40
"""The most turns for which it waits while companions feed."""


class Graze(LongCommand):
    """Eats what is known to be good within a few metres, and grass while that still fills."""

    doing, stops_at_forks = "grazing", False
    _target: Place | None = None
    """The meal that it is walking to. It picks no other until it arrives."""
    _waits = 0

    def _choose(self, view: View) -> str | Stop:
        here, eater, hunger = view.me.place, view.me.traits, view.me.condition.hunger
        if "plants" not in eater.diet:
            return self._stop("blocked", "errand_no_grazer")
        if hunger <= FULL_HUNGER:
            return self._wait_for_companions(view) or self._stop("done", "errand_full")
        # Unlike a mind, it leaves food that does not fill, since the command has to end.
        meals = safe_meals(
            view, self.content, math.inf, lambda food: hunger_relief(eater, food, hunger) > 0
        )
        meals.sort(key=lambda place: distance(here, place))
        for place in meals:
            if place.layer == here.layer and can_reach(view, self.content, place):
                self.route = []
                return str(Action("eat", here.towards(place)))
        if self._plan_route_to_meal(view, meals):
            return self._next_step(view)
        # Hunger keeps rising, so grazing for a single point of it might never end.
        bites = grazing_actions(
            view, self.content, lambda grass: hunger_relief(eater, grass, hunger) > 1
        )
        why = "done" if self._last_view else "blocked"
        bite = next(map(str, bites), None)
        return bite or self._wait_for_companions(view) or self._stop(why, "errand_no_food")

    def _wait_for_companions(self, view: View) -> str | Stop | None:
        """Wait while a companion is feeding. If one is left hungry, stop and say so."""
        near = [
            member
            for member in view.party
            if member.alive and member.name != view.me.name and member.turn == view.turn
        ]
        hungry = [
            member.name
            for member in near
            if member.order in ("follow", "graze")
            and member.condition.hunger >= self.content.rules.minds.hungry
        ]
        # A hungry one starts to feed only once the leader has stopped.
        earlier = {each.name: each.condition.hunger for each in (self._last_view or view).party}
        is_feeding = any(
            member.behaviour == "share_meal"
            or member.condition.hunger < earlier.get(member.name, 0)
            for member in near
        )
        if (is_feeding or (hungry and not self._waits)) and self._waits < MAX_WAITS:
            self._waits += 1
            return "wait"
        names = " and ".join(hungry)
        return self._stop("done", "errand_friend_hungry", name=names) if hungry else None

    def _work_left(self, view: View) -> int:
        return view.me.condition.hunger - self._waits

    def _plan_route_to_meal(self, view: View, meals: list[Place]) -> bool:
        """Keep or find a short route to a meal, and return whether there is one."""
        here, closed = view.me.place, self._dangerous_tiles(view) | map_ending_tiles(view)
        if self._is_route_open(view, closed) and self._target in meals:
            return True
        near = [
            place
            for place in meals
            if place.layer == here.layer and distance(here, place) <= GRAZING_METRES
        ]
        for place in [self._target, *near] if self._target and self._target in meals else near:
            self._target, self.route = place, route_to(view, self.content, place, closed)
            if 0 < len(self.route) <= 2 * GRAZING_METRES:
                return True
        self._target, self.route = None, []
        return False
