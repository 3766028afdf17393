"""Catches the signals that end the process, so that a run can be saved first."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# A closed terminal, a shutdown or `kill`, and Ctrl+Break on Windows. No system has all three.
_STOP_SIGNALS = ("SIGHUP", "SIGTERM", "SIGBREAK")


@contextmanager
def on_stop_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Call `stop` on a termination signal. One that is ignored, as under `nohup`, stays ignored."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    handled = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, lambda *_: stop())
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
