"""Shows the stored frames of a recording, or plays its steps again."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, zip_longest
from pathlib import Path

from game.animal.contact_recovery import with_recovered_contacts
from game.basics.actions import WAIT, Action, parse_action
from game.content.source import InputError
from game.play.inspector import Inspection, Inspector
from game.play.match import Match
from game.play.storage import archive
from game.play.storage.convert.world import check_terrain
from game.play.storage.frames import Frame, open_chunk
from game.play.storage.recordings import RecordedRun, Recording, read_recording, release
from game.play.storage.saves import Save, match_from_save, save_of

SNAPSHOT_STEPS = 100


class Rerun:
    """A recorded run, played again from its steps by this release's rules."""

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
            self._bot_actions = [parse_action(words) for words in run.bot_actions or ()]
            match = self._origin.start(content)
        self._snapshots: dict[int, tuple[Save, int]] = {}
        self._use_match(self._origin.start(self._origin.content(mods)) if mods else match, 0, 0)

    def first_difference(self) -> int | None:
        """Play the run, and return the first turn whose hash differs from the recording, if any."""
        hashes, recorded = [self.match.turn_hash()], self._run.hashes
        self.match.after_turn += [lambda: hashes.append(self.match.turn_hash())]
        while self.step < len(self._actions) and hashes[-1:] == recorded[len(hashes) - 1 :][:1]:
            self._play_step()
        pairs = enumerate(zip_longest(hashes, recorded))
        return next((turn for turn, (now, then) in pairs if now != then), None)

    def go_to(self, step: int) -> None:
        """Bring the match to this step, starting from an earlier snapshot if that is needed."""
        nearest = max(
            (saved_step for saved_step in self._snapshots if saved_step <= step), default=0
        )
        if step < self.step or nearest > self.step:
            save, bot_actions_used = self._snapshots[nearest]
            self._use_match(match_from_save(save), nearest, bot_actions_used)
        while self.step < step:
            if self.step % SNAPSHOT_STEPS == 0 and self.step not in self._snapshots:
                self._snapshots[self.step] = (
                    save_of(self.match, self._origin),
                    self._bot_actions_used,
                )
            self._play_step()

    def _use_match(self, match: Match, step: int, bot_actions_used: int) -> None:
        self.match, self.step, self._bot_actions_used, self.inspector = (
            match,
            step,
            bot_actions_used,
            Inspector(match),
        )
        if self._run.bot_actions is not None:
            match.bot = lambda *_: self._next_bot_action()

    def _next_bot_action(self) -> Action:
        self._bot_actions_used += 1
        return (
            self._bot_actions[self._bot_actions_used - 1]
            if self._bot_actions_used <= len(self._bot_actions)
            else WAIT
        )

    def _play_step(self) -> None:
        if action := self._actions[self.step]:
            self.match.act_as_leader(action)
        else:
            self.match.play_turn()
        self.step += 1
        self.inspector.collect_checks()


class Playback:
    """Shows any step of a recorded run.

    The party's view works for a recording from any release. `names` and `inspect` play the run
    again, so they need the release that recorded it. All three may raise `InputError`.
    """

    def __init__(self, path: Path, recording: Recording, run: RecordedRun) -> None:
        self._path, self._recording, self.run = path, recording, run
        self._open_chunk: tuple[int, Callable[[int], Frame]] | None = None
        """The number and the frames of the chunk that was last read."""
        self._chunk_starts = [0, *accumulate(chunk.frame_count for chunk in run.chunks)]
        self._rerun: Rerun | None = None
        self.last = max(self._chunk_starts[-1] - 1, 0) if run.chunks else len(run.steps)
        """The number of the last step."""
        with archive.reporting_damage(path, "recording"):
            self.content = recording.origin.content()

    def frame(self, step: int) -> Frame:
        """Return the party's view after a step."""
        number = bisect_right(self._chunk_starts, step) - 1
        with archive.reporting_damage(self._path, "recording"):
            if not self._open_chunk or self._open_chunk[0] != number:
                chunk = self.run.chunks[number]
                self._open_chunk = number, open_chunk(chunk, self.run.format1_definitions)
            frame = self._open_chunk[1](step - self._chunk_starts[number])
            check_terrain(frame.view.chart, self.content)
            if self.run.chunks[number].format == 1:
                frame = frame._replace(view=with_recovered_contacts(frame.view, self.content))
        return frame

    def names(self, step: int) -> list[str]:
        """Return the names of the animals that are alive after a step."""
        return self._inspector_at(step).names()

    def inspect(self, step: int, name: str | None) -> Inspection:
        """Return the named animal's state after a step, or with None the whole truth."""
        return self._inspector_at(step).inspect(name)

    def _inspector_at(self, step: int) -> Inspector:
        self._rerun = self._rerun or Rerun(self._path, self._recording, self.run)
        self._rerun.go_to(min(step, len(self.run.steps)))
        return self._rerun.inspector


def open_playback(path: Path) -> Playback:
    """Return a playback of the first run in a recording, or raise `InputError`."""
    recording = read_recording(path)
    return Playback(path, recording, recording.runs[0])
