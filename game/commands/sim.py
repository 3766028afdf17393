"""Play with no window: narration, one event a line, or a table of many runs."""

import argparse
import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from game.commands.arguments import (
    add_bot,
    add_journey_options,
    add_map_and_seed,
    journey_options_in,
    non_negative_int,
    positive_int,
)
from game.commands.custom_bots import parse_bot_name
from game.commands.output import is_stdout_closed
from game.commands.parallel import map_in_processes
from game.content.expectations import DEFAULT_TURNS
from game.content.field_types import display_name, normalise_name
from game.play.factories import match_factory
from game.play.journey import JourneyMatch
from game.play.match import Match
from game.play.narration.log import NarrationLog
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import Recording, write_recording


class RunResult(NamedTuple):
    """How one run ended. `deaths` has the cause of each of the party's losses."""

    seed: int
    outcome: str
    turn: int
    deaths: tuple[str, ...]

    def __str__(self) -> str:
        by_death = self.outcome == "lost" and self.deaths
        cause = f" ({display_name(self.deaths[-1])})" if by_death else ""
        return f"Seed {self.seed}: {self.outcome}{cause} on turn {self.turn}."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_seed(parser)
    add_bot(parser)
    add_journey_options(parser)
    parser.add_argument("--turns", type=non_negative_int, help=f"default: {DEFAULT_TURNS} on a map")
    parser.add_argument("--runs", type=positive_int, default=1, help="with seeds N, N+1 and so on")
    parser.add_argument("--json", action="store_true", help="print the events, not narration")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--record", type=Path, metavar="FILE", help="for `replay`")
    either.add_argument(
        "--answer", type=_answer, action="append", default=[], metavar="CHOICE=OPTION"
    )


def _answer(text: str) -> tuple[str, str]:
    choice, _, option = text.partition("=")
    if not (choice and option):
        raise argparse.ArgumentTypeError("write it as CHOICE=OPTION")
    return normalise_name(choice), normalise_name(option)


def run(options: argparse.Namespace) -> int:
    start = match_factory(options.map, options.mod, journey_options_in(options))
    seeds = range(options.seed, options.seed + options.runs)
    summarised = options.runs > 1 and not options.json
    if summarised and not options.record:
        _print_summary(list(map_in_processes(partial(_play_quietly, options), seeds)))
        return 0
    results, recording = [], None
    for seed in seeds:
        match = start(seed, options.bot, bool(options.json or options.record))
        recorder = Recorder(match) if options.record else None
        _play_and_print(match, recorder, options)
        if _can_stop_early(options):
            return 0
        results.append(_result_of(match))
        if recorder:
            recording = recording or Recording(origin_of(match), [])
            recording.runs.append(recorder.run())
    if recording:
        write_recording(options.record, recording)
    if not options.json:
        _print_summary(results) if summarised else print(results[0])
    return 0


def _can_stop_early(options: argparse.Namespace) -> bool:
    """Return whether nobody is reading, with no recording to write and no user's bot to fail."""
    return is_stdout_closed() and not options.record and ":" not in options.bot


def _should_continue(match: Match, turns: int | None) -> bool:
    """Return whether the match has no outcome and turns left. A journey has no default limit."""
    if turns is None:
        return not match.outcome and (isinstance(match, JourneyMatch) or match.turn < DEFAULT_TURNS)
    return not match.outcome and match.turn < turns


def _result_of(match: Match) -> RunResult:
    deaths = tuple(fate.cause for fate in match.fates)
    return RunResult(match.seed, match.outcome or "out of turns", match.turn, deaths)


def _play_and_print(match: Match, recorder: Recorder | None, options: argparse.Namespace) -> None:
    """Play a match to its end, and print its events, or for a single run its narration."""
    narrated, printed_count = options.runs == 1 and not options.json, 0
    narration_log = (
        recorder.narration_log if recorder else NarrationLog(match, []) if narrated else None
    )
    while True:
        for event in match.take_events():
            if options.json:
                print(json.dumps(event))
        if narration_log and narrated:
            for line in narration_log.lines[printed_count:]:
                print(f"{line.turn:>5}  {line.text}")
            printed_count = len(narration_log.lines)
        match.raise_story_error()
        if _can_stop_early(options):
            return
        if not _should_continue(match, options.turns):
            break
        recorder.play(None) if recorder else match.play_turn(dict(options.answer))
    if options.json:
        print(json.dumps(match.end_event()))


def _play_quietly(options: argparse.Namespace, seed: int) -> RunResult:
    """Play one seed without printing. It runs in a worker process, so it loads its own files."""
    start = match_factory(options.map, options.mod, journey_options_in(options))
    match = start(seed, parse_bot_name(options.bot), False)
    while _should_continue(match, options.turns):
        match.play_turn(dict(options.answer))
    match.raise_story_error()
    return _result_of(match)


def _print_summary(results: list[RunResult]) -> None:
    """Print each result, and tables of the outcomes and the causes of death."""
    print(*results, sep="\n")
    counts = {
        ("Outcome", "Runs"): Counter(result.outcome for result in results),
        ("Cause", "Deaths"): Counter(cause for result in results for cause in result.deaths),
    }
    for headings, counted in counts.items():
        table = Table(*headings, "Share")
        for name, times in counted.most_common():
            table.add_row(display_name(name), str(times), f"{times / counted.total():.0%}")
        if counted:
            Console(markup=False, emoji=False, highlight=False).print(table)
