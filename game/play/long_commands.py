"""Commands that last many turns. Each step, and each reason to stop, comes from views alone."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from game.animal.cost_map import borders_unknown
from game.animal.meals import grazing_actions, hunger_relief, safe_meals
from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import Place, beside, distance
from game.basics.senses import HEARING
from game.content.catalogue import Content
from game.play.narration import Line
from game.play.routes import ending_tiles, route_near, route_to, route_to_the_unknown, track_steps
from game.play.threats import can_get_at, hunters_within, strike_tiles
from game.rules.movement import can_step

GRAZING_METRES = 8
QUIET_TURNS, LONGEST_WAIT = 20, 120
FULL = 3
"""The hunger at which another mouthful would be wasted."""


class LongCommand(ABC):
    doing = ""
    """Such as `travelling`."""
    ending: str | None = None
    """The line of narration for when it has nothing more to do."""
    most_repeats = 3
    """How often it may take one action on one tile without making progress."""

    def __init__(self, content: Content, gait: str = "walk") -> None:
        self.content, self.gait = content, gait
        self.route: list[Place] = []
        """The steps that it means to take."""
        self._repeats: Counter[tuple[Place, str]] = Counter()
        self._least_left: tuple[int, int] | None = None
        self._sleepers: dict[Place | None, Percept] = {}
        """Sleepers stay put, so they are still avoided when they are out of sight."""
        self._planned_round: set[Place] = set()

    def step(self, view: View) -> str | None:
        """Return the words of the next action, or None when it is done or is going in circles."""
        seen = (*view.glimpses, *view.percepts)
        self._sleepers |= {percept.at: percept for percept in seen if percept.doing == "sleeping"}
        words = self._choose(view)
        # Neither number can fall for ever, so every errand ends.
        left = view.chart.tiles.count(UNKNOWN), self._work_left(view)
        if self._least_left is None or left < self._least_left:
            self._least_left = left
            self._repeats.clear()
        if words:
            self._repeats[view.me.place, words] += 1
            if self._repeats[view.me.place, words] > self.most_repeats:
                self.ending = "errand_no_progress"
                return None
        return words

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        """With a hunter about, an errand goes only one turn at a time."""
        if view.outcome or (view.map_name, view.me.name) != (before.map_name, before.me.name):
            return True
        hurt = view.me.condition.health < before.me.condition.health
        news = any(line.tone in ("danger", "doubt") for line in told)
        return hurt or news or view.me.condition.held or bool(self.hunters(view))

    def hunters(self, view: View) -> list[Percept]:
        """Return the hunters that are near enough to stop it, nearest first."""
        return [] if view.mid_turn else hunters_within(view, self.content)

    @abstractmethod
    def _choose(self, view: View) -> str | None:
        """Return the words of the next action, or set `ending` and return None."""

    def _work_left(self, view: View) -> int:
        """Return a number that falls as it makes progress, other than by finding new ground."""
        return 0

    def _dangers(self, view: View) -> set[Place]:
        return set(strike_tiles(view, self.content, (*self._sleepers.values(), *view.percepts)))

    def _is_route_open(self, view: View, closed: set[Place]) -> bool:
        """Drop the steps already taken. A change in the `closed` tiles calls for a new route."""
        here, planned_round, self._planned_round = view.me.place, self._planned_round, closed
        if here in self.route:
            del self.route[: self.route.index(here) + 1]
        if not self.route or closed != planned_round:
            return False
        if not (beside(here, self.route[0]) or self.route[0] == here.flipped()):
            return False
        ours = {member.name for member in view.party}
        taken = {one.at for one in view.percepts if one.source == "body" and one.name not in ours}
        return self.route[0] not in taken and all(
            can_step(self.content, view.chart, view.me.traits, start, end)
            for start, end in zip([here, *self.route], self.route, strict=False)
        )

    def _onward(self, view: View) -> str | None:
        if not self.route:
            return None
        here, ahead = view.me.place, self.route[0]
        if ahead.layer != here.layer:
            return "enter"
        return f"{'move' if self.gait == 'walk' else self.gait} {here.towards(ahead)}"


class Travel(LongCommand):
    doing = "travelling"

    def __init__(self, content: Content, gait: str, goal: Place) -> None:
        super().__init__(content, gait)
        self._goal, self._set_out = goal, False

    def _choose(self, view: View) -> str | None:
        dangers, endings = self._dangers(view), ending_tiles(view, self._goal)
        if not self._is_route_open(view, dangers | endings):
            self.route = route_near(view, self.content, self._goal, dangers)
        near = beside(view.me.place, self._goal)
        self.ending = None if near and self._set_out else "errand_no_way"
        self._set_out = True
        if not self.route and endings and route_to(view, self.content, self._goal, set()):
            self.ending = "errand_past_exit"
        return self._onward(view)


class Explore(LongCommand):
    doing = "exploring"

    def __init__(self, content: Content, gait: str, visited: set[Place]) -> None:
        """`visited` outlasts the errand, so that what cannot be seen is not gone back to."""
        super().__init__(content, gait)
        self._visited = visited

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        """It stops for discoveries too, of which a harmless sound is none."""
        found = bool(view.goal and before.goal and view.goal.at and not before.goal.at)
        found |= len({way.to for way in view.exits}) > len({way.to for way in before.exits})
        noticed = any(line.sense not in (None, HEARING) for line in told)
        return found or noticed or super().is_disturbed(before, view, told)

    def _choose(self, view: View) -> str | None:
        self._visited.add(view.me.place)
        dangers, endings = self._dangers(view), ending_tiles(view)
        is_open = self._is_route_open(view, dangers | endings)
        if not is_open or not borders_unknown(view.chart, self.route[-1]):
            self.route = self._search(view, dangers | endings)
        if self.route:
            return self._onward(view)
        if dangers and self._search(view, endings):
            self.ending = "errand_explored_to_hunter"
        elif endings and self._search(view, set()):
            self.ending = "errand_explored_to_exit"
        else:
            self.ending = "errand_explored"
        return None

    def _work_left(self, view: View) -> int:
        return -len(self._visited)

    def _search(self, view: View, closed: set[Place]) -> list[Place]:
        return route_to_the_unknown(view, self.content, self._visited, closed)


class Graze(LongCommand):
    """Eats what is known to be good within a few metres, and grass while that still fills."""

    doing = "grazing"

    def __init__(self, content: Content, gait: str = "walk") -> None:
        super().__init__(content, gait)
        self._target: Place | None = None
        """The meal that it has set out for, which it keeps to until it is there."""

    def _choose(self, view: View) -> str | None:
        here, eater, hunger = view.me.place, view.me.traits, view.me.condition.hunger
        self.ending = "errand_full" if hunger <= FULL else "errand_no_food"
        if hunger <= FULL:
            return None
        # Unlike a mind, it leaves food that does not fill, since the command has to end.
        meals = safe_meals(
            view, self.content, math.inf, lambda food: hunger_relief(eater, food, hunger) > 0
        )
        meals.sort(key=lambda place: distance(here, place))
        for place in meals:
            if place.layer == here.layer and can_reach(view, self.content, place):
                self.route = []
                return str(Action("eat", here.towards(place)))
        if self._plan(view, meals):
            return self._onward(view)
        # Hunger keeps rising, so grazing for a single point of it might never end.
        bites = grazing_actions(
            view, self.content, lambda grass: hunger_relief(eater, grass, hunger) > 1
        )
        return next(map(str, bites), None)

    def _work_left(self, view: View) -> int:
        return view.me.condition.hunger

    def _plan(self, view: View, meals: list[Place]) -> bool:
        """Keep or find a short route to a meal, and return whether there is one."""
        here, closed = view.me.place, self._dangers(view) | ending_tiles(view)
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


class Follow(LongCommand):
    """Takes up a trail and keeps to it, until it ends, is lost, or passes a mark."""

    doing = "tracking"

    def __init__(self, content: Content, whose: str | None = None) -> None:
        super().__init__(content)
        self._whose, self._begun = whose, False

    def _choose(self, view: View) -> str | None:
        begun, self._begun = self._begun, True
        if not begun and self._whose:
            return f"trail {self._whose}"
        if not view.track or not view.track.ahead:
            self.ending = "refused_trail_ends" if view.track else None
            return None if begun else "track" if view.track else f"track {view.me.facing}"
        if ending_tiles(view).intersection(track_steps(view, self.content)):
            self.ending = "errand_trail_to_exit"
            return None
        return "track"

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        return _marks_read(view) > _marks_read(before) or super().is_disturbed(before, view, told)


class Rest(LongCommand):
    doing, ending, most_repeats = "resting", "errand_rested", LONGEST_WAIT

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._begun = False

    def _choose(self, view: View) -> str | None:
        state, begun, self._begun = view.me.condition, self._begun, True
        return "rest" if state.tiredness or not begun else None

    def _work_left(self, view: View) -> int:
        return view.me.condition.tiredness

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        pressing = self.content.rules.needs.pressing
        was, now = before.me.condition, view.me.condition
        needs = ((was.hunger, now.hunger), (was.thirst, now.thirst), (was.cold, now.cold))
        wanting = any(old < pressing <= new for old, new in needs)
        return wanting or super().is_disturbed(before, view, told)


class LieLow(LongCommand):
    """Keeps still until no hunter has been near for a while, unless one is closing in."""

    doing, most_repeats = "lying low", LONGEST_WAIT

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._turns = self._quiet = 0

    def _choose(self, view: View) -> str | None:
        self._quiet = 0 if hunters_within(view, self.content) else self._quiet + 1
        self._turns += 1
        self.ending = "errand_quiet" if self._quiet > QUIET_TURNS else "errand_still_about"
        return None if self._quiet > QUIET_TURNS or self._turns > LONGEST_WAIT else "wait"

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        me = view.me
        seized = any(member.alive and member.condition.held for member in view.party)
        hurt = me.condition.health < before.me.condition.health
        moved_on = (view.map_name, me.name) != (before.map_name, before.me.name)
        return bool(view.outcome or moved_on or self.hunters(view) or seized or hurt)

    def hunters(self, view: View) -> list[Percept]:
        near = hunters_within(view, self.content, view.me.traits.flight_range)
        return [hunter for hunter in near if can_get_at(view, self.content, hunter)]


def _marks_read(view: View) -> int:
    return sum(one.source == "mark" and bool(one.fact("message")) for one in view.remembered)
