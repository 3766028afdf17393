"""Holds the screen's state for one run: the session, gait, long command and latest messages."""

from game.animal.contact_wording import describe_contact
from game.animal.view import View
from game.play.long_commands.base import LongCommand
from game.play.session import PlayerSession
from game.play.story_narration import has_story_news
from game.play.threats import approaching_hunter, strike_warning
from game.screen.sound.cues import Cue, cues_between
from game.screen.story_progress import StoryProgress

GAITS = ("walk", "creep", "run")
MAX_QUEUED_CUES = 12


class PlayState:
    def __init__(self, session: PlayerSession) -> None:
        self.session, self.content = session, session.content
        self.gait = GAITS[0]
        self.lens: str | None = None
        """`nose` or `ears` while the map shows one sense in detail, and otherwise None."""
        self.long_command: LongCommand | None = None
        self.refusal: str | None = None
        """Why the last action was refused, or why the last long command ended."""
        self.first_new_line = 0
        """The index of the first line of narration that the last command produced."""
        self.cues: list[Cue] = []
        """The sounds that have not been played yet."""
        self._turn_start = session.view
        """The view from before the first action of the latest turn."""
        # A journey tells each region's story on its arrival card.
        self.story = StoryProgress("" if session.journey else session.story)
        self.story.update(session.view)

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

    def take_cues(self) -> list[Cue]:
        """Return the queued sounds and empty the queue."""
        cues, self.cues = self.cues, []
        return cues

    def has_new_line(self, *tones: str) -> bool:
        """Return whether the last command produced narration in any of these tones."""
        return any(line.tone in tones for line in self.session.lines[self.first_new_line :])

    def _send_action(self, action: str) -> None:
        """Send an action to the session, and queue its sounds."""
        before = self.view
        self.refusal = self.session.act(action)
        self.story.update(self.view)
        if not before.mid_turn:
            self._turn_start = before
        if not self.refusal:
            self.cues = [*self.cues, *cues_between(before, self.view, self.content)][
                -MAX_QUEUED_CUES:
            ]
