"""What a behaviour decides from: a view and a mind, with the queries that many of them need."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import WAIT, Action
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
    """One animal's view and mind, for the length of one decision."""

    def __init__(self, view: View, mind: Mind, content: Content) -> None:
        self.view, self.mind, self.content = view, mind, content
        self.turn, self.tuning = view.turn, content.rules.minds
        self.here, self.traits, self.condition = view.me.place, view.me.traits, view.me.condition
        self.plan, self.beliefs = mind.plan, mind.beliefs
        self.navigation, self.states = mind.navigation, mind.states
        self.is_awake = self._is_awake()

    def turns_since(self, timer: Timer) -> int:
        return self.turn - timer.turn

    def restart(self, timer: Timer) -> None:
        """Set a timer to this turn."""
        timer.turn = self.turn

    def restart_if_due(self, timer: Timer, turns: int) -> bool:
        """Restart the timer if this many turns have passed, and return whether they had."""
        if self.turn - timer.turn < turns:
            return False
        timer.turn = self.turn
        return True

    def repeat(self, action: Action, turns: int) -> Action:
        """Return the action, and plan to take it this many more times."""
        self.plan.actions = [action] * turns
        return action

    def random_below(self, sides: int, purpose: str, attempt: int = 0) -> int:
        """Return a number from 0 to `sides - 1`, fixed by the seed, turn, purpose and attempt."""
        return Dice(self.mind.seed).roll(sides, self.turn, 0, 0, purpose, attempt) - 1

    def terrain_at(self, place: Place) -> Terrain:
        """Return the terrain that its chart shows at a place."""
        return self.content.terrains[self.view.chart.code(place)]

    def metres_to(self, place: Place) -> int:
        return distance(self.here, place)

    def can_touch(self, place: Place) -> bool:
        """Return whether it could bite or take something at a place without a step."""
        return can_reach(self.view, self.content, place)

    def creature_of(self, belief: Belief) -> Creature | None:
        return self.content.creature.get(belief.kind or "")

    def avoid(self, place: Place, turns: int) -> None:
        """Rule a place out as a destination for this many turns."""
        avoided = self.navigation.avoided_until
        self.navigation.avoided_until = {
            spot: until for spot, until in avoided.items() if until >= self.turn
        }
        self.navigation.avoided_until[place] = self.turn + turns

    def is_avoiding(self, place: Place) -> bool:
        return self.navigation.avoided_until.get(place, NEVER) >= self.turn

    def avoided_places(self) -> list[Place]:
        return [place for place in self.navigation.avoided_until if self.is_avoiding(place)]

    def cost_map(self, margin: int, other: Place | None = None) -> LocalCostMap:
        """Return the part of its chart within `margin` metres of it, and of `other` if given."""
        return LocalCostMap(self.view, self.content, margin, other)

    def nearest_tile(self, cost_map: LocalCostMap, wanted: NDArray[np.bool_]) -> Place | None:
        """Return the wanted tile that is nearest in a straight line and is not being avoided."""
        scores = np.where(wanted, cost_map.metres_from(self.here), np.inf)
        cost_map.fill(scores, self.avoided_places(), np.inf)
        return cost_map.lowest(scores)

    def uses_sense(self, use: str) -> bool:
        """Return whether it has, and does not ignore, `hearing` or a use of its nose.

        The uses of a nose are `air`, `trails` and `food`.
        """
        sense = HEARING if use == "hearing" else SMELL
        return sense not in self.traits.lacks and use not in self.mind.bot.ignored_senses

    def listen_or_wait(self) -> Action:
        return Action("listen") if self.uses_sense("hearing") else WAIT

    def _is_awake(self) -> bool:
        """Return whether it is in its active hours, too hungry to sleep, or new on the map."""
        active, rules = self.traits.active, self.content.rules
        if not active:
            return False
        if self.condition.hunger >= self.tuning.ravenous:
            self.restart(self.states.resting.last_roused)
        if self.turns_since(self.states.resting.last_roused) < self.tuning.roused_turns:
            return True
        new = self.turn * rules.time.turn_seconds < self.tuning.awake_minutes * 60
        return new or light_at(rules, self.view.sky.minute) in active

    @property
    def is_hunting(self) -> bool:
        """Whether it is a hunter that is awake and hungry, and has not just given up a hunt."""
        if (
            not self.traits.hunts
            or self.turns_since(self.states.hunting.last_gave_up) < self.tuning.sulk_turns
        ):
            return False
        hunger = self.condition.hunger if self.traits.diet else self.traits.hunger
        return (hunger >= self.tuning.hungry or self.traits.relentless) and self.is_awake

    @property
    def can_run(self) -> bool:
        """Whether it has stamina left, or needs none."""
        below = self.here.layer and self.traits.burrows
        is_tireless = self.traits.tireless or self.content.abilities_of(self.traits).tireless
        return bool(self.condition.stamina or is_tireless or below)
