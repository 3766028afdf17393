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
    add_map,
    count,
    journey_options_in,
    positive,
)
from game.commands.custom_bots import bot_name
from game.commands.output import reader_has_left
from game.commands.parallel import on_all_cores
from game.content.expectations import DEFAULT_TURNS
from game.content.field_types import display_name
from game.play.factories import match_factory
from game.play.journey import JourneyMatch
from game.play.match import Match
from game.play.narration_log import NarrationLog
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import Recording, write_recording


class Ending(NamedTuple):
    seed: int
    outcome: str
    turn: int
    deaths: tuple[str, ...]

    def __str__(self) -> str:
        cause = f" ({display_name(self.deaths[-1])})" if self.outcome == "lost" else ""
        return f"Seed {self.seed}: {self.outcome}{cause} on turn {self.turn}."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser)
    add_bot(parser)
    add_journey_options(parser)
    parser.add_argument("--turns", type=count, help=f"default: {DEFAULT_TURNS} on a map")
    parser.add_argument("--runs", type=positive, default=1, help="with seeds N, N+1 and so on")
    parser.add_argument("--json", action="store_true", help="print the events, not narration")
    parser.add_argument("--record", type=Path, metavar="FILE", help="for `replay`")


def run(options: argparse.Namespace) -> int:
    start = match_factory(options.map, options.mod, journey_options_in(options))
    seeds = range(options.seed, options.seed + options.runs)
    summed = options.runs > 1 and not options.json
    if summed and not options.record:
        _sum_up(list(on_all_cores(partial(_play_quietly, options), seeds)))
        return 0
    endings, recording = [], None
    for seed in seeds:
        match = start(seed, options.bot, bool(options.json or options.record))
        recorder = Recorder(match) if options.record else None
        _show(match, recorder, options)
        if _can_stop_early(options):
            return 0
        endings.append(_ending(match))
        if recorder:
            recording = recording or Recording(origin_of(match), [])
            recording.runs.append(recorder.run())
    if recording:
        write_recording(options.record, recording)
    if not options.json:
        _sum_up(endings) if summed else print(endings[0])
    return 0


def _can_stop_early(options: argparse.Namespace) -> bool:
    """Returns whether nobody is reading, with no recording to write and no user's bot to fail."""
    return reader_has_left() and not options.record and ":" not in options.bot


def _goes_on(match: Match, turns: int | None) -> bool:
    if turns is None:
        return not match.outcome and (isinstance(match, JourneyMatch) or match.turn < DEFAULT_TURNS)
    return not match.outcome and match.turn < turns


def _ending(match: Match) -> Ending:
    deaths = tuple(fate.cause for fate in match.fates)
    return Ending(match.seed, match.outcome or "out of turns", match.turn, deaths)


def _show(match: Match, recorder: Recorder | None, options: argparse.Namespace) -> None:
    narrated, told = options.runs == 1 and not options.json, 0
    narration_log = (
        recorder.narration_log if recorder else NarrationLog(match, []) if narrated else None
    )
    while True:
        for event in match.take_events():
            if options.json:
                print(json.dumps(event))
        if narration_log and narrated:
            for line in narration_log.lines[told:]:
                print(f"{line.turn:>5}  {line.text}")
            told = len(narration_log.lines)
        if _can_stop_early(options):
            return
        if not _goes_on(match, options.turns):
            break
        recorder.play(None) if recorder else match.play_turn()
    if options.json:
        print(json.dumps(match.end_event()))


def _play_quietly(options: argparse.Namespace, seed: int) -> Ending:
    """In a process of its own, which may have to load everything again."""
    start = match_factory(options.map, options.mod, journey_options_in(options))
    match = start(seed, bot_name(options.bot), False)
    while _goes_on(match, options.turns):
        match.play_turn()
    return _ending(match)


def _sum_up(endings: list[Ending]) -> None:
    print(*endings, sep="\n")
    counts = {
        ("Outcome", "Runs"): Counter(ending.outcome for ending in endings),
        ("Cause", "Deaths"): Counter(cause for ending in endings for cause in ending.deaths),
    }
    for headings, counted in counts.items():
        table = Table(*headings, "Share")
        for name, times in counted.most_common():
            table.add_row(display_name(name), str(times), f"{times / counted.total():.0%}")
        if counted:
            Console(markup=False, emoji=False, highlight=False).print(table)
