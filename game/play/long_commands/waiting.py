"""The long commands that keep still: `lie low`, and the window's rest and wait."""

from game.animal.view import View
from game.play.long_commands.base import MAX_TURNS, LongCommand, Stop
from game.play.long_commands.danger import ShelteredWatch, WaitingWatch
from game.play.threats import nearby_hunters

QUIET_TURNS = 20
"""How long no hunter must have been near for lying low to end."""
PASSING_TURNS = 40
PURSUED_TURNS, PURSUED_QUIET_TURNS = 15, 6
"""The longest wait, and the quiet that ends lying low, when each turn costs head start."""


class Rest(LongCommand):
    """Rests until the leader is not tired, or another need becomes pressing."""

    doing, max_repeats, max_turns = "resting", MAX_TURNS, 10 * MAX_TURNS
    watch_type = WaitingWatch

    def _choose(self, view: View) -> str | Stop:
        is_rested = self._last_view and not view.me.condition.tiredness
        return self._stop("done", "errand_rested") if is_rested else "rest"

    def _work_left(self, view: View) -> int:
        return view.me.condition.tiredness

    def _discovery(self, before: View, view: View) -> Stop | None:
        pressing, old, new = (
            self.content.rules.needs.pressing,
            before.me.condition,
            view.me.condition,
        )
        needs = ((old.hunger, new.hunger), (old.thirst, new.thirst), (old.cold, new.cold))
        if any(was < pressing <= now for was, now in needs):
            return self._stop("puzzle", "errand_need")
        return None


class PassTime(LongCommand):
    """Waits until something happens."""

    doing, max_repeats, max_turns = "waiting", MAX_TURNS, PASSING_TURNS
    limit_line, watch_type = "errand_nothing_happens", WaitingWatch

    def _choose(self, view: View) -> str | Stop:
        return "wait"


class LieLow(LongCommand):
    """Keeps still until no hunter has been near for a while."""

    doing, max_repeats = "lying low", MAX_TURNS
    limit_line, watch_type = "errand_still_about", ShelteredWatch
    enough_quiet_turns = QUIET_TURNS
    _quiet_turns = 0

    def _choose(self, view: View) -> str | Stop:
        self._quiet_turns = 0 if nearby_hunters(view) else self._quiet_turns + 1
        is_quiet = self._quiet_turns > self.enough_quiet_turns
        return self._stop("done", "errand_quiet") if is_quiet else "wait"


class PassTimePursued(PassTime):
    """The player's wait on a journey."""

    max_turns, limit_line = PURSUED_TURNS, "errand_waiting_costs"


class LieLowPursued(LieLow):
    """The player's lying low on a journey."""

    max_turns, limit_line = PURSUED_TURNS, "errand_waiting_costs"
    enough_quiet_turns = PURSUED_QUIET_TURNS


class HoldOut(PassTime):
    """Waits in the new warren, where a hunter overhead is no news and there is nowhere to go."""

    max_turns, watch_type = MAX_TURNS, ShelteredWatch
