"""The part of `explore` and `follow` that goes to a noticed sign, so that its mark is read."""

from game.animal.view import View
from game.basics.directions import alignment
from game.basics.grid import Place, distance
from game.basics.senses import SMELL
from game.play.long_commands.base import LongCommand
from game.play.long_commands.signs import read_marks, scrape_smells, unread_sign_places
from game.play.routes import map_ending_tiles, route_to

SIGN_METRES = 20
"""How far from the leader a sign may be, for it to turn aside."""
SMELL_METRES = 6
"""How far it walks towards a smell before it checks the direction again."""
SNIFF_TURNS = 6
"""The least number of turns from one sniff to the next."""


class SignSeeker(LongCommand):
    """A long command that turns aside for droppings and for the smell of scraped earth."""

    _sign: Place | None = None
    """The sign that it is walking to. It picks no other until it arrives."""
    _upwind: Place | None = None
    """The place towards a smell that it is walking to."""
    _next_sniff_turn = 0

    def _approach_sign(self, view: View) -> str | None:
        """Return a step or a sniff that leads to an unread mark, or None if it knows of none."""
        if SMELL in view.me.traits.lacks:
            return None
        here, visited = view.me.place, self._memory.visited
        places = [
            place
            for place in unread_sign_places(view, self.content, visited)
            if distance(here, place) <= SIGN_METRES and self._is_wanted(view, place)
        ]
        # A smell's tile is known only now and then, so the sign is kept until it is reached.
        for place in filter(None, (self._sign, *places[:2])):
            if place not in visited and (words := self._walk_to(view, place, 2 * SIGN_METRES)):
                self._sign, self._upwind = place, None
                return words
        self._sign = None
        return self._approach_smell(view)

    def _is_wanted(self, view: View, place: Place) -> bool:
        """Return whether a sign at this place is worth turning aside for."""
        return place.layer == view.me.place.layer

    def _approach_smell(self, view: View) -> str | None:
        """Return a step towards scraped earth whose tile is unknown, or a sniff to find the way."""
        smells = [smell for smell in scrape_smells(view, self.content) if not smell.at]
        if self._upwind and (words := self._walk_to(view, self._upwind, 2 * SMELL_METRES)):
            return words
        self._upwind = None
        marks = [mark.at for mark in read_marks(view) if mark.at]
        for smell in smells:
            start, way = smell.origin, smell.direction
            if not way or any(
                alignment(way, mark.x - start.x, mark.y - start.y) > 0.85
                and distance(start, mark) <= SIGN_METRES
                for mark in marks
            ):
                continue
            place = start.away(way, SMELL_METRES)
            is_new = place not in self._memory.visited and self._is_wanted(view, place)
            if is_new and (words := self._walk_to(view, place, 2 * SMELL_METRES)):
                self._upwind = place
                return words
        unsure = any(not smell.direction and smell.by == view.me.name for smell in smells)
        if unsure and view.turn >= self._next_sniff_turn:
            self._next_sniff_turn = view.turn + SNIFF_TURNS
            return "sniff"
        return None

    def _walk_to(
        self, view: View, place: Place, max_steps: int, may_leave: bool = False
    ) -> str | None:
        """Return the next step of a safe route to a place, or None if none is short enough.

        The place may be a way out or the goal only with `may_leave`.
        """
        closed = self._dangerous_tiles(view) | map_ending_tiles(view, place if may_leave else None)
        if self.route[-1:] != [place] or not self._is_route_open(view, closed):
            route = route_to(view, self.content, place, closed)
            if not 0 < len(route) <= max_steps:
                return None
            self.route = route
        return self._next_step(view)

    def _work_left(self, view: View) -> int:
        """Return minus the number of visited tiles, so that each new tile counts as progress."""
        return -len(self._memory.visited)
