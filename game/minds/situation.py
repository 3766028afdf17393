"""A view and a mind together, with the small questions that every behaviour asks of them."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.dice import Dice
from game.basics.grid import Place, distance
from game.basics.senses import HEARING, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.minds.behaviour_state import NEVER, Timer
from game.minds.mind import Belief, Mind
from game.rules.sight import light_at


class Situation:
    def __init__(self, view: View, mind: Mind, content: Content) -> None:
        self.view, self.mind, self.content = view, mind, content
        self.turn, self.numbers = view.turn, content.rules.minds
        self.here, self.traits, self.condition = view.me.place, view.me.traits, view.me.condition
        self.plan, self.beliefs = mind.plan, mind.beliefs
        self.navigation, self.states = mind.navigation, mind.states
        self.is_up = self._is_up()

    def since(self, timer: Timer) -> int:
        return self.turn - timer.turn

    def did(self, timer: Timer) -> None:
        timer.turn = self.turn

    def due(self, timer: Timer, turns: int) -> bool:
        if self.turn - timer.turn < turns:
            return False
        timer.turn = self.turn
        return True

    def keep_at(self, action: Action, turns: int) -> Action:
        """The action, with a plan to do it again."""
        self.plan.actions = [action] * turns
        return action

    def whim(self, sides: int, what: str, attempt: int = 0) -> int:
        """From 0 to one less than `sides`."""
        return Dice(self.mind.seed).roll(sides, self.turn, 0, 0, what, attempt) - 1

    def ground(self, place: Place) -> Terrain:
        return self.content.terrains[self.view.chart.code(place)]

    def metres_to(self, place: Place) -> int:
        return distance(self.here, place)

    def can_touch(self, place: Place) -> bool:
        return can_reach(self.view, self.content, place)

    def kind_of(self, belief: Belief) -> Creature | None:
        return self.content.creature.get(belief.kind or "")

    def shun(self, place: Place, turns: int) -> None:
        shunned = self.navigation.avoided_until
        self.navigation.avoided_until = {
            spot: until for spot, until in shunned.items() if until >= self.turn
        }
        self.navigation.avoided_until[place] = self.turn + turns

    def shuns(self, place: Place) -> bool:
        return self.navigation.avoided_until.get(place, NEVER) >= self.turn

    def avoided_places(self) -> list[Place]:
        return [place for place in self.navigation.avoided_until if self.shuns(place)]

    def cost_map(self, margin: int, other: Place | None = None) -> LocalCostMap:
        """Return the part of its chart within `margin` metres of it, and of `other` if given."""
        return LocalCostMap(self.view, self.content, margin, other)

    def nearest(self, cost_map: LocalCostMap, wanted: NDArray[np.bool_]) -> Place | None:
        """Return the wanted tile that is nearest in a straight line and is not being avoided."""
        scores = np.where(wanted, cost_map.metres_from(self.here), np.inf)
        cost_map.fill(scores, self.avoided_places(), np.inf)
        return cost_map.lowest(scores)

    def has(self, faculty: str) -> bool:
        """`hearing`, or one of the uses of a nose: `air`, `trails` and `food`."""
        sense = HEARING if faculty == "hearing" else SMELL
        return sense not in self.traits.lacks and faculty not in self.mind.bot.ignored_senses

    def _is_up(self) -> bool:
        """In its active hours, or too hungry to sleep, or new on the map."""
        active, rules = self.traits.active, self.content.rules
        if not active:
            return False
        if self.condition.hunger >= self.numbers.ravenous:
            self.did(self.states.resting.last_roused)
        if self.since(self.states.resting.last_roused) < self.numbers.roused_turns:
            return True
        new = self.turn * rules.time.turn_seconds < self.numbers.awake_minutes * 60
        return new or light_at(rules, self.view.sky.minute) in active

    @property
    def is_hunting(self) -> bool:
        if (
            not self.traits.hunts
            or self.since(self.states.hunting.last_gave_up) < self.numbers.sulk_turns
        ):
            return False
        hunger = self.condition.hunger if self.traits.diet else self.traits.hunger
        return hunger >= self.numbers.hungry and self.is_up

    @property
    def can_run(self) -> bool:
        below = self.here.layer and self.traits.burrows
        return bool(self.condition.stamina or self.traits.tireless or below)
