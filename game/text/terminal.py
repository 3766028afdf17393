"""Runs text play on standard input and output, and saves the run however that ends."""

import io
import signal
import sys
from contextlib import suppress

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
        try:
            with on_stop_signals(self._stop):
                self._converse()
                return self._save() or self._status
        except (InputError, OSError):
            self._save()
            raise
        except Exception as error:
            print(report_crash(error, self._game.autosaver), file=sys.stderr)
            return 1
        finally:
            self._game.autosaver.close()
            signal.signal(signal.SIGINT, usual)

    def _converse(self) -> None:
        game = self._game
        has_others = any(saved.path != game.autosaver.path for saved in saved_runs())
        _say([*game.report(), FIRST_ADVICE, "Type resume to go on with a saved run." * has_others])
        with suppress(EOFError):
            while not game.is_stopping:
                if line := self._read().strip():
                    _say(game.answer(line))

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

    def _save(self) -> int:
        """Save a run that goes on, and return 1 if that fails."""
        autosaver = self._game.autosaver
        try:
            if autosaver.session.view.outcome:
                autosaver.save_if_changed()
            elif not self._game.is_given_up:
                autosaver.save_if_changed() if autosaver.path.exists() else autosaver.save()
                _say(["The run is saved. To go on with it: downwind play --text --resume"])
        except InputError as error:
            print(f"The run could not be saved: {error}", file=sys.stderr)
            return 1
        return 0


def _say(lines: list[str]) -> None:
    """Print the lines that are not empty, without any character that could control a terminal."""
    for line in lines:
        if words := "".join(letter if letter.isprintable() else " " for letter in line).split():
            print(*words)
    sys.stdout.flush()
