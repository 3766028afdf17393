"""Keeps a closed pipe or a full disk from causing a traceback or a wrong exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TextIO


class OutputError(Exception):
    """Standard output cannot be written, for a reason other than a closed pipe."""


class GuardedStream:
    """Wraps a standard stream, and discards its output once a write has failed.

    A command can then run to its end and return its true status, though nobody is reading.
    """

    def __init__(self, stream: TextIO, report_errors: bool) -> None:
        self._stream, self._report_errors = stream, report_errors
        self.discarding = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._fail(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        """Discard all further output, and raise `OutputError` if the error is to be reported."""
        # Python flushes the real stream as it exits, and would fail again with status 120.
        with Path(os.devnull).open("wb") as null:
            os.dup2(null.fileno(), self._stream.fileno())
        self.discarding = True
        # Windows reports a closed pipe as EINVAL.
        is_closed = error.errno == errno.EPIPE or (sys.platform, error.errno) == (
            "win32",
            errno.EINVAL,
        )
        if self._report_errors and not is_closed:
            raise OutputError(f"the output cannot be written: {error.strerror}") from error


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Guard `sys.stdout` and `sys.stderr`. Either is None if it was closed at the start."""
    with ExitStack() as stack:
        null = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8", errors="replace"))
        stack.enter_context(redirect_stdout(GuardedStream(sys.stdout or null, report_errors=True)))
        stack.enter_context(redirect_stderr(GuardedStream(sys.stderr or null, report_errors=False)))
        yield


def is_stdout_closed() -> bool:
    """Return whether standard output is a pipe that its reader, such as `head`, has closed."""
    return getattr(sys.stdout, "discarding", False)
