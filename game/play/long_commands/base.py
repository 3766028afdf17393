"""What all long commands share: taking a step, keeping to a route, and stopping."""

from abc import ABC, abstractmethod
from collections import Counter

from game.animal.command_memory import CommandMemory
from game.animal.forks import open_fork
from game.animal.percepts import Percept
from game.animal.snare_runs import trapped_tiles, warned_gaps
from game.animal.view import View
from game.basics.actions import parse_action
from game.basics.chart import UNKNOWN
from game.basics.grid import Place, beside
from game.basics.values import Value
from game.content.catalogue import Content
from game.play.long_commands.danger import DangerWatch
from game.play.long_commands.prey import PreyWatch
from game.play.narration.story import has_story_news
from game.play.step_warnings import STEP_VERBS, fatal_step_warning, step_tiles
from game.play.threats import strike_tiles
from game.rules.movement import can_step, is_snagged

MAX_TURNS = 200


class Stop(Value, frozen=True):
    """Why a long command has ended."""

    why: str
    """One of `STOP_REASONS` in `basics/actions.py`."""
    text: str
    """The same for the player. It is empty if there is nothing to add to what the player sees."""

    def event(self, turn: int, who: str) -> dict[str, object]:
        """Return the `stopped` event that reports it."""
        return {"turn": turn, "type": "stopped", "who": who, "why": self.why, "text": self.text}


class LongCommand(ABC):
    """A command that gives one action at a time.

    Call `step`, carry out its action, and call `review`. Repeat that until `stop` is set.
    """

    doing = ""
    """The word that the screen shows for it, such as `travelling`."""
    max_repeats = 3
    """How often it may take one action on one tile without making progress."""
    max_turns = MAX_TURNS
    limit_line = "errand_limit"
    watch_type = DangerWatch
    stops_at_forks = True
    """False for a short errand, which is better finished first."""

    def __init__(
        self, content: Content, gait: str = "walk", memory: CommandMemory | None = None
    ) -> None:
        self.content, self.gait, self._memory = content, gait, memory or CommandMemory()
        self.stop: Stop | None = None
        self.route: list[Place] = []
        """The planned steps, first step first."""
        self._watch, self._prey_watch = self.watch_type(content), PreyWatch(content)
        self._first_view: View | None = None
        self._last_view: View | None = None
        """The view from which the last action was chosen, or None before the first action."""
        self._repeats: Counter[tuple[Place, str]] = Counter()
        self._least_work_left: tuple[int, int] | None = None
        self._sleepers: dict[Place | None, Percept] = {}
        """Sleepers stay put, so they are still avoided when they are out of sight."""
        self._closed_when_planned: set[Place] = set()

    def step(self, view: View) -> str | None:
        """Return the words of the next action, or set `stop` and return None."""
        if not self._first_view:
            self._first_view = view
            self._watch.accept(view)
            self._prey_watch.accept(view)
        self._memory.visited.add(view.me.place)
        seen = (*view.glimpses, *view.percepts)
        self._sleepers |= {percept.at: percept for percept in seen if percept.doing == "sleeping"}
        chosen = self._cannot_act(view) or self._choose(view)
        if isinstance(chosen, Stop):
            self.stop = chosen
            return None
        self.stop = self._objection(view, chosen, view.turn - self._first_view.turn)
        self._last_view = view
        return None if self.stop else chosen

    def review(self, view: View, refusal: str | None = None) -> None:
        """Set `stop` if the result of the last action is a reason to stop.

        Only what has changed counts, so a command that is given again goes on.
        """
        before = self._last_view
        assert before
        if view.outcome:
            self.stop = Stop("done" if view.outcome == "won" else "danger", "")
        elif view.map_name != before.map_name:
            self.stop = Stop("done", "")
        elif view.choice:
            self.stop = self._stop("choice", "errand_choice")
        elif warning := self._watch.new_danger(before, view):
            self.stop = Stop("danger", warning)
        elif news := self._prey_watch.news(before, view):
            self.stop = Stop("puzzle", news)
        else:
            self._memory.visited.add(view.me.place)
            self.stop = self._refused(refusal) if refusal else self._discovery(before, view)
            is_new_fork = self.stops_at_forks and view.fork != before.fork
            is_at_fork = is_new_fork and open_fork(view, self._memory)
            if not self.stop and (is_at_fork or has_story_news(before, view)):
                self.stop = Stop("puzzle", "")

    @abstractmethod
    def _choose(self, view: View) -> str | Stop:
        """Return the words of the next action, or why there is none."""

    def _discovery(self, before: View, view: View) -> Stop | None:
        """Return a stop for something new, other than danger, that the player should decide on."""
        return None

    def _refused(self, refusal: str) -> Stop | None:
        """Return the stop for an action that was refused or has failed."""
        return Stop("blocked", refusal)

    def _stop(self, why: str, line: str, **words: object) -> Stop:
        return Stop(why, self.content.say(line, **words))

    def _cannot_act(self, view: View) -> Stop | None:
        """Return a stop if the game is over or the leader is held."""
        if view.outcome:
            return self._stop("blocked", "refused_game_over")
        return self._stop("danger", "errand_held") if view.me.condition.held else None

    def _objection(self, view: View, words: str, turns_taken: int) -> Stop | None:
        """Return a stop if the action is dangerous, would pass the limit, or goes in circles."""
        action = parse_action(words)
        if warning := fatal_step_warning(view, self.content, action):
            return Stop("danger", warning)
        # A trail, or the only route, may lead into one. Giving the command again chances it.
        if self._last_view and self._traps(view).intersection(
            step_tiles(view, self.content, action)
        ):
            return self._stop("danger", "errand_trap_ahead")
        if turns_taken + self._most_turns_for(view, action.verb) > self.max_turns:
            return self._stop("limit", self.limit_line)
        left = view.chart.tiles.count(UNKNOWN), self._work_left(view)
        if self._least_work_left is None or left < self._least_work_left:
            self._least_work_left = left
            self._repeats.clear()
        self._repeats[view.me.place, words] += 1
        # A command that may wait for long must still not walk to and fro.
        limit = LongCommand.max_repeats if action.verb in STEP_VERBS else self.max_repeats
        if self._repeats[view.me.place, words] > limit:
            return self._stop("blocked", "errand_no_progress")
        return None

    def _most_turns_for(self, view: View, verb: str) -> int:
        """Return the most turns that an action could take from here."""
        rules = self.content.rules
        codes = [view.chart.code(tile) for tile in view.me.place.around() if view.chart.holds(tile)]
        may_snag = verb in (*STEP_VERBS, "track") and any(
            code == UNKNOWN or is_snagged(self.content.terrains[code], view.me.traits)
            for code in codes
        )
        creeping = rules.time.creep_turns if verb == "creep" else 1
        return max(creeping, rules.chase.snag_turns if may_snag else 1)

    def _work_left(self, view: View) -> int:
        """Return a number that falls as it makes progress, other than by finding new ground."""
        return 0

    def _dangerous_tiles(self, view: View) -> set[Place]:
        """Return the tiles that a known hunter, awake or asleep, could bite, and known traps."""
        hunters = (*self._sleepers.values(), *view.percepts)
        return {*strike_tiles(view, self.content, hunters), *self._traps(view)}

    def _traps(self, view: View) -> set[Place]:
        return trapped_tiles(view, self.content) | warned_gaps(view, self.content)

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

    def _next_step(self, view: View) -> str:
        """Return the words for the first step of the route, which must not be empty."""
        return self._step_at(view, self.gait)

    def _step_at(self, view: View, gait: str) -> str:
        """Return the words for the first step of the route, at this gait."""
        here, ahead = view.me.place, self.route[0]
        if ahead.layer != here.layer:
            return "enter"
        return f"{'move' if gait == 'walk' else gait} {here.towards(ahead)}"
