"""Manages the files of a run in the player's folder: its save, recording and crash report."""

import datetime
import platform
import secrets
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.basics.files import write_atomically
from game.content.source import InputError
from game.play.folders import home_folder, saves_folder
from game.play.run_summaries import RunSummary, write_summary
from game.play.session import PlayerSession, load_session
from game.play.storage.archive import DamagedError, NewerFormatError, backup_of
from game.play.storage.locks import SaveLock
from game.play.storage.recordings import release
from game.play.storage.saves import Label, read_label

AUTOSAVE_SECONDS = 120


class SaveListing(NamedTuple):
    """One entry in the list of saved runs."""

    path: Path
    label: Label | None
    """None if it cannot be read."""
    is_from_newer_release: bool = False


class Autosaver:
    """Keeps one session saved, and holds the lock on its save."""

    def __init__(self, session: PlayerSession, lock: SaveLock | None = None) -> None:
        """Use the save that `lock` is on, or without a lock pick a new file name."""
        self.session = session
        name = f"{datetime.datetime.now():%Y-%m-%d %H.%M} seed {str(session.seed)[:20]}"
        self._lock = lock or SaveLock(saves_folder() / f"{name} {secrets.token_hex(4)}.save")
        self.path = self._lock.save
        # A new suffix each time, so that going on after a crash keeps the crash's recording.
        name = self.path.stem.rpartition(" ")[0] or self.path.stem
        self._recording_path = _recordings_folder() / f"{name} {secrets.token_hex(4)}.recording"
        self._saved_steps: int | None = session.step_count
        self._last_attempt = (session.stage, time.monotonic())
        self._summary: RunSummary | None = None

    @property
    def has_unsaved_steps(self) -> bool:
        return self._saved_steps != self.session.step_count

    def save_if_due(self) -> None:
        """Save at each new region and every few minutes. A failure is retried only then."""
        self.session.compress_recording()
        stage, when = self._last_attempt
        if stage != self.session.stage or time.monotonic() - when > AUTOSAVE_SECONDS:
            self.save_if_changed()

    def save_if_changed(self) -> None:
        """Save the run if it has changed, or raise `InputError`.

        Death is permanent: a run that is over leaves its recording and its summary, and no save.
        """
        if not self.has_unsaved_steps:
            return
        session = self.session
        self._last_attempt = (session.stage, time.monotonic())
        if session.view.outcome:
            _attempt_all(self.delete_save, self._write_summary, self.write_recording)
        else:
            self._lock.acquire()
            session.write_save(self.path)
        self._saved_steps = session.step_count

    def save(self) -> None:
        """Save the run even if it has not changed, or raise `InputError`."""
        self._saved_steps = None
        self.save_if_changed()

    def write_recording(self) -> Path:
        """Write the recording so far, and return its path."""
        self.session.write_recording(self._recording_path)
        return self._recording_path

    def give_up(self) -> None:
        """Replace the save with a recording. After an `InputError` the run can go on."""
        self.write_recording()
        self.delete_save()

    def delete_save(self) -> None:
        """Delete the save and its backup, or raise `InputError`."""
        for file in (backup_of(self.path), self.path):
            try:
                if file.exists():
                    file.unlink()
            except OSError as error:
                raise InputError(f"{file}: cannot be removed: {error.strerror}") from error

    def close(self) -> None:
        """Release the lock, so that another window can continue the run."""
        self._lock.release()

    def rescue(self) -> list[str]:
        """Save after a crash or a signal, even in mid-turn. Return messages, and never raise."""
        try:
            self.session = self.session.before_failed_step(self.path)
            self.save_if_changed()
            return [f"The run is saved in {self.path}"] if self.path.exists() else []
        except Exception as error:
            return [f"The run could not be saved: {error}"]

    def _write_summary(self) -> None:
        # Made once, since it is filed under its time and a second try must not add another.
        self._summary = self._summary or self.session.summary
        if self._summary:
            write_summary(self._summary)


def saved_runs() -> list[SaveListing]:
    """Return a listing of each save, latest first."""
    found = map(_list_save, saves_folder().glob("*.save"))
    return sorted(
        found, key=lambda listing: listing.label.saved.timestamp() if listing.label else 0
    )[::-1]


def _list_save(path: Path) -> SaveListing:
    """Describe the file that `resume` would open, which is the backup if the save is damaged."""
    try:
        try:
            return SaveListing(path, read_label(path))
        except DamagedError:
            return SaveListing(path, read_label(backup_of(path)))
    except InputError as error:
        return SaveListing(path, None, isinstance(error, NewerFormatError))


def resume(path: Path) -> tuple[Autosaver, str | None]:
    """Lock and load a save. Also return a message if its backup had to be used.

    Raise `RunOpenError` if another window has the run, or another `InputError`.
    """
    lock = SaveLock(path)
    lock.acquire()
    try:
        session, note = _load_or_restore(path)
    except InputError:
        lock.release()
        raise
    return Autosaver(session, lock), note


def _load_or_restore(path: Path) -> tuple[PlayerSession, str | None]:
    """Load a save. If it is damaged, set it aside, restore its backup and return a message."""
    try:
        return load_session(path), None
    except DamagedError as error:
        if not backup_of(path).exists():
            raise
        session = load_session(backup_of(path))
        note = f"{error}. It has been set aside, and the run goes on from the save before it."
    try:
        path.replace(path.with_suffix(".damaged"))
        backup_of(path).replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be taken up: {error.strerror}") from error
    return session, note


def recordings() -> list[Path]:
    """Return the paths of the recordings, latest first."""
    return sorted(_recordings_folder().glob("*.recording"), reverse=True)


def report_crash(error: Exception, autosaver: Autosaver | None) -> str:
    """Record and save the run, and write a crash report. Return the message for the player."""
    messages = []
    if autosaver:
        with suppress(Exception):
            messages.append(
                f'To repeat it: downwind replay "{autosaver.write_recording()}" --verify'
            )
        messages += autosaver.rescue()
    versions = f"Release {release()}, Python {platform.python_version()}, {platform.platform()}"
    report = "\n".join([versions, *messages, "", *traceback.format_exception(error)])
    path = home_folder() / "crashes" / f"{datetime.datetime.now():%Y-%m-%d %H.%M.%S}.txt"
    try:
        write_atomically(path, report.encode(errors="backslashreplace"))
    except OSError:
        return f"Downwind has crashed, and could not write a report.\n{report}"
    return "\n".join([f"Downwind has crashed ({error!r}).", *messages, f"The report is in {path}"])


def _attempt_all(*steps: Callable[[], object]) -> None:
    """Run every step, even after one fails, and then raise the first `InputError`."""
    errors = []
    for step in steps:
        try:
            step()
        except InputError as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _recordings_folder() -> Path:
    return home_folder() / "recordings"
