"""Lets a user's bot give long commands, by turning each into single actions."""

from collections import defaultdict
from collections.abc import Callable

from game.animal.command_memory import CommandMemory
from game.animal.view import View
from game.basics.actions import LONG_USAGE, WAIT, Action, parse_action
from game.content.catalogue import Content
from game.minds.bots import Bot
from game.minds.mind import Mind
from game.play.long_commands.base import LongCommand, Stop
from game.play.long_commands.starting import long_command_for


class LongCommandBot:
    """Wraps a bot, which is not asked about an animal again until its long command has stopped."""

    def __init__(self, bot: Bot, report: Callable[[str, Stop], None]) -> None:
        """`report` is called with the animal's name whenever a command stops."""
        self._bot, self._report = bot, report
        self._running: dict[str, LongCommand] = {}
        self._memories: dict[tuple[str, str], CommandMemory] = defaultdict(CommandMemory)

    def __call__(self, view: View, mind: Mind, content: Content) -> Action:
        name = view.me.name
        if command := self._running.get(name):
            refused = mind.plan.refused
            command.review(view, content.say("errand_no_progress") if refused else None)
            if step := self._next_action(command, view):
                return step
        action = self._bot(view, mind, content)
        if action.verb not in LONG_USAGE:
            return action
        memory = self._memories[view.map_name, name]
        command = self._running[name] = long_command_for(action, view, content, memory)
        return self._next_action(command, view) or WAIT

    def stop_for_ending(self, living: list[str], outcome: str | None) -> None:
        """Stop the commands of the animals that are dead, or all of them if the game is over."""
        for name in [name for name in self._running if outcome or name not in living]:
            del self._running[name]
            self._report(name, Stop("done" if outcome == "won" else "danger", ""))

    def _next_action(self, command: LongCommand, view: View) -> Action | None:
        """Return the command's next action, or report that it has stopped and return None."""
        words = None if command.stop else command.step(view)
        if command.stop:
            del self._running[view.me.name]
            self._report(view.me.name, command.stop)
        return parse_action(words) if words else None
