"""The part of `follow` that walks the way which the player chose at a fork."""

from game.animal.command_memory import CommandMemory
from game.animal.forks import OWN_WAY, remaining_points, way_named, way_tiles
from game.animal.story_view import Waypoint
from game.animal.view import View
from game.basics.grid import SURFACE, distance
from game.content.catalogue import Content
from game.play.long_commands.base import Stop
from game.play.long_commands.berths import BerthWatch
from game.play.long_commands.sign_seeking import SignSeeker
from game.play.routes import map_ending_tiles, route_near

STRAGGLING_METRES, MAX_WAITS = 5, 3
"""At each point it waits up to this many turns for a follower that is farther off than this."""


class WayFollower(SignSeeker):
    watch_type = BerthWatch
    _watch: BerthWatch

    def __init__(
        self,
        content: Content,
        gait: str = "walk",
        memory: CommandMemory | None = None,
        choice: str | None = None,
    ) -> None:
        """`choice` is the name or the number of a way to take at the leader's fork."""
        super().__init__(content, gait, memory)
        self._choice, self._waits = choice, 0

    def _follow_way(self, view: View) -> str | Stop | None:
        """Return the next action on the chosen way, or None if there is no more of one."""
        memory, here = self._memory, view.me.place
        ends_here = [point.at for point in memory.way] == [here] and not self._choice
        if ends_here and self.content.terrains[view.chart.code(here)].mouth:
            memory.way = ()
            return "enter"
        if not self._last_view and (stop := self._select_way(view)):
            return stop
        # Below ground it is the tunnel that leads on.
        while memory.way[1:] and view.me.place.layer == SURFACE:
            point = memory.way[1]
            self._watch.way = [view.me.place, *way_tiles(memory.way[1:], view.me.place)]
            if words := self._step_to(view, point) or self._wait_at(view, point):
                # A route may stray far from the straight leg, and that is no giving up of the way.
                memory.way = (Waypoint(view.me.place), *memory.way[1:])
                return words
            memory.way, self._waits, self.route = memory.way[1:], 0, []
            if point.pause and distance(view.me.place, point.at) > 1:
                return self._stop("blocked", "errand_no_way")
            if point.pause:
                return Stop("puzzle", point.pause)
        if self._watch.way:
            self._watch.way = []
            self._watch.accept(view)
        return None

    def _select_way(self, view: View) -> Stop | None:
        """Record the choice if there is one, and drop the points that are already behind."""
        memory, here = self._memory, view.me.place
        if self._choice:
            if not view.fork:
                return self._stop("blocked", "errand_no_fork")
            way = way_named(view.fork, self._choice)
            if not way and self._choice != OWN_WAY:
                names = ", ".join(each.name for each in view.fork.ways)
                return self._stop("blocked", "errand_no_such_way", names=names)
            memory.answered_forks.add(view.fork.name)
            memory.way = (Waypoint(here), *way.points) if way else ()
            # The fork's text has given the warning that a mark here would.
            memory.last_stops["warning"] = view.turn
        memory.way = remaining_points(memory.way, here)
        return None

    def _step_to(self, view: View, point: Waypoint) -> str | None:
        """Return a step towards a point, or None if it is reached or cannot be."""
        if view.me.place == point.at:
            return None
        dangers = self._dangerous_tiles(view)
        if not self._is_route_open(view, dangers | map_ending_tiles(view, point.at)):
            self.route = route_near(view, self.content, point.at, dangers)
        if not self.route:
            return None
        gait = point.gait or self.gait
        is_winded = gait == "run" and not view.me.condition.stamina
        return self._step_at(view, "walk" if is_winded else gait)

    def _wait_at(self, view: View, point: Waypoint) -> str | None:
        """Return a wait if an animal is on the point, or a follower would cut the next corner."""
        is_taken = view.me.place != point.at and any(
            each.source == "body" and each.at == point.at for each in view.percepts
        )
        is_anyone_behind = any(
            member.alive
            and member.order == "follow"
            and member.turn == view.turn
            and distance(member.place, view.me.place) > STRAGGLING_METRES
            for member in view.party
        )
        if not (is_taken or is_anyone_behind) or self._waits >= MAX_WAITS or point.gait == "run":
            return None
        self._waits += 1
        return "wait"
