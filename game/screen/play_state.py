"""One run as the player has it: the seat, the gait, the errand in hand, and what was last told."""

from collections import defaultdict

from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.actions import parse_action
from game.basics.grid import Place
from game.play.long_commands import LongCommand
from game.play.narration import Line
from game.play.session import PlayerSession
from game.play.threats import approaching_hunter
from game.screen.sound.cues import Cue, cues_between
from game.screen.step_risks import peril

GAITS = ("walk", "creep", "run")
MOST_CUES = 12


class PlayState:
    def __init__(self, session: PlayerSession) -> None:
        self.session, self.content = session, session.content
        self.gait = GAITS[0]
        self.lens: str | None = None
        """`nose` or `ears`, when one sense is brought forward."""
        self.long_command: LongCommand | None = None
        self.refusal: str | None = None
        """Why the last action was refused, or why the last errand ended."""
        self.fresh = 0
        """The index of the first line of narration that the last command brought."""
        self.verbs: set[str] = set()
        """All that have been carried out."""
        self.cues: list[Cue] = []
        """Sounds that have yet to be played."""
        self.explored: dict[str, set[Place]] = defaultdict(set)
        self._turn_start = session.view
        """The view from before the first action of the latest turn."""

    @property
    def view(self) -> View:
        return self.session.view

    def act(self, words: str) -> None:
        self.fresh = len(self.session.lines)
        self._do(words)

    def start(self, long_command: LongCommand) -> None:
        self.long_command, self.fresh, self.refusal = long_command, len(self.session.lines), None
        self.carry_on()

    def carry_on(self) -> None:
        """One step of the errand, which never walks into plain danger."""
        long_command, before = self.long_command, self.view
        if not long_command:
            return
        words = long_command.step(before)
        danger = words and peril(before, self.content, parse_action(words))
        if not words or danger:
            self.long_command = None
            self.refusal = danger or (
                self.content.say(long_command.ending) if long_command.ending else None
            )
            return
        told = self._do(words)
        if self.refusal or long_command.is_interrupted(before, self.view, told):
            self.long_command = None
            explained = self.refusal or self.view.outcome or self.was_told("danger")
            if not explained and (hunters := long_command.hunters(self.view)):
                self.refusal = self.content.say("errand_hunter", hunter=describe_animal(hunters[0]))

    def stop_held_key(self) -> bool:
        """Return whether a held key must be pressed afresh. A hunter is named as the reason."""
        if self.refusal or self.was_told("danger"):
            return True
        before, view = self._turn_start, self.view
        if hunter := approaching_hunter(before, view, self.content):
            self.refusal = self.content.say("held_key_hunter", hunter=describe_animal(hunter))
        elif view.me.condition.health < before.me.condition.health:
            self.refusal = self.content.say("stopped_hurt")
        return bool(self.refusal)

    def change_gait(self, gait: str | None = None) -> None:
        self.gait = gait or GAITS[(GAITS.index(self.gait) + 1) % len(GAITS)]

    def take_cues(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return cues

    def was_told(self, *tones: str) -> bool:
        return any(line.tone in tones for line in self.session.lines[self.fresh :])

    def _do(self, words: str) -> list[Line]:
        before, count = self.view, len(self.session.lines)
        self.refusal = self.session.act(words)
        if not before.mid_turn:
            self._turn_start = before
        if not self.refusal:
            self.verbs.add(words.split()[0])
            self.cues = [*self.cues, *cues_between(before, self.view, self.content)][-MOST_CUES:]
        return self.session.lines[count:]
