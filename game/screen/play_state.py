"""Adds the window's own state to the controls of a run: the lens, sounds and pages of speech."""

from game.play.session import PlayerSession
from game.presenting.controls import Controls
from game.screen.sound.cues import Cue, cues_between
from game.screen.story_progress import StoryProgress

MAX_QUEUED_CUES = 12
SENSING = ("sniff", "listen")


class PlayState(Controls):
    def __init__(self, session: PlayerSession) -> None:
        super().__init__(session)
        self.lens: str | None = None
        """`nose` or `ears` while the map shows one sense in detail, and otherwise None."""
        self.cues: list[Cue] = []
        """The sounds that have not been played yet."""
        # A journey tells each region's story on its arrival card.
        self.story = StoryProgress("" if session.journey else session.story)
        self.story.update(session.view)

    def take_cues(self) -> list[Cue]:
        """Return the queued sounds and empty the queue."""
        cues, self.cues = self.cues, []
        return cues

    def act(self, action: str) -> None:
        """Carry out an action, and say so if a sniff or a listen has brought nothing."""
        super().act(action)
        if action in SENSING and not (self.refusal or self.session.lines[self.first_new_line :]):
            self.refusal = self.content.say("nothing_new")

    def _send_action(self, action: str) -> None:
        """Send an action to the session, and queue its sounds."""
        before = self.view
        super()._send_action(action)
        self.story.update(self.view)
        if not self.refusal:
            self.cues = [*self.cues, *cues_between(before, self.view, self.content)][
                -MAX_QUEUED_CUES:
            ]
