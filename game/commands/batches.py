"""Spreads many runs over all cores, with a progress bar."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Done = TypeVar("Done")


def on_all_cores(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """The results, in the order of the jobs. The bar shows only on a terminal."""
    pool = ProcessPoolExecutor()
    try:
        yield from track(
            pool.map(work, jobs),
            "Playing",
            total=len(jobs),
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
    finally:
        pool.shutdown(cancel_futures=True)
