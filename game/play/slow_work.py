"""Does slow work on another thread, so that a window can go on drawing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")
ShowWaiting = Callable[[float], None]
"""Draws one frame, given the seconds for which the work has gone on, which at first are 0."""

FRAME_SECONDS = 1 / 60


def run_slow_work(work: Callable[[], Result], show_waiting: ShowWaiting | None) -> Result:
    """Return the work's result, and until then call `show_waiting` once a frame.

    That must not touch any game, since esper's active world is shared between threads.
    """
    if not show_waiting:
        return work()
    start = monotonic()
    show_waiting(0)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        while not wait([future], FRAME_SECONDS).done:
            show_waiting(monotonic() - start)
        return future.result()
