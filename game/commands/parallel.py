"""Spreads many runs over all cores, with a progress bar."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Done = TypeVar("Done")
QUEUED_JOBS = 2000
"""The pool queues all that it is given, so a huge `--runs` would otherwise fill the memory."""


def on_all_cores(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """The results, in the order of the jobs. The bar shows only on a terminal."""
    pool = ProcessPoolExecutor()
    batches = (jobs[start : start + QUEUED_JOBS] for start in range(0, len(jobs), QUEUED_JOBS))
    try:
        yield from track(
            (result for batch in batches for result in pool.map(work, batch)),
            "Playing",
            total=len(jobs),
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
    finally:
        pool.shutdown(cancel_futures=True)
