"""Looks after a run in the player's folder: its save, its recording, and any crash report."""

import datetime
import platform
import secrets
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.basics.files import write_whole
from game.content.source import InputError
from game.play.folders import home_folder
from game.play.keeping.archive import DamagedError, backup_of
from game.play.keeping.recordings import Recording, release, write_recording
from game.play.keeping.saves import Label, read_label, read_save, save_of, write_save
from game.play.seat import Seat, seat_at

EVERY_SECONDS = 120


class Saved(NamedTuple):
    path: Path
    label: Label | None
    """None if it cannot be read."""


class Keeper:
    def __init__(self, seat: Seat, name: str | None = None) -> None:
        self.seat = seat
        name = name or f"{datetime.datetime.now():%Y-%m-%d %H.%M} seed {str(seat.seed)[:20]}"
        # No other window has this name, even one that has opened the same save.
        name = f"{name} {secrets.token_hex(4)}"
        self.path, self._recording = _saves() / f"{name}.save", _recordings() / f"{name}.recording"
        self._kept = (len(seat.recorder.steps), seat.stage, time.monotonic())

    def keep_if_due(self) -> None:
        """At each new region, every few minutes, and at the end."""
        self.seat.recorder.tidy()
        _, stage, when = self._kept
        late = time.monotonic() - when > EVERY_SECONDS
        if late or stage != self.seat.stage or self.seat.view.outcome:
            self.keep()

    def keep(self) -> None:
        """Raises `InputError`. Death is for good: a run that is over leaves only its recording."""
        seat, (steps, _, _) = self.seat, self._kept
        if steps == len(seat.recorder.steps):
            return
        # A failure is not tried again at once, but is at the next call for it.
        self._kept = (-1, seat.stage, time.monotonic())
        if seat.view.outcome:
            _remove(self.path)
        else:
            write_save(self.path, save_of(seat.recorder.match, seat.origin, seat.recorder.run()))
        self._kept = (len(seat.recorder.steps), *self._kept[1:])
        if seat.view.outcome:
            self.record()

    def record(self) -> Path:
        write_recording(self._recording, Recording(self.seat.origin, [self.seat.recorder.run()]))
        return self._recording

    def give_up(self) -> None:
        _remove(self.path)
        self._kept = (len(self.seat.recorder.steps), *self._kept[1:])
        self.record()

    def rescue(self) -> list[str]:
        """After a crash. Returns what could be done, in sentences."""
        done, recorder = [], self.seat.recorder
        with suppress(Exception):
            done.append(f'To repeat it: downwind replay "{self.record()}" --verify')
        with suppress(Exception):
            if recorder.is_playing:
                # Half a turn is no state to keep, so the run is played again up to that step.
                steps, self.seat = recorder.steps[:-1], self._last_kept()
                for words in steps[len(self.seat.recorder.steps) :]:
                    self.seat.recorder.play(words)
                    self.seat.recorder.match.take_events()
            self.keep()
            done += [f"The run is saved in {self.path}"] * self.path.exists()
        return done

    def _last_kept(self) -> Seat:
        return seat_at(*read_save(self.path)) if self.path.exists() else self.seat.again()


def saved_runs() -> list[Saved]:
    """The latest first."""
    found = []
    for path in _saves().glob("*.save"):
        label = None
        for file in (path, backup_of(path)):
            with suppress(InputError):
                label = label or read_label(file)
        found.append(Saved(path, label))
    return sorted(found, key=lambda one: one.label.saved.timestamp() if one.label else 0)[::-1]


def has_saved_runs() -> bool:
    return any(_saves().glob("*.save"))


def resume(path: Path) -> tuple[Keeper, str | None]:
    """With a word for the player, if it had to fall back on the save before."""
    try:
        seat, note = seat_at(*read_save(path)), None
    except DamagedError as error:
        if not backup_of(path).exists():
            raise
        seat = seat_at(*read_save(backup_of(path)))
        note = f"{error}. It has been set aside, and the run goes on from the save before it."
    keeper = Keeper(seat, path.stem.rpartition(" ")[0] or path.stem)
    try:
        if note:
            path.replace(path.with_suffix(".damaged"))
            backup_of(path).replace(keeper.path)
        else:
            path.replace(keeper.path)
            with suppress(FileNotFoundError):
                backup_of(path).replace(backup_of(keeper.path))
    except OSError as error:
        raise InputError(f"{path}: cannot be taken up: {error.strerror}") from error
    return keeper, note


def recordings() -> list[Path]:
    return sorted(_recordings().glob("*.recording"), reverse=True)


def report_crash(error: Exception, keeper: Keeper | None) -> str:
    """Returns the message for the player."""
    done = keeper.rescue() if keeper else []
    facts = f"Release {release()}, Python {platform.python_version()}, {platform.platform()}"
    report = "\n".join([facts, *done, "", *traceback.format_exception(error)])
    path = home_folder() / "crashes" / f"{datetime.datetime.now():%Y-%m-%d %H.%M.%S}.txt"
    try:
        write_whole(path, report.encode(errors="backslashreplace"))
    except OSError:
        return f"Downwind has crashed, and could not write a report.\n{report}"
    return "\n".join([f"Downwind has crashed ({error!r}).", *done, f"The report is in {path}"])


def _remove(path: Path) -> None:
    for file in (backup_of(path), path):
        with suppress(OSError):
            file.unlink()


def _saves() -> Path:
    return home_folder() / "saves"


def _recordings() -> Path:
    return home_folder() / "recordings"
