"""Time turns, frames, keys and files. All of it takes some minutes."""

import argparse
import os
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
from typing import TypeVar

from game.commands.arguments import positive_int
from game.content.catalogue import Content
from game.content.maps import Level, find_map, level_from_tables, read_map
from game.content.mods import load_content
from game.measuring.large_map import tile_map
from game.measuring.play_timing import REGION, time_play
from game.measuring.story_timing import TRIGGERS, time_story
from game.measuring.turn_timing import TurnTiming, time_alternately, time_files, time_turns
from game.play.factories import match_factory
from game.play.match import Match, open_map

Result = TypeVar("Result")
DAY_TURNS, WARM_UP_TURNS = 2880, 1000
"""A whole day is timed, since dusk costs twice what midnight does."""
RUNS = 5
"""The start and each key take their median, which leaves out the machine's own stalls."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=["all", *PARTS], default="all")
    parser.add_argument(
        "--turns", type=positive_int, default=DAY_TURNS, help="in place of a day's 2,880"
    )
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    for part in PARTS if options.part == "all" else [options.part]:
        for line in PARTS[part](options):
            print(line, flush=True)
    return 0


def measure_turn(options: argparse.Namespace) -> Iterator[str]:
    """Yield the mean time of a turn on the wilds map."""
    timing = time_turns(_warmed_up_wilds(options), options.turns)
    yield f"a turn on 128 by 128: {_describe_timing(timing)}"


def measure_week(options: argparse.Namespace) -> Iterator[str]:
    """Yield the memory used after a week of game time, and how much slower a turn has become."""
    match = _warmed_up_wilds(options)
    for _ in range(7 * options.turns):
        match.play_turn()
    if find_spec("psutil"):
        import psutil

        yield f"memory after a week: {psutil.Process().memory_info().rss / 1e6:.0f} MB"
    else:
        yield "memory after a week: not measured; pip install psutil"
    start = match.turn
    early, late = time_alternately([_warmed_up_wilds(options), match], options.turns)
    yield f"a day from turn {start:,}: {_describe_timing(late)}"
    times = late.turn / early.turn
    each = times * early.animals / late.animals
    yield f"against the first day: {times:.2f} times the time, and {each:.2f} for each animal"


def measure_crowd(options: argparse.Namespace) -> Iterator[str]:
    """Yield the mean time of a turn on a large map with 400 animals."""
    content = load_content(options.mod)
    tables = tile_map(read_map(find_map("wilds", content), content).data, side=405, animals=400)
    match = _warmed_up_match(level_from_tables(tables, content, "crowd"), content, options)
    yield f"a turn on 405 by 405: {_describe_timing(time_turns(match, options.turns))}"


def measure_story(options: argparse.Namespace) -> Iterator[str]:
    """Yield how many times as long a turn on the meadow takes with many triggers as with none."""
    for log_events, reader in ((True, "as in play"), (False, "with no events kept")):
        plain, story = time_story(
            load_content(options.mod), options.seed, options.turns, log_events
        )
        times = f"{story:.2f} ms, against {plain:.2f} with none, ratio {story / plain:.2f}"
        yield f"a turn on the meadow with {TRIGGERS} triggers, {reader}: {times}"


def measure_files(options: argparse.Namespace) -> Iterator[str]:
    """Yield the times to save and load a journey, and the size of its save."""
    match = match_factory(None, options.mod)(options.seed, "careful", True)
    save, load, size = time_files(match, options.turns)
    yield f"a journey at turn {match.turn:,}: save {save:.2f} s, load {load:.2f} s, {size:,} bytes"


def measure_play(options: argparse.Namespace) -> Iterator[str]:
    """Yield the times of a recorded turn and of a copy, against a bare turn."""
    bare, window, copy = time_play(options.mod, options.seed, max(options.turns // 4, 1))
    times = f"{window:.2f} ms, against {bare:.2f} for a bare one, ratio {window / bare:.2f}"
    yield f"a turn of {REGION} as the window plays it: {times}"
    yield f"a copy of the game there: {copy:.1f} ms, or {copy / bare:.1f} turns"


def measure_gym(options: argparse.Namespace) -> Iterator[str]:
    """Yield the environment's rate against Crafter's, and that of batches of several sizes."""
    if not (find_spec("crafter") and find_spec("gymnasium")):
        yield "the environment: not measured; it needs the `measure` extra"
        return
    from game.measuring.gym_timing import batch_rate, time_against_crafter

    ours, theirs = time_against_crafter(options.mod, options.seed, options.turns)
    for what, rate, other in zip(("alone", "with resets"), ours.rates, theirs.rates, strict=True):
        rates = f"{rate:.0f} a second, against Crafter's {other:.0f}, ratio {rate / other:.2f}"
        yield f"steps on {REGION}, {what}: {rates}"
    counts = [2**power for power in range((os.cpu_count() or 1).bit_length())]
    steps = max(options.turns // 4, 1)
    batches = {count: batch_rate(options.mod, options.seed, count, steps) for count in counts}
    for count, rate in batches.items():
        yield f"a batch of {count} in processes: {rate:.0f} a second, ratio {rate / batches[1]:.2f}"


def measure_region(options: argparse.Namespace) -> Iterator[str]:
    """Yield how long the step into a journey's second region takes, and its slowest frame."""
    from game.measuring.screen_timing import time_way_on

    if gaps := time_way_on(load_content(options.mod), options.seed, options.turns):
        *waits, page = gaps
        apart = f"{1000 * median(waits):.0f} ms apart as a rule, at most {1000 * max(waits):.0f}"
        yield f"the step into a region: {sum(waits):.2f} s, in {len(waits)} frames, {apart}"
        yield f"the first frame of the page after it: {1000 * page:.0f} ms"
    else:
        yield "the step into a region: not measured; the bot did not get there"


def measure_screen(options: argparse.Namespace) -> Iterator[str]:
    """Yield the times to reach the title, to draw a busy frame and to answer a key."""
    # Imported late, so that the commands with no window never load pygame.
    from game.measuring.screen_timing import time_frames, time_keys

    runs = range(max(RUNS * options.turns // DAY_TURNS, 1))
    starts = [_seconds_to_title() for _ in runs]
    yield f"start to title: {median(starts):.2f} s, and at worst {max(starts):.2f}"
    frame, blit = time_frames(load_content(options.mod))
    yield f"a busy frame at 1920 by 1080: {frame:.1f} ms, {frame / blit:.1f} plain blits"
    walk = partial(time_keys, options.mod, options.seed, min(options.turns, 1000))
    walks = [_in_a_new_process(walk) for _ in runs]
    for index, until in enumerate(("drawn", "the land is finished too")):
        times = [[key[index] for key in each] for each in walks]
        keys, worst = sorted(map(median, zip(*times, strict=True))), max(map(max, times))
        usual, slowest = f"{median(keys):.0f} ms as a rule", f"the slowest {keys[-1]:.0f}"
        figures = f"{usual}, {slowest}, and at worst {worst:.0f}"
        yield f"{len(keys):,} keys at 1280 by 800, until {until}: {figures}"


def measure_window(options: argparse.Namespace) -> Iterator[str]:
    """Yield the memory of a window that is played, and the CPU that one takes while it waits."""
    if not find_spec("psutil"):
        yield "a window's memory and CPU: not measured; pip install psutil"
        return
    from game.measuring.window_cost import window_costs

    share = options.turns / DAY_TURNS
    turns = max(round(2000 * share), 1)
    work = partial(window_costs, options.mod, options.seed, turns, 4 * share)
    megabytes, turns, regions, focused, unfocused = _in_a_new_process(work)
    played = f"{turns:,} turns of a journey, to region {regions},"
    yield f"a window's memory in {played} at 1920 by 1080: {megabytes:.0f} MB"
    yield f"a waiting window: {focused:.1%} of a core, and {unfocused:.1%} without the focus"


PARTS: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    "turn": measure_turn,
    "week": measure_week,
    "story": measure_story,
    "files": measure_files,
    "crowd": measure_crowd,
    "play": measure_play,
    "gym": measure_gym,
    "region": measure_region,
    "window": measure_window,
    "screen": measure_screen,
}
"""The screen comes last, since a window makes the garbage collector run more often."""


def _warmed_up_wilds(options: argparse.Namespace) -> Match:
    return _warmed_up_match(*open_map("wilds", options.mod), options)


def _warmed_up_match(level: Level, content: Content, options: argparse.Namespace) -> Match:
    """Return a match played past its start, when every hunter is hungry and all are awake."""
    match = Match(level, content, options.seed, log_events=False)
    for _ in range(WARM_UP_TURNS * options.turns // DAY_TURNS):
        match.play_turn()
    return match


def _seconds_to_title() -> float:
    """Return how long a new process takes to draw the title screen."""
    command, start = [sys.executable, "-m", "game.measuring.title_timing"], time()
    output = subprocess.check_output(command, cwd=Path(__file__).parents[3])
    return float(output.split()[-1]) - start


def _in_a_new_process(work: Callable[[], Result]) -> Result:
    """Return the result of `work` from a new process, so that no cache is warm."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def _describe_timing(timing: TurnTiming) -> str:
    times = f"{timing.turn:.2f} ms, against a yardstick of {timing.yardstick:.2f}"
    return f"{timing.animals:.0f} animals, {times}, ratio {timing.ratio:.2f}"
