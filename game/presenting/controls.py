"""Carries out the player's commands on a session, and keeps the gait and the long command."""

from game.animal.contact_wording import describe_contact
from game.animal.forks import open_fork, remaining_points
from game.animal.leaving import is_building
from game.animal.story_view import Fork, Waypoint
from game.animal.view import View
from game.basics.actions import Action, parse_command
from game.play.long_commands.base import LongCommand
from game.play.long_commands.digging import dig_on
from game.play.long_commands.starting import long_command_for
from game.play.long_commands.tracking import TrackTrail
from game.play.long_commands.waiting import HoldOut, LieLowPursued, PassTime, PassTimePursued, Rest
from game.play.narration.story import has_story_news
from game.play.session import PlayerSession
from game.play.threats import approaching_hunter, strike_warning
from game.presenting.shown_contacts import attackers
from game.presenting.useful_commands import wants_rest

GAITS = ("walk", "creep", "run")


class Controls:
    def __init__(self, session: PlayerSession) -> None:
        self.session, self.content = session, session.content
        self.gait = GAITS[0]
        self.long_command: LongCommand | None = None
        self.refusal: str | None = None
        """Why the last action was refused, or why the last long command ended."""
        self.first_new_line = 0
        """The index of the first line of narration that the last command produced."""
        self._turn_start = session.view
        """The view from before the first action of the latest turn."""

    @property
    def view(self) -> View:
        return self.session.view

    def act(self, action: str) -> None:
        """Carry out one action as a new command of the player's."""
        self.first_new_line = len(self.session.lines)
        self._send_action(action)

    def start_long_command(self, long_command: LongCommand) -> None:
        """Start a long command and take its first step."""
        self.long_command, self.first_new_line, self.refusal = (
            long_command,
            len(self.session.lines),
            None,
        )
        self.step_long_command()

    def step_long_command(self) -> None:
        """Take the long command's next step, or end it if it is done, disturbed or in danger."""
        long_command = self.long_command
        if not long_command:
            return
        if action := long_command.step(self.view):
            self._send_action(action)
            long_command.review(self.view, self.refusal)
        self.refusal = (long_command.stop.text or None) if long_command.stop else None
        if long_command.stop:
            self.long_command = None

    def stop_held_key(self) -> bool:
        """Return whether a held key must stop repeating, and put any new reason in `refusal`."""
        if self.refusal or self.has_new_line("danger"):
            return True
        before, view = self._turn_start, self.view
        if has_story_news(before, view):
            return True
        if warning := strike_warning(view, self.content):
            self.refusal = warning
        elif hunter := approaching_hunter(before, view, self.content):
            self.refusal = self.content.say("held_key_hunter", hunter=describe_contact(hunter))
        elif view.me.condition.health < before.me.condition.health:
            self.refusal = self.content.say("stopped_hurt")
        return bool(self.refusal)

    def change_gait(self, gait: str | None = None) -> None:
        """Switch to the given gait, or to the next one if none is given."""
        self.gait = gait or GAITS[(GAITS.index(self.gait) + 1) % len(GAITS)]

    def has_new_line(self, *tones: str) -> bool:
        """Return whether the last command produced narration in any of these tones."""
        return any(line.tone in tones for line in self.session.lines[self.first_new_line :])

    def long_command_named(self, command_id: str) -> LongCommand | None:
        """Return a new long command for an id that needs no arguments, or None for any other."""
        if command_id == "track":
            return TrackTrail(self.content)
        if command_id == "rest" and self.view.pursuit and is_building(self.view):
            return HoldOut(self.content)
        if command_id == "rest":
            waiting = PassTimePursued if self.view.pursuit else PassTime
            return Rest(self.content) if wants_rest(self.view) else waiting(self.content)
        if command_id == "lie_low" and self.view.pursuit and not is_building(self.view):
            return LieLowPursued(self.content)
        if command_id not in ("explore", "graze", "follow", "lie_low"):
            return None
        action, memory = parse_command(command_id), self.session.command_memory
        return long_command_for(action, self.view, self.content, memory, self.gait)

    @property
    def open_fork(self) -> Fork | None:
        """Return the fork that the leader is at, if the player has yet to choose there."""
        return open_fork(self.view, self.session.command_memory)

    @property
    def must_choose_way(self) -> bool:
        """Return whether `follow` should ask for a way first. In a chase it does not."""
        return bool(self.open_fork) and not attackers(self.view)

    @property
    def fork_to_show(self) -> Fork | None:
        """Return the open fork, unless the party is chased or the leader is held."""
        return self.open_fork if self.must_choose_way and not self.view.me.condition.held else None

    @property
    def way_ahead(self) -> tuple[Waypoint, ...]:
        """Return the points that `follow` would go through next, on the way that was chosen."""
        return remaining_points(self.session.command_memory.way, self.view.me.place)[1:]

    def taking_way(self, choice: str) -> LongCommand:
        """Return the command that follows the fork's way of this name or number."""
        action, memory = Action("way", text=choice), self.session.command_memory
        return long_command_for(action, self.view, self.content, memory, self.gait)

    def digging_on(self, direction: str | None) -> LongCommand | None:
        """Return the command that digs on, if the leader is below and faces solid earth."""
        return dig_on(self.view, self.content, direction) if direction else None

    def _send_action(self, action: str) -> None:
        before = self.view
        self.refusal = self.session.act(action)
        if self.gait == "run" and self.view.map_name != before.map_name:
            self.gait = "walk"
        if not before.mid_turn:
            self._turn_start = before
