"""Commands that last many turns. Each step, and each reason to stop, comes from views alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.animal.judging import is_present, is_threat
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.grid import BURROW, Place, beside, distance
from game.content.catalogue import Content
from game.play.narration import Line
from game.play.routes import route_near, route_to, route_to_the_unknown
from game.rules.movement import can_step
from game.rules.plants import eats, hunger_after

GRAZING_METRES = 8
HUNTED_METRES = 20
"""A hunter farther off than this stops an errand once, when it is news, and not at each turn."""
QUIET_TURNS, LONGEST_WAIT = 20, 120
FULL = 3
"""The hunger at which another mouthful would be wasted."""


class Errand(ABC):
    doing = ""
    """Such as `travelling`."""
    ending: str | None = None
    """The line of narration for when it has nothing more to do."""

    def __init__(self, content: Content, gait: str = "walk") -> None:
        self.content, self.gait = content, gait
        self.route: list[Place] = []
        """The steps that it means to take."""

    @abstractmethod
    def step(self, view: View) -> str | None:
        """The words of the next action, or None when it is done."""

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        """With a hunter about, an errand goes only one turn at a time."""
        if view.outcome or (view.map_name, view.me.name) != (before.map_name, before.me.name):
            return True
        hurt = view.me.condition.health < before.me.condition.health
        news = any(line.tone in ("danger", "doubt") for line in told)
        hunted = not view.mid_turn and self._is_hunted(view)
        return hurt or news or view.me.condition.held or hunted

    def _is_hunted(self, view: View) -> bool:
        return bool(self._hunters_within(view, HUNTED_METRES))

    def _hunters_within(self, view: View, metres: int) -> list[Percept]:
        # A smell with no place may hang about for an hour, and the narration has told of it.
        placed = (one for one in view.percepts if one.at and one.doing != "sleeping")
        heard = (one for one in view.sounds if one.turn == view.turn)
        return [
            one
            for one in (*placed, *heard)
            if is_present(one) and is_threat(one, view.me.traits, self.content)
            if (distance(view.me.place, one.at) if one.at else one.distance or 0) <= metres
        ]

    def _is_route_open(self, view: View) -> bool:
        here = view.me.place
        if here in self.route:
            del self.route[: self.route.index(here) + 1]
        if not self.route or not (beside(here, self.route[0]) or self.route[0] == here.flipped()):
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


class Travel(Errand):
    doing = "travelling"

    def __init__(self, content: Content, gait: str, goal: Place) -> None:
        super().__init__(content, gait)
        self._goal, self._set_out = goal, False

    def step(self, view: View) -> str | None:
        if not self._is_route_open(view):
            self.route = route_near(view, self.content, self._goal)
        near = beside(view.me.place, self._goal)
        self.ending = None if near and self._set_out else "errand_no_way"
        self._set_out = True
        return self._onward(view)


class Explore(Errand):
    doing, ending = "exploring", "errand_explored"

    def __init__(self, content: Content, gait: str, visited: set[Place]) -> None:
        """`visited` outlasts the errand, so that what cannot be seen is not gone back to."""
        super().__init__(content, gait)
        self._visited = visited

    def step(self, view: View) -> str | None:
        self._visited.add(view.me.place)
        if not self._is_route_open(view) or not self._leads_somewhere(view):
            self.route = route_to_the_unknown(view, self.content, self._visited)
        return self._onward(view)

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        """It stops for discoveries too, of which a harmless sound is none."""
        found = bool(view.goal and before.goal and view.goal.at and not before.goal.at)
        found |= len({way.to for way in view.exits}) > len({way.to for way in before.exits})
        noticed = any(line.sense not in (None, "hearing") for line in told)
        return found or noticed or super().is_disturbed(before, view, told)

    def _leads_somewhere(self, view: View) -> bool:
        chart = view.chart
        return any(chart.holds(one) and not chart.code(one) for one in self.route[-1].around())


class Graze(Errand):
    """Eats what is known to be good within a few metres, and grass while that still fills."""

    doing = "grazing"

    def step(self, view: View) -> str | None:
        here, hunger = view.me.place, view.me.condition.hunger
        self.ending = "errand_full" if hunger <= FULL else "errand_no_food"
        if hunger <= FULL:
            return None
        lying = [one for one in view.remembered if one.at and one.source in ("item", "secret")]
        # `eat` takes the first thing on a tile, so one doubtful plant spoils the tile.
        doubtful = {one.at for one in lying if not self._is_good(view, one)}
        meals = {one.at: None for one in lying if one.at and one.at not in doubtful}
        for place in sorted(meals, key=lambda place: distance(here, place)):
            if beside(here, place):
                return f"eat {here.towards(place) or ''}".strip()
            if distance(here, place) <= GRAZING_METRES and place.layer == here.layer:
                self.route = route_to(view, self.content, place)
                if 0 < len(self.route) <= 2 * GRAZING_METRES:
                    return self._onward(view)
        self.route = []
        for place in here.around():
            grass = self.content.terrains[view.chart.code(place)].food
            # On its own tile it would eat what it carries.
            clear = place not in doubtful and not (place == here and view.me.carries)
            if grass and clear and hunger_after(hunger, self.content.item[grass]) < hunger - 1:
                return f"eat {here.towards(place) or ''}".strip()
        return None

    def _is_good(self, view: View, thing: Percept) -> bool:
        item = self.content.item.get(thing.kind or "")
        if not item or item.category != "food" or not eats(view.me.traits, item):
            return False
        facts = dict(thing.facts) | dict(dict(view.plants).get(thing.kind or "", ()))
        hunger = view.me.condition.hunger
        return bool(facts.get("edible", item.common)) and hunger_after(hunger, item) < hunger


class Follow(Errand):
    """Takes up a trail and keeps to it, until it ends, is lost, or passes a mark."""

    doing = "tracking"

    def __init__(self, content: Content, whose: str | None = None) -> None:
        super().__init__(content)
        self._whose, self._begun = whose, False

    def step(self, view: View) -> str | None:
        if not self._begun:
            self._begun = True
            if self._whose:
                return f"trail {self._whose}"
            return "track" if view.track else f"track {view.me.facing}"
        self.ending = "refused_trail_ends" if view.track else None
        return "track" if view.track and view.track.ahead else None

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        return _marks_read(view) > _marks_read(before) or super().is_disturbed(before, view, told)


class Rest(Errand):
    doing, ending = "resting", "errand_rested"

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._begun = False

    def step(self, view: View) -> str | None:
        state, begun, self._begun = view.me.condition, self._begun, True
        return "rest" if state.tiredness or not begun else None

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        pressing = self.content.rules.needs.pressing
        was, now = before.me.condition, view.me.condition
        needs = ((was.hunger, now.hunger), (was.thirst, now.thirst), (was.cold, now.cold))
        wanting = any(old < pressing <= new for old, new in needs)
        return wanting or super().is_disturbed(before, view, told)


class LieLow(Errand):
    """Keeps still until no hunter has been near for a while, unless one is closing in."""

    doing = "lying low"

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._turns = self._quiet = 0

    def step(self, view: View) -> str | None:
        self._quiet = 0 if self._is_hunted(view) else self._quiet + 1
        self._turns += 1
        self.ending = "errand_quiet" if self._quiet > QUIET_TURNS else "errand_still_about"
        return None if self._quiet > QUIET_TURNS or self._turns > LONGEST_WAIT else "wait"

    def is_disturbed(self, before: View, view: View, told: Sequence[Line]) -> bool:
        me = view.me
        near = self._hunters_within(view, me.traits.flight_range)
        if me.place.layer == BURROW:
            # Feet overhead are what it is waiting out.
            near = [one for one in near if one.look == "digging" or self._comes_below(one)]
        seized = any(one.alive and one.condition.held for one in view.party)
        hurt = me.condition.health < before.me.condition.health
        return bool(view.outcome or me.name != before.me.name or near or seized or hurt)

    def _comes_below(self, hunter: Percept) -> bool:
        return (
            bool(hunter.at and hunter.at.layer) or self.content.creature[hunter.kind or ""].burrows
        )


def _marks_read(view: View) -> int:
    return sum(one.source == "mark" and bool(one.fact("message")) for one in view.remembered)
