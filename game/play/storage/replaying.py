"""Watches a recording, or plays it again."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest
from pathlib import Path

from game.basics.actions import WAIT, Action, parse_action
from game.content.source import InputError
from game.play.inspector import Inspection, Inspector
from game.play.match import Match
from game.play.storage import archive
from game.play.storage.convert.world import check_terrain
from game.play.storage.frames import Frame, open_chunk
from game.play.storage.recordings import RecordedRun, Recording, read_recording, release
from game.play.storage.saves import Save, match_in, save_of

BOOKMARK_STEPS = 100


class Rerun:
    """A recorded run, played again by today's rules."""

    def __init__(
        self, path: Path, recording: Recording, run: RecordedRun, mods: Sequence[str | Path] = ()
    ) -> None:
        if run.release != release():
            raise InputError(
                f"{path}: this was recorded by another release of Downwind ({run.release[:12]}, "
                f"not {release()}). It can be watched as the party saw it, but not played again"
            )
        self._path, self._run, self._origin = path, run, replace(recording.origin, seed=run.seed)
        with archive.reporting_damage(path, "recording"):
            content = self._origin.content()
            self._actions = [None if step is None else parse_action(step) for step in run.steps]
            self._own = [parse_action(words) for words in run.bot_actions or ()]
            match = self._origin.start(content)
        self._bookmarks: dict[int, tuple[Save, int]] = {}
        self._take(self._origin.start(self._origin.content(mods)) if mods else match, 0, 0)

    def first_difference(self) -> int | None:
        """The first turn whose hash is not the recorded one."""
        hashes, recorded = [self.match.turn_hash()], self._run.hashes
        self.match.after_turn += [lambda: hashes.append(self.match.turn_hash())]
        while self.step < len(self._actions) and hashes[-1:] == recorded[len(hashes) - 1 :][:1]:
            self._advance()
        pairs = enumerate(zip_longest(hashes, recorded))
        return next((turn for turn, (now, then) in pairs if now != then), None)

    def go_to(self, step: int) -> None:
        nearest = max((mark for mark in self._bookmarks if mark <= step), default=0)
        if step < self.step or nearest > self.step:
            save, asked = self._bookmarks[nearest]
            self._take(match_in(save), nearest, asked)
        while self.step < step:
            if self.step % BOOKMARK_STEPS == 0 and self.step not in self._bookmarks:
                self._bookmarks[self.step] = save_of(self.match, self._origin), self._asked
            self._advance()

    def _take(self, match: Match, step: int, asked: int) -> None:
        self.match, self.step, self._asked, self.inspector = match, step, asked, Inspector(match)
        if self._run.bot_actions is not None:
            match.bot = lambda *_: self._next_own()

    def _next_own(self) -> Action:
        self._asked += 1
        return self._own[self._asked - 1] if self._asked <= len(self._own) else WAIT

    def _advance(self) -> None:
        if action := self._actions[self.step]:
            self.match.lead(action)
        else:
            self.match.play_turn()
        self.step += 1
        self.inspector.take_events()


class Playback:
    """Any step of a run: as the party saw it, in any release; as others did, in the same one."""

    def __init__(self, path: Path, recording: Recording, run: RecordedRun) -> None:
        self._path, self._recording, self.run = path, recording, run
        self._open: tuple[int, Callable[[int], Frame]] | None = None
        """The number and the frames of the chunk that was last read."""
        self._starts = [0, *accumulate(chunk.frame_count for chunk in run.chunks)]
        self._rerun: Rerun | None = None
        self.last = max(self._starts[-1] - 1, 0) if run.chunks else len(run.steps)
        with archive.reporting_damage(path, "recording"):
            self.content = recording.origin.content()

    def frame(self, step: int) -> Frame:
        """Return the party's view after a step. This and the next two may raise `InputError`."""
        number = bisect_right(self._starts, step) - 1
        with archive.reporting_damage(self._path, "recording"):
            if not self._open or self._open[0] != number:
                chunk = self.run.chunks[number]
                self._open = number, open_chunk(chunk, self.run.format1_definitions)
            frame = self._open[1](step - self._starts[number])
            check_terrain(frame.view.chart, self.content)
        return frame

    def names(self, step: int) -> list[str]:
        return self._inspector(step).names()

    def inspect(self, step: int, name: str | None) -> Inspection:
        return self._inspector(step).inspect(name)

    def _inspector(self, step: int) -> Inspector:
        self._rerun = self._rerun or Rerun(self._path, self._recording, self.run)
        self._rerun.go_to(min(step, len(self.run.steps)))
        return self._rerun.inspector


def open_playback(path: Path) -> Playback:
    """Return a playback of the first run in a recording, or raise `InputError`."""
    recording = read_recording(path)
    return Playback(path, recording, recording.runs[0])
