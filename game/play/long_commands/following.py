"""The long command `follow`, which goes from one of the scout's signs to the next."""

from game.animal.contact_wording import describe_contact
from game.animal.leaving import missing_companions
from game.animal.meals import wanted_hunger
from game.animal.percepts import Percept
from game.animal.view import View
from game.animal.wording import describe_percept, position_from
from game.basics.actions import parse_action
from game.basics.grid import Place, beside, distance
from game.basics.senses import SMELL
from game.play.long_commands.base import Stop
from game.play.long_commands.berths import berth_of, berths, hunters_to_pass
from game.play.long_commands.following_way import WayFollower
from game.play.long_commands.mark_search import route_to_search
from game.play.long_commands.signs import (
    describe_mark,
    latest_waymark,
    newly_read_marks,
    points_at,
    scout_trail,
)
from game.play.routes import map_ending_tiles, route_to, track_steps
from game.play.step_warnings import step_tiles, traffic_warning
from game.rules.goals import is_fed_enough

LOST_TURNS = 90
"""How long it searches for the next mark before it asks the player."""
PLANT_METRES = 5
"""How near a strange plant must be to stop a hungry leader."""
PASSED_OVER_METRES = 3
FOOD_TURNS, HUNTER_TURNS = 100, 40
"""The least number of turns from one stop for food to the next, and for passing one hunter."""
DETOUR_STEPS = 12
"""It adds this many steps to go wide of a hunter. A longer way round is the player's to choose."""
AHEAD_METRES, AHEAD_ALIGNMENT = 45, 0.5
"""A sign may be the next one if it is this near the last mark, and within 60 degrees of its way."""
MAX_STEPS_TO_EXIT = 120
_SEARCHING_STAGES = (None, "follow", "find", "leave")


def has_signs_to_follow(view: View) -> bool:
    """Return whether a mark has shown the way, and the scout has not been found yet."""
    stage = view.goal.stage if view.goal else None
    return stage in _SEARCHING_STAGES and (stage == "follow" or latest_waymark(view) is not None)


class Follow(WayFollower):
    """Follows the scout's marks and trail, until there is something to decide."""

    doing = "following"
    max_repeats = 30
    """It may have to wait on a way out for its companions."""
    _mark: Percept | None = None
    """The mark that it is following."""
    _last_sign_turn = 0
    """The turn on which it last read a new mark or was on the trail."""
    _search_target: Place | None = None
    _has_tried_trail = False
    """Whether it has tried to take up the trail since the last mark."""
    _is_tracking = False
    """Whether the last action was along the trail, or an attempt to take it up."""
    _is_trail_barred = False
    """Whether a step along the trail has been refused."""

    def _choose(self, view: View) -> str | Stop:
        chosen = self._choose_onward(view)
        if isinstance(chosen, Stop):
            return chosen
        # It stops for traffic once, and waits for a gap if it is given again.
        is_coming = traffic_warning(view, self.content, parse_action(chosen))
        waits = is_coming and not self._memory.is_news("traffic", view.turn, HUNTER_TURNS)
        return "wait" if waits else chosen

    def _choose_onward(self, view: View) -> str | Stop:
        if chosen := self._follow_way(view):
            self._last_sign_turn = view.turn
            return chosen
        if SMELL in view.me.traits.lacks:
            return self._stop("blocked", "refused_no_nose")
        mark = latest_waymark(view)
        if not self._last_view or (mark and mark.at) != (self._mark and self._mark.at):
            self._last_sign_turn, self._has_tried_trail = view.turn, False
            self._sign = self._upwind = self._search_target = None
        self._mark, self._is_tracking = mark, False
        if view.goal and view.goal.stage not in _SEARCHING_STAGES:
            return self._stop("done", "errand_scout_found")
        if chosen := self._go_to_way_out(view) or self._keep_to_trail(view):
            return chosen
        return self._look_for_signs(view)

    def _next_step(self, view: View) -> str:
        """Return the first step of the route, after bending it round any hunter that it passes."""
        too_near = berths(view, self.content)
        if too_near.intersection(self.route[:DETOUR_STEPS]):
            wide = self._wider_route(view, self._dangerous_tiles(view) | too_near)
            if 0 < len(wide) <= len(self.route) + DETOUR_STEPS:
                self.route = wide
        return super()._next_step(view)

    def _wider_route(self, view: View, closed: set[Place]) -> list[Place]:
        """Return a route that does as well as the present one, and keeps off these tiles."""
        end = self.route[-1]
        return route_to(view, self.content, end, closed | map_ending_tiles(view, end))

    def _objection(self, view: View, words: str, turns_taken: int) -> Stop | None:
        """Stop once before a step that goes too near a hunter."""
        if stop := super()._objection(view, words, turns_taken):
            return stop
        tiles = step_tiles(view, self.content, parse_action(words))
        for hunter in hunters_to_pass(view, self.content):
            is_too_near = berth_of(view, self.content, hunter).intersection(tiles)
            topic = f"hunter {hunter.serial}"
            if is_too_near and self._memory.is_news(topic, view.turn, HUNTER_TURNS):
                return self._stop("danger", "errand_close_pass", hunter=describe_contact(hunter))
        return None

    def _look_for_signs(self, view: View) -> str | Stop:
        """Return a step towards the next sign, or why there is none."""
        mark = self._mark
        if view.turn - self._last_sign_turn >= LOST_TURNS:
            return self._stop("puzzle", "errand_signs_lost")
        if words := self._approach_sign(view) or self._search_ahead(view):
            return words
        if mark and route_to_search(
            view, self.content, mark, self._memory.visited, map_ending_tiles(view)
        ):
            return self._stop("danger", "errand_past_hunter")
        if mark:
            return self._stop("puzzle", "errand_signs_end")
        if view.track and not view.track.ahead:
            return self._stop("puzzle", "refused_trail_ends")
        line = "errand_no_prey_trail" if view.me.traits.hunts else "errand_no_signs"
        return self._stop("puzzle" if self._last_view else "blocked", line)

    def _discovery(self, before: View, view: View) -> Stop | None:
        # A chosen way has its own text and pauses, for its dangers and its food.
        if self._watch.way:
            return None
        for mark in newly_read_marks(before, view):
            if self._is_worth_a_stop(view, mark):
                return Stop("puzzle", describe_mark(mark, self.content))
        if self._is_tracking and view.lost_trail and not view.track:
            return self._stop("puzzle", "errand_trail_lost")
        return self._strange_plant(view)

    def _is_worth_a_stop(self, view: View, mark: Percept) -> bool:
        return mark.fact("message") in ("danger", "food")

    def _refused(self, refusal: str) -> Stop | None:
        """Go on by the marks if it is only the trail that cannot be followed."""
        if self._is_tracking and self._mark:
            self._is_trail_barred = True
            return None
        return Stop("puzzle" if self._is_tracking else "blocked", refusal)

    def _is_wanted(self, view: View, place: Place) -> bool:
        mark = self._mark
        return not mark or points_at(mark, place, AHEAD_METRES, AHEAD_ALIGNMENT)

    def _strange_plant(self, view: View) -> Stop | None:
        """Return a stop for a strange plant near a hungry leader, once for each look."""
        here, hunger = view.me.place, view.me.condition.hunger
        limit = min(wanted_hunger(view), self.content.rules.minds.hungry)
        if is_fed_enough(hunger, limit) or "plants" not in view.me.traits.diet:
            return None
        offered, start = self._memory.offered_plants, (self._first_view or view).me.place
        for plant in view.remembered:
            if plant.source != "item" or plant.kind or not plant.at or not plant.look:
                continue
            is_near = plant.at.layer == here.layer and distance(here, plant.at) <= PLANT_METRES
            # One that was close by when the command was given has been passed over already.
            is_near = is_near and distance(start, plant.at) > PASSED_OVER_METRES
            if is_near and plant.look not in offered and self._is_food_news(view):
                offered[plant.look] = view.turn
                thing, where = describe_percept(plant, self.content), position_from(here, plant.at)
                return self._stop("puzzle", "errand_strange_plant", thing=thing, where=where)
        return None

    def _is_food_news(self, view: View) -> bool:
        return self._memory.is_news("food", view.turn, FOOD_TURNS)

    def _go_to_way_out(self, view: View) -> str | Stop | None:
        """Walk up to the exit or goal that the last mark points at, or return None if it has none.

        It stops beside it if there is anything to decide, unless the command was given there.
        """
        here, endings = view.me.place, map_ending_tiles(view)
        if not (ways := self._ways_out(view)):
            return None
        way = min(ways, key=lambda place: (distance(here, place), place))
        if here in endings:
            if view.goal and not is_fed_enough(view.me.condition.hunger, view.goal.hunger):
                return self._stop("puzzle", "errand_exit_hungry")
            return "wait"
        if beside(here, way) and self._last_view:
            others = (member for member in view.party if member.name != view.me.name)
            if missing := missing_companions(others, here, view.turn, self.content.rules):
                names = ", ".join(member.name for member in missing)
                return self._stop("puzzle", "errand_exit_missing", name=names)
            if stop := self._before_leaving(view):
                return stop
        return self._walk_to(view, way, MAX_STEPS_TO_EXIT, may_leave=True)

    def _before_leaving(self, view: View) -> Stop | None:
        """Return the stop beside a way out, when the whole party is there."""
        return self._stop("done", "errand_at_exit")

    def _ways_out(self, view: View) -> list[Place]:
        """Return the tiles of any exit or goal that the signs lead to."""
        mark, endings = self._mark, map_ending_tiles(view)
        # Any tile of an exit will do, if the mark points at one of them.
        names = {way.to for way in view.exits if mark and points_at(mark, way.at)}
        ways = [way.at for way in view.exits if way.to in names]
        goal = view.goal.at if view.goal and view.goal.at in endings else None
        ways += [goal] if goal and mark and points_at(mark, goal) else []
        if scout_trail(view, self.content, mark.name if mark else None):
            ways += endings.intersection(track_steps(view, self.content))
        return ways

    def _keep_to_trail(self, view: View) -> str | None:
        """Return the action that takes up or follows the scout's trail, if that is possible."""
        trail = scout_trail(view, self.content, self._mark.name if self._mark else None)
        if not trail or self._is_trail_barred:
            return None
        track = view.track
        if track and (track.kind, track.name) == (trail.kind, trail.name):
            if not track.ahead:
                return None
            self._last_sign_turn, self._is_tracking, self.route = view.turn, True, []
            return "track"
        is_new = trail.at and (not self._mark or self._is_wanted(view, trail.at))
        if not is_new or view.lost_trail or self._has_tried_trail:
            return None
        self._has_tried_trail = self._is_tracking = True
        return f"trail {trail.name or trail.kind}"

    def _search_ahead(self, view: View) -> str | None:
        """Return a step over the ground that the last mark points to, if any is unsearched."""
        if not self._mark:
            return None
        closed = self._dangerous_tiles(view) | map_ending_tiles(view)
        is_kept = self.route[-1:] == [self._search_target] and self._is_route_open(view, closed)
        if not is_kept:
            visited = self._memory.visited
            self.route = route_to_search(view, self.content, self._mark, visited, closed)
            self._search_target = self.route[-1] if self.route else None
        return self._next_step(view) if self.route else None
