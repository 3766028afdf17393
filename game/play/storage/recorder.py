"""Plays a match and records its run."""

import msgspec

from game.animal.view import View
from game.basics.actions import Action, parse_action
from game.content.catalogue import Content
from game.minds.mind import Mind
from game.play.match import Match
from game.play.narration.log import NarrationLog
from game.play.storage.archive import VERSION
from game.play.storage.convert.views import FrameWriter
from game.play.storage.packing import compress
from game.play.storage.recordings import RecordedRun, release
from game.play.storage.schema.files import FrameChunk

CHUNK_FRAMES, CHUNK_CHART_BYTES = 200, 4_000_000
"""Frames are compressed together until either limit is reached."""


class Recorder:
    def __init__(self, match: Match, run: RecordedRun | None = None) -> None:
        """Start a new recording, or continue `run` for a match that has been loaded."""
        self.match, self._run = match, run or RecordedRun(str(match.seed), release())
        self.narration_log = NarrationLog(match, self._run.lines)
        self._writer = FrameWriter()
        self.is_in_step = False
        """True during a step, and still true afterwards if the step raised an error."""
        match.after_turn += [self._record_hash]
        if ":" in match.bot_name:
            self._run.bot_actions, self._bot, match.bot = [], match.bot, self._ask_and_record_bot
        if not run:
            self._record_hash()
            self._record_frame()

    @property
    def steps(self) -> list[str | None]:
        return self._run.steps

    def play(self, words: str | None) -> str | None:
        """Play one step, or with None a bot's turn. Return the reason if it is refused."""
        action = None if words is None else parse_action(words)
        self._run.steps.append(words)
        self.is_in_step, refusal = True, None
        if action:
            refusal = self.match.act_as_leader(action)
        else:
            self.match.play_turn()
        self.narration_log.update()
        self._record_frame()
        self.is_in_step = False
        return refusal

    def run(self) -> RecordedRun:
        """Compress any waiting frames, and return the recording so far."""
        self._flush()
        return self._run

    def compress_if_half_full(self) -> None:
        """Compress the frames early. Call it when idle, so that compression delays no step."""
        if self._fullness() >= 0.5:
            self._flush()

    def _record_hash(self) -> None:
        self._run.hashes.append(self.match.turn_hash())

    def _ask_and_record_bot(self, view: View, mind: Mind, content: Content) -> Action:
        action = self._bot(view, mind, content)
        assert self._run.bot_actions is not None
        self._run.bot_actions.append(str(action))
        return action

    def _record_frame(self) -> None:
        """Add the party's current view to the recording, if the map has a player."""
        if view := self.narration_log.view:
            self._writer.add(view, len(self._run.lines))
            if self._fullness() >= 1:
                self._flush()

    def _fullness(self) -> float:
        """Return how full the current chunk is, where 1 is its limit."""
        return max(len(self._writer) / CHUNK_FRAMES, self._writer.chart_bytes / CHUNK_CHART_BYTES)

    def _flush(self) -> None:
        """Compress the waiting frames into a new chunk."""
        if count := len(self._writer):
            data = compress(msgspec.msgpack.encode(self._writer.frames()))
            self._run.chunks.append(FrameChunk(format=VERSION, frame_count=count, compressed=data))
            self._writer = FrameWriter()
