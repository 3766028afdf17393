"""Saves what it can when the game must end with no chance to ask: on a signal, or a crash."""

import datetime
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.content.source import InputError
from game.content.writing import write_file
from game.play.folders import home_folder
from game.screen.drawing.context import UiContext

# A closed terminal, a shutdown or `kill`, and Ctrl+Break on Windows. No system has all three.
_STOP_SIGNALS = ("SIGHUP", "SIGTERM", "SIGBREAK")


@contextmanager
def on_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop` in place of dying. A signal that is ignored, as under `nohup`, stays so."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    handled = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, lambda *_: stop())
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def rescue(kit: UiContext) -> tuple[list[str], bool]:
    """Saves the run, the map and the settings. Returns messages, and whether all were saved."""
    messages = kit.autosaver.rescue() if kit.autosaver else []
    lost = bool(kit.autosaver and kit.autosaver.has_unsaved_steps)
    if kit.autosaver:
        kit.autosaver.close()
    try:
        if kit.sandbox and kit.sandbox.draft and not kit.sandbox.is_saved:
            name = f"{kit.sandbox.path.stem} unsaved {datetime.datetime.now():%Y-%m-%d %H.%M.%S}"
            path = home_folder() / "maps" / f"{name}.toml"
            write_file(path, kit.sandbox.draft.text.encode())
            messages.append(f"The edited map is in {path}")
    except InputError as error:
        messages.append(f"The map could not be saved: {error}")
        lost = True
    try:
        kit.preferences.save()
    except InputError as error:
        messages.append(f"The settings could not be saved: {error}")
        lost = True
    if lost:
        # There may be no terminal to print to. Even a full disk usually takes an empty file.
        with suppress(OSError):
            _loss_marker().touch()
    return messages, not lost


def take_loss_marker() -> bool:
    """Returns True, once, if an earlier `rescue` could not save everything."""
    try:
        _loss_marker().unlink()
    except OSError:
        return False
    return True


def _loss_marker() -> Path:
    return home_folder() / "progress-lost"
