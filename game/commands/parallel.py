"""Spreads many runs over all cores, with a progress bar."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Job = TypeVar("Job")
Output = TypeVar("Output")
QUEUED_JOBS = 2000
"""The pool queues all that it is given, so a huge `--runs` would otherwise fill the memory."""


def map_in_processes(work: Callable[[Job], Output], jobs: Sequence[Job]) -> Iterator[Output]:
    """Yield the result of each job, in order. The progress bar shows only on a terminal."""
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
