"""Time turns, frames, keys and files. All of it takes some minutes."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import time

from game.commands.arguments import positive
from game.content.catalogue import Content
from game.content.maps import Level, find_map, level_from_tables, read_map
from game.content.mods import load_content
from game.measuring.large_map import repeated
from game.measuring.turn_timing import Pace, time_files, time_in_rotation, time_turns
from game.play.factories import match_factory
from game.play.match import Match, open_map

DAY, SETTLED = 2880, 1000
"""Turns. A whole day is timed, since dusk costs twice what midnight does."""
RUNS = 5
"""The start and each key take their median, which leaves out the machine's own stalls."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=["all", *PARTS], default="all")
    parser.add_argument("--turns", type=positive, default=DAY, help="in place of a day's 2,880")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    for part in PARTS if options.part == "all" else [options.part]:
        for line in PARTS[part](options):
            print(line, flush=True)
    return 0


def turn(options: argparse.Namespace) -> Iterator[str]:
    yield f"a turn on 128 by 128: {_told(time_turns(_wilds(options), options.turns))}"


def week(options: argparse.Namespace) -> Iterator[str]:
    match = _wilds(options)
    for _ in range(7 * options.turns):
        match.play_turn()
    if find_spec("psutil"):
        import psutil

        yield f"memory after a week: {psutil.Process().memory_info().rss / 1e6:.0f} MB"
    else:
        yield "memory after a week: not measured; pip install psutil"
    start = match.turn
    early, late = time_in_rotation([_wilds(options), match], options.turns)
    yield f"a day from turn {start:,}: {_told(late)}"
    times = late.turn / early.turn
    each = times * early.animals / late.animals
    yield f"against the first day: {times:.2f} times the time, and {each:.2f} for each animal"


def crowd(options: argparse.Namespace) -> Iterator[str]:
    content = load_content(options.mod)
    tables = repeated(read_map(find_map("wilds", content), content).data, side=405, animals=400)
    match = _settled(level_from_tables(tables, content, "crowd"), content, options)
    yield f"a turn on 405 by 405: {_told(time_turns(match, options.turns))}"


def files(options: argparse.Namespace) -> Iterator[str]:
    match = match_factory(None, options.mod)(options.seed, "careful", True)
    save, load, size = time_files(match, options.turns)
    yield f"a journey at turn {match.turn:,}: save {save:.2f} s, load {load:.2f} s, {size:,} bytes"


def screen(options: argparse.Namespace) -> Iterator[str]:
    # Imported late, so that the commands with no window never load pygame.
    from game.measuring.screen_timing import time_frames, time_keys

    runs = range(max(RUNS * options.turns // DAY, 1))
    starts = [_seconds_to_title() for _ in runs]
    yield f"start to title: {median(starts):.2f} s, and at worst {max(starts):.2f}"
    frame, blit = time_frames(load_content(options.mod))
    yield f"a busy frame at 1920 by 1080: {frame:.1f} ms, {frame / blit:.1f} plain blits"
    ramble = partial(time_keys, options.mod, options.seed, min(options.turns, 1000))
    rambles = [_in_a_new_process(ramble) for _ in runs]
    keys, worst = sorted(map(median, zip(*rambles, strict=True))), max(map(max, rambles))
    most = f"{median(keys):.0f} ms as a rule, the slowest {keys[-1]:.0f}, and at worst {worst:.0f}"
    yield f"{len(keys):,} keys at 1280 by 800, until drawn: {most}"


PARTS: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    part.__name__: part for part in (turn, week, files, crowd, screen)
}
"""The screen comes last, since a window makes the collector run more often."""


def _wilds(options: argparse.Namespace) -> Match:
    return _settled(*open_map("wilds", options.mod), options)


def _settled(level: Level, content: Content, options: argparse.Namespace) -> Match:
    """At a map's start every hunter is hungry and everything is awake."""
    match = Match(level, content, options.seed, log_events=False)
    for _ in range(SETTLED * options.turns // DAY):
        match.play_turn()
    return match


def _seconds_to_title() -> float:
    """In a new process, which says when it has drawn it."""
    code = "import game.commands.main, game.measuring.screen_timing as timing; timing.draw_title()"
    command, start = [sys.executable, "-c", f"{code}; import time; print(time.time())"], time()
    said = subprocess.check_output(command, cwd=Path(__file__).parents[3])
    return float(said.split()[-1]) - start


def _in_a_new_process(work: Callable[[], list[float]]) -> list[float]:
    """So that nothing is in a cache from the run before."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def _told(pace: Pace) -> str:
    times = f"{pace.turn:.2f} ms, against a yardstick of {pace.yardstick:.2f}"
    return f"{pace.animals:.0f} animals, {times}, ratio {pace.ratio:.2f}"
