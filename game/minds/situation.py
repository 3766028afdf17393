"""A view and a mind together, with the small questions that every behaviour asks of them."""

from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.dice import Dice
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.minds.mind import Belief, Mind
from game.rules.sight import light_at

LONG_AGO = -(10**9)


class Situation:
    def __init__(self, view: View, mind: Mind, content: Content) -> None:
        self.view, self.mind, self.content = view, mind, content
        self.turn, self.numbers = view.turn, content.rules.minds
        self.here, self.traits, self.condition = view.me.place, view.me.traits, view.me.condition
        self.is_up = self._is_up()

    def since(self, what: str) -> int:
        return self.turn - self.mind.last.get(what, LONG_AGO)

    def did(self, what: str) -> None:
        self.mind.last[what] = self.turn

    def due(self, what: str, turns: int) -> bool:
        """True at most once in this many turns."""
        if self.since(what) < turns:
            return False
        self.did(what)
        return True

    def keep_at(self, action: Action, turns: int) -> Action:
        """The action, with a plan to do it again."""
        self.mind.plan = [action] * turns
        return action

    def whim(self, sides: int, what: str, attempt: int = 0) -> int:
        """From 0 to one less than `sides`."""
        return Dice(self.mind.whim).roll(sides, self.turn, 0, 0, what, attempt) - 1

    def ground(self, place: Place) -> Terrain:
        return self.content.terrains[self.view.chart.code(place)]

    def metres_to(self, place: Place) -> int:
        return distance(self.here, place)

    def can_touch(self, place: Place) -> bool:
        return can_reach(self.view, self.content, place)

    def kind_of(self, belief: Belief) -> Creature | None:
        return self.content.creature.get(belief.kind or "")

    def shun(self, place: Place, turns: int) -> None:
        shunned = self.mind.shunned
        self.mind.shunned = {spot: until for spot, until in shunned.items() if until >= self.turn}
        self.mind.shunned[place] = self.turn + turns

    def shuns(self, place: Place) -> bool:
        return self.mind.shunned.get(place, LONG_AGO) >= self.turn

    def has(self, faculty: str) -> bool:
        """`hearing`, or one of the uses of a nose: `air`, `trails` and `food`."""
        sense = "hearing" if faculty == "hearing" else "smell"
        return sense not in self.traits.lacks and faculty not in self.mind.ignores

    def _is_up(self) -> bool:
        """In its active hours, or too hungry to sleep, or new on the map."""
        active, rules = self.traits.active, self.content.rules
        if not active:
            return False
        if self.condition.hunger >= self.numbers.ravenous:
            self.did("roused")
        if self.since("roused") < self.numbers.roused_turns:
            return True
        new = self.turn * rules.time.turn_seconds < self.numbers.awake_minutes * 60
        return new or light_at(rules, self.view.sky.minute) in active

    @property
    def is_hunting(self) -> bool:
        if not self.traits.hunts or self.since("gave up") < self.numbers.sulk_turns:
            return False
        hunger = self.condition.hunger if self.traits.diet else self.traits.hunger
        return hunger >= self.numbers.hungry and self.is_up

    @property
    def can_run(self) -> bool:
        below = self.here.layer and self.traits.burrows
        return bool(self.condition.stamina or self.traits.tireless or below)
