"""Asks the `careful` bot what the leader should do, without changing the game."""

from copy import deepcopy
from dataclasses import dataclass, field, replace

from game.basics.actions import WAIT, Action
from game.minds.bots import careful
from game.minds.mind import Mind
from game.play.acting import MAX_TRIES_PER_TURN
from game.play.match import Match
from game.systems.views import view_of
from game.world.components import Animal
from game.world.queries import get_component


@dataclass(slots=True)
class Adviser:
    """Keeps the bot's mind outside the world, so that no digest or save has it."""

    _mind: Mind | None = None
    _subject: tuple[int, str] | None = None
    """The first turn of the map, and the name of the leader, that the mind is for."""
    _suggestion: Action | None = None
    """The answer until the next action, so that asking twice changes nothing."""
    _refused: list[Action] = field(default_factory=list)
    _free_actions: int = 0
    """How many actions in a row have taken no time."""

    def suggest(self, match: Match) -> Action:
        """Return the action that the bot would take now."""
        leader = match.world.leader
        if not leader or match.outcome or self._free_actions >= MAX_TRIES_PER_TURN:
            return WAIT
        if not self._suggestion:
            action = self._decide(match, leader)
            self._suggestion = WAIT if action in self._refused else action
        return self._suggestion

    def observe(self, action: Action, was_refused: bool, took_time: bool) -> None:
        """Take note of an action of the leader's, whether or not it was suggested."""
        if self._mind and action != self._suggestion:
            self._mind.plan.actions = []
        self._suggestion = None
        self._free_actions = 0 if took_time else self._free_actions + 1
        self._refused = [*([] if took_time else self._refused), *[action] * was_refused]

    def _decide(self, match: Match, leader: Animal) -> Action:
        """Decide as `Match` does for a bot: keep to the plan, unless something disturbs it."""
        world = match.world
        world.enter()
        if not self._mind or self._subject != (world.first_turn, leader.name):
            self._subject, self._refused = (world.first_turn, leader.name), []
            own = get_component(leader, Mind)
            self._mind = deepcopy(own) if own else Mind(world.dice.seed ^ leader.key.number)
            self._mind.plan.actions = []
        # A bot decides once its turn has begun, and the player before that.
        plan, turn = self._mind.plan, world.turn
        world.turn += not world.in_mid_turn
        try:
            alerts = replace(leader.memory, alert_ranges=plan.alert_ranges).alerts(world.turn - 1)
            view = view_of(world, leader)
        finally:
            world.turn = turn
        is_disturbed = self._refused or leader.body.held_by or alerts not in ([], plan.last_alerts)
        if plan.actions and not is_disturbed:
            return plan.actions.pop()
        plan.actions, plan.refused, plan.last_alerts = [], tuple(self._refused), alerts
        return careful(view, self._mind, match.content)
