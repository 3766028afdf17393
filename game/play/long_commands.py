"""The player's commands that last many turns. They choose steps, and stop, from views alone."""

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
from game.play.routes import map_ending_tiles, route_near, route_to, route_to_frontier, track_steps
from game.play.threats import can_get_at, hunters_within, strike_tiles
from game.rules.movement import can_step

GRAZING_METRES = 8
"""How far the leader walks to a meal."""
QUIET_TURNS = 20
"""How long no hunter must have been near for lying low to end."""
MAX_WAIT_TURNS = 120
FULL_HUNGER = 3
"""The hunger at which another mouthful would be wasted."""


class LongCommand(ABC):
    """A command that yields one action at a time, until it is done or is interrupted."""

    doing = ""
    """The word that the screen shows for it, such as `travelling`."""
    ending: str | None = None
    """The key of the narration that is shown when it has nothing more to do."""
    max_repeats = 3
    """How often it may take one action on one tile without making progress."""

    def __init__(self, content: Content, gait: str = "walk") -> None:
        self.content, self.gait = content, gait
        self.route: list[Place] = []
        """The planned steps, first step first."""
        self._repeats: Counter[tuple[Place, str]] = Counter()
        self._least_work_left: tuple[int, int] | None = None
        self._sleepers: dict[Place | None, Percept] = {}
        """Sleepers stay put, so they are still avoided when they are out of sight."""
        self._closed_when_planned: set[Place] = set()

    def step(self, view: View) -> str | None:
        """Return the words of the next action, or None when it is done or is going in circles."""
        seen = (*view.glimpses, *view.percepts)
        self._sleepers |= {percept.at: percept for percept in seen if percept.doing == "sleeping"}
        words = self._choose(view)
        # Neither number can fall for ever, so every command ends.
        left = view.chart.tiles.count(UNKNOWN), self._work_left(view)
        if self._least_work_left is None or left < self._least_work_left:
            self._least_work_left = left
            self._repeats.clear()
        if words:
            self._repeats[view.me.place, words] += 1
            if self._repeats[view.me.place, words] > self.max_repeats:
                self.ending = "errand_no_progress"
                return None
        return words

    def is_interrupted(self, before: View, view: View, narration: Sequence[Line]) -> bool:
        """Return whether the last action's result should interrupt the command.

        With a hunter near, that is so after every turn.
        """
        if view.outcome or (view.map_name, view.me.name) != (before.map_name, before.me.name):
            return True
        hurt = view.me.condition.health < before.me.condition.health
        warned = any(line.tone in ("danger", "doubt") for line in narration)
        return hurt or warned or view.me.condition.held or bool(self.hunters(view))

    def hunters(self, view: View) -> list[Percept]:
        """Return the hunters that are near enough to stop it, nearest first."""
        return [] if view.mid_turn else hunters_within(view, self.content)

    @abstractmethod
    def _choose(self, view: View) -> str | None:
        """Return the words of the next action, or set `ending` and return None."""

    def _work_left(self, view: View) -> int:
        """Return a number that falls as it makes progress, other than by finding new ground."""
        return 0

    def _dangerous_tiles(self, view: View) -> set[Place]:
        """Return the tiles that a known hunter, awake or asleep, could bite."""
        return set(strike_tiles(view, self.content, (*self._sleepers.values(), *view.percepts)))

    def _is_route_open(self, view: View, closed: set[Place]) -> bool:
        """Drop the steps already taken, and return whether the rest of the route can be walked.

        Any change in the `closed` tiles calls for a new route.
        """
        here, closed_before, self._closed_when_planned = (
            view.me.place,
            self._closed_when_planned,
            closed,
        )
        if here in self.route:
            del self.route[: self.route.index(here) + 1]
        if not self.route or closed != closed_before:
            return False
        if not (beside(here, self.route[0]) or self.route[0] == here.flipped()):
            return False
        party_names = {member.name for member in view.party}
        taken = {
            body.at
            for body in view.percepts
            if body.source == "body" and body.name not in party_names
        }
        return self.route[0] not in taken and all(
            can_step(self.content, view.chart, view.me.traits, start, end)
            for start, end in zip([here, *self.route], self.route, strict=False)
        )

    def _next_step(self, view: View) -> str | None:
        """Return the words for the next step of the route, or None if there is no route."""
        if not self.route:
            return None
        here, ahead = view.me.place, self.route[0]
        if ahead.layer != here.layer:
            return "enter"
        return f"{'move' if self.gait == 'walk' else self.gait} {here.towards(ahead)}"


class Travel(LongCommand):
    """Walks to a tile, or to its side if it cannot be stood on."""

    doing = "travelling"

    def __init__(self, content: Content, gait: str, goal: Place) -> None:
        super().__init__(content, gait)
        self._goal, self._started = goal, False

    def _choose(self, view: View) -> str | None:
        dangers, endings = self._dangerous_tiles(view), map_ending_tiles(view, self._goal)
        if not self._is_route_open(view, dangers | endings):
            self.route = route_near(view, self.content, self._goal, dangers)
        near = beside(view.me.place, self._goal)
        self.ending = None if near and self._started else "errand_no_way"
        self._started = True
        if not self.route and endings and route_to(view, self.content, self._goal, set()):
            self.ending = "errand_past_exit"
        return self._next_step(view)


class Explore(LongCommand):
    """Walks to the nearest unexplored ground on the leader's layer, again and again."""

    doing = "exploring"

    def __init__(self, content: Content, gait: str, visited: set[Place]) -> None:
        """`visited` outlasts the command, so that it does not return to ground it cannot see."""
        super().__init__(content, gait)
        self._visited = visited

    def is_interrupted(self, before: View, view: View, narration: Sequence[Line]) -> bool:
        """Also stop for a discovery, which a harmless sound is not."""
        found = bool(view.goal and before.goal and view.goal.at and not before.goal.at)
        found |= len({way.to for way in view.exits}) > len({way.to for way in before.exits})
        noticed = any(line.sense not in (None, HEARING) for line in narration)
        return found or noticed or super().is_interrupted(before, view, narration)

    def _choose(self, view: View) -> str | None:
        self._visited.add(view.me.place)
        dangers, endings = self._dangerous_tiles(view), map_ending_tiles(view)
        is_open = self._is_route_open(view, dangers | endings)
        if not is_open or not borders_unknown(view.chart, self.route[-1]):
            self.route = self._search(view, dangers | endings)
        if self.route:
            return self._next_step(view)
        if dangers and self._search(view, endings):
            self.ending = "errand_explored_to_hunter"
        elif endings and self._search(view, set()):
            self.ending = "errand_explored_to_exit"
        else:
            self.ending = "errand_explored"
        return None

    def _work_left(self, view: View) -> int:
        """Return minus the number of visited tiles, so that each new tile counts as progress."""
        return -len(self._visited)

    def _search(self, view: View, closed: set[Place]) -> list[Place]:
        return route_to_frontier(view, self.content, self._visited, closed)


class Graze(LongCommand):
    """Eats what is known to be good within a few metres, and grass while that still fills."""

    doing = "grazing"

    def __init__(self, content: Content, gait: str = "walk") -> None:
        super().__init__(content, gait)
        self._target: Place | None = None
        """The meal that it is walking to. It picks no other until it arrives."""

    def _choose(self, view: View) -> str | None:
        here, eater, hunger = view.me.place, view.me.traits, view.me.condition.hunger
        self.ending = "errand_full" if hunger <= FULL_HUNGER else "errand_no_food"
        if hunger <= FULL_HUNGER:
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
        if self._plan_route_to_meal(view, meals):
            return self._next_step(view)
        # Hunger keeps rising, so grazing for a single point of it might never end.
        bites = grazing_actions(
            view, self.content, lambda grass: hunger_relief(eater, grass, hunger) > 1
        )
        return next(map(str, bites), None)

    def _work_left(self, view: View) -> int:
        return view.me.condition.hunger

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


class Follow(LongCommand):
    """Takes up a trail and keeps to it, until it ends, is lost, or passes a mark."""

    doing = "tracking"

    def __init__(self, content: Content, maker: str | None = None) -> None:
        super().__init__(content)
        self._maker, self._started = maker, False

    def _choose(self, view: View) -> str | None:
        started, self._started = self._started, True
        if not started and self._maker:
            return f"trail {self._maker}"
        if not view.track or not view.track.ahead:
            self.ending = "refused_trail_ends" if view.track else None
            return None if started else "track" if view.track else f"track {view.me.facing}"
        if map_ending_tiles(view).intersection(track_steps(view, self.content)):
            self.ending = "errand_trail_to_exit"
            return None
        return "track"

    def is_interrupted(self, before: View, view: View, narration: Sequence[Line]) -> bool:
        return _count_marks_read(view) > _count_marks_read(before) or super().is_interrupted(
            before, view, narration
        )


class Rest(LongCommand):
    """Rests until the leader is not tired, or another need becomes pressing."""

    doing, ending, max_repeats = "resting", "errand_rested", MAX_WAIT_TURNS

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._started = False

    def _choose(self, view: View) -> str | None:
        state, started, self._started = view.me.condition, self._started, True
        return "rest" if state.tiredness or not started else None

    def _work_left(self, view: View) -> int:
        return view.me.condition.tiredness

    def is_interrupted(self, before: View, view: View, narration: Sequence[Line]) -> bool:
        pressing = self.content.rules.needs.pressing
        old_state, new_state = before.me.condition, view.me.condition
        needs = (
            (old_state.hunger, new_state.hunger),
            (old_state.thirst, new_state.thirst),
            (old_state.cold, new_state.cold),
        )
        newly_pressing = any(old < pressing <= new for old, new in needs)
        return newly_pressing or super().is_interrupted(before, view, narration)


class LieLow(LongCommand):
    """Keeps still until no hunter has been near for a while, unless one is closing in."""

    doing, max_repeats = "lying low", MAX_WAIT_TURNS

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._turns = self._quiet_turns = 0

    def _choose(self, view: View) -> str | None:
        self._quiet_turns = 0 if hunters_within(view, self.content) else self._quiet_turns + 1
        self._turns += 1
        self.ending = "errand_quiet" if self._quiet_turns > QUIET_TURNS else "errand_still_about"
        return None if self._quiet_turns > QUIET_TURNS or self._turns > MAX_WAIT_TURNS else "wait"

    def is_interrupted(self, before: View, view: View, narration: Sequence[Line]) -> bool:
        """Stop for a hunter in flight range, a wound or a seized member, but not for a warning.

        A change of map or leader, or the end of the game, also stops it.
        """
        me = view.me
        seized = any(member.alive and member.condition.held for member in view.party)
        hurt = me.condition.health < before.me.condition.health
        moved_on = (view.map_name, me.name) != (before.map_name, before.me.name)
        return bool(view.outcome or moved_on or self.hunters(view) or seized or hurt)

    def hunters(self, view: View) -> list[Percept]:
        """Return only the hunters within flight range that could get at the leader."""
        near = hunters_within(view, self.content, view.me.traits.flight_range)
        return [hunter for hunter in near if can_get_at(view, self.content, hunter)]


def _count_marks_read(view: View) -> int:
    """Return the number of remembered marks whose message is known."""
    return sum(
        percept.source == "mark" and bool(percept.fact("message")) for percept in view.remembered
    )
