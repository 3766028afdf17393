"""Records a run twice over: its steps, to play it again, and the party's views, to watch it."""

from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.animal.view import View
from game.basics.actions import Action, parse_action
from game.content.catalogue import Content
from game.minds.mind import Mind
from game.play.chronicle import Chronicle
from game.play.keeping import archive
from game.play.keeping.codec import Codec
from game.play.keeping.origins import Origin
from game.play.match import Match
from game.play.narration import Line

REEL_BYTES = 4_000_000
"""Views are packed together up to this size, since each is much like the last."""
_RULING = (
    "animal",
    "basics",
    "content",
    "countryside",
    "minds",
    "play",
    "rules",
    "systems",
    "world",
)


class Frame(NamedTuple):
    view: View
    told: int
    """How many lines of narration there had been."""


class Reel(NamedTuple):
    frames: int
    packed: bytes


@dataclass
class Run:
    seed: str
    release: str
    steps: list[str | None] = field(default_factory=list)
    """The leader's actions; None for a turn that a bot played."""
    own_actions: list[str] | None = None
    """All that a program's own bot chose."""
    hashes: list[int] = field(default_factory=list)
    """Of each turn, from 0."""
    lines: list[Line] = field(default_factory=list)
    kinds: list[bytes] = field(default_factory=list)
    reels: list[Reel] = field(default_factory=list)
    """A frame from before the first step, and one from after each. None without a player."""


@dataclass
class Recording:
    origin: Origin
    runs: list[Run]


class Recorder:
    """Plays a match, and keeps its run."""

    def __init__(self, match: Match, run: Run | None = None) -> None:
        """`run` is the recording so far, of a match that has been loaded."""
        self.match, self._run = match, run or Run(str(match.seed), release())
        self.chronicle = Chronicle(match, self._run.lines)
        self._codec, self._frames, self._size = Codec(self._run.kinds), list[bytes](), 0
        self.is_playing = False
        """Left set by a step that fails."""
        match.after_turn += [self._hash]
        if ":" in match.bot_name:
            self._run.own_actions, self._bot, match.bot = [], match.bot, self._ask_bot
        if not run:
            self._hash()
            self._film()

    @property
    def steps(self) -> list[str | None]:
        return self._run.steps

    def play(self, words: str | None) -> str | None:
        """One step. Returns why, if it is refused."""
        action = None if words is None else parse_action(words)
        self._run.steps.append(words)
        self.is_playing, refusal = True, None
        if action:
            refusal = self.match.lead(action)
        else:
            self.match.play_turn()
        self.chronicle.look()
        self._film()
        self.is_playing = False
        return refusal

    def run(self) -> Run:
        self._wind()
        return self._run

    def tidy(self) -> None:
        """For when there is a moment to spare, so that the packing holds up no step."""
        if self._size >= REEL_BYTES // 2:
            self._wind()

    def _hash(self) -> None:
        self._run.hashes.append(self.match.turn_hash())

    def _ask_bot(self, view: View, mind: Mind, content: Content) -> Action:
        action = self._bot(view, mind, content)
        assert self._run.own_actions is not None
        self._run.own_actions.append(str(action))
        return action

    def _film(self) -> None:
        if view := self.chronicle.view:
            self._frames.append(self._codec.encode(Frame(view, len(self._run.lines))))
            self._size += len(self._frames[-1])
            if self._size >= REEL_BYTES:
                self._wind()

    def _wind(self) -> None:
        if self._frames:
            packed = archive.squeeze(msgspec.msgpack.encode(self._frames))
            self._run.reels.append(Reel(len(self._frames), packed))
            self._frames, self._size = [], 0


def origin_for(recording: Recording, run: Run) -> Origin:
    return replace(recording.origin, seed=run.seed)


def write_recording(path: Path, recording: Recording) -> None:
    archive.write(path, "recording", msgspec.msgpack.encode(recording))


def read_recording(path: Path) -> Recording:
    data = archive.read(path, "recording")
    with archive.opening(path, "recording"):
        recording = msgspec.msgpack.decode(data, type=Recording)
        if not recording.runs:
            raise ValueError("it has no run")
        return recording


@cache
def release() -> str:
    """A hash of the code that decides what happens in a game."""
    package, digest = Path(__file__).parents[2], blake2b(digest_size=6)
    files = (path for folder in _RULING for path in (package / folder).rglob("*.py"))
    for path in sorted(files, key=Path.as_posix):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()
