"""Runs text play on standard input and output, and saves the run however that ends."""

import io
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.content.source import InputError
from game.play.storage.autosaver import report_crash, saved_runs
from game.play.storage.stop_signals import on_stop_signals
from game.text.help import FIRST_ADVICE
from game.text.runs import TextGame

MAX_LINE_CHARACTERS = 1000


class Terminal:
    def __init__(self, game: TextGame) -> None:
        self._game, self._is_waiting, self._status = game, False, 0

    def play(self) -> int:
        """Play until the player quits, the input ends or a signal comes. Return the exit status."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        usual = signal.signal(signal.SIGINT, lambda *_: self._interrupt())
        with on_stop_signals(self._stop):
            try:
                self._converse()
            finally:
                self._save()
                self._game.autosaver.close()
                signal.signal(signal.SIGINT, usual)
        return self._status

    def _converse(self) -> None:
        game = self._game
        has_others = any(saved.path != game.autosaver.path for saved in saved_runs())
        self._tell(game.report)
        _say([FIRST_ADVICE, "Type resume to go on with another saved run." * has_others])
        with suppress(EOFError):
            while not game.is_stopping:
                if line := self._read().strip():
                    self._tell(partial(game.answer, line))

    def _tell(self, answer: Callable[[], list[str]]) -> None:
        """Print the game's answer. If it crashes, report that, which also saves, and stop."""
        try:
            lines = answer()
        except Exception as error:
            print(report_crash(error, self._game.autosaver), file=sys.stderr)
            self._status, self._game.is_stopping, self._game.needs_saving = 1, True, False
        else:
            _say(lines)

    def _read(self) -> str:
        """Return the next line, cut short if it is endless. Raise `EOFError` if there is none."""
        if sys.stdin and sys.stdin.isatty():
            print("> ", end="", flush=True)
        self._is_waiting = True
        try:
            line = rest = sys.stdin.readline(MAX_LINE_CHARACTERS) if sys.stdin else ""
            while rest and not rest.endswith("\n") and len(rest) == MAX_LINE_CHARACTERS:
                rest = sys.stdin.readline(MAX_LINE_CHARACTERS)
        except OSError:
            # The terminal has been closed.
            line = ""
        finally:
            self._is_waiting = False
        if not line:
            raise EOFError
        return line

    def _interrupt(self) -> None:
        self._status = 130
        self._stop()

    def _stop(self) -> None:
        """Stop at once while waiting, and otherwise between two steps, where a run can be saved."""
        self._game.is_stopping = True
        if self._is_waiting:
            self._is_waiting = False
            raise EOFError

    def _save(self) -> None:
        """Save the run, even before its first step, or record it if it is over."""
        autosaver = self._game.autosaver
        if not self._game.needs_saving:
            return
        try:
            autosaver.save_if_changed()
            if not autosaver.session.view.outcome:
                if not autosaver.path.exists():
                    autosaver.save()
                _say(["The run is saved. To go on with it: downwind play --text --resume"])
        except InputError as error:
            print(f"The run could not be saved: {error}", file=sys.stderr)
            self._status = 1


def _say(lines: list[str]) -> None:
    """Print the lines that are not empty, without any character that could control a terminal."""
    for line in lines:
        if words := "".join(letter if letter.isprintable() else " " for letter in line).split():
            print(*words)
    sys.stdout.flush()
