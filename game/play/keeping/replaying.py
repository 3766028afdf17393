"""Watches a recording, or plays it again."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, zip_longest
from pathlib import Path

import msgspec

from game.basics.actions import WAIT, Action, parse_action
from game.content.source import InputError
from game.play.insight import Insight, Onlooker
from game.play.keeping import archive
from game.play.keeping.codec import Codec
from game.play.keeping.recordings import Frame, Recording, Run, origin_for, release
from game.play.keeping.saves import Save, match_in, save_of
from game.play.match import Match

BOOKMARK_STEPS = 100


class Rerun:
    """A recorded run, played again by today's rules."""

    def __init__(
        self, path: Path, recording: Recording, run: Run, mods: Sequence[str | Path] = ()
    ) -> None:
        if run.release != release():
            raise InputError(
                f"{path}: this was recorded by another release of Downwind ({run.release[:12]}, "
                f"not {release()}). It can be watched as the party saw it, but not played again"
            )
        self._path, self._run, self._origin = path, run, origin_for(recording, run)
        with archive.opening(path, "recording"):
            content = self._origin.content()
            self._actions = [None if one is None else parse_action(one) for one in run.steps]
            self._own = [parse_action(one) for one in run.own_actions or ()]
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
        nearest = max((one for one in self._bookmarks if one <= step), default=0)
        if step < self.step or nearest > self.step:
            save, asked = self._bookmarks[nearest]
            self._take(match_in(save), nearest, asked)
        while self.step < step:
            if self.step % BOOKMARK_STEPS == 0 and self.step not in self._bookmarks:
                self._bookmarks[self.step] = save_of(self.match, self._origin), self._asked
            self._advance()

    def _take(self, match: Match, step: int, asked: int) -> None:
        self.match, self.step, self._asked, self.onlooker = match, step, asked, Onlooker(match)
        if self._run.own_actions is not None:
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
        self.onlooker.take_events()


class Playback:
    """Any step of a run: as the party saw it, in any release; as others did, in the same one."""

    def __init__(self, path: Path, recording: Recording, run: Run) -> None:
        self._path, self._recording, self.run = path, recording, run
        self._codec, self._reel = Codec(run.kinds), (-1, list[bytes]())
        self._starts = [0, *accumulate(reel.frames for reel in run.reels)]
        self._rerun: Rerun | None = None
        self.last = max(self._starts[-1] - 1, 0) if run.reels else len(run.steps)
        with archive.opening(path, "recording"):
            self.content = recording.origin.content()

    def frame(self, step: int) -> Frame:
        """Raises `InputError`, as do the rest."""
        number = bisect_right(self._starts, step) - 1
        with archive.opening(self._path, "recording"):
            if number != self._reel[0]:
                data = archive.unsqueeze(self.run.reels[number].packed)
                self._reel = number, msgspec.msgpack.decode(data, type=list[bytes])
            frame = self._codec.decode(self._reel[1][step - self._starts[number]], Frame)
            if frame.view.chart.array().max() >= len(self.content.terrains):
                raise ValueError("a chart has terrain that does not exist")
        return frame

    def names(self, step: int) -> list[str]:
        return self._onlooker(step).names()

    def insight(self, step: int, name: str | None) -> Insight:
        return self._onlooker(step).insight(name)

    def _onlooker(self, step: int) -> Onlooker:
        self._rerun = self._rerun or Rerun(self._path, self._recording, self.run)
        self._rerun.go_to(min(step, len(self.run.steps)))
        return self._rerun.onlooker
