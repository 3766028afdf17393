"""Stops two windows from playing one run."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.content.source import InputError


class RunOpenError(InputError):
    """Another window holds the lock on this save."""


class SaveLock:
    """A lock that the operating system holds, so it ends with the process however that ends."""

    def __init__(self, save: Path) -> None:
        self.save = save
        self._lock = FileLock(save.with_suffix(".lock"), timeout=0)

    def acquire(self) -> None:
        """Take the lock unless it is held already. Raise `RunOpenError` or another `InputError`."""
        if self._lock.is_locked:
            return
        try:
            self.save.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout as error:
            raise RunOpenError(f"{self.save}: this run is open in another window") from error
        except OSError as error:
            raise InputError(f"{self.save}: cannot be written: {error.strerror}") from error

    def release(self) -> None:
        """Release the lock, and delete its file if the save is gone."""
        self._lock.release()
        # While there is a save, removing the file could let two windows lock different files.
        with suppress(OSError):
            if not self.save.exists():
                Path(self._lock.lock_file).unlink()
