"""Times turns against the yardstick: one cropped 30 m tcod field of view for each animal."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import numpy as np
import tcod.constants
import tcod.map

from game.basics.grid import SURFACE, Place
from game.measuring.work_clock import work_time
from game.play.match import Match
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.saves import read_save, save_of, write_save

RADIUS_METRES, ROUND_TURNS = 30, 120
BATCH_TURNS = 10
"""Turns and yardsticks are measured alternately in batches, so a busy machine slows both."""


class TurnTiming(NamedTuple):
    """The mean number of animals, and the mean milliseconds for a turn and for its yardstick."""

    animals: float
    turn: float
    yardstick: float

    @property
    def ratio(self) -> float:
        return self.turn / self.yardstick


def time_turns(match: Match, turns: int) -> TurnTiming:
    """Play this many turns, and return their timing."""
    opaque = np.array([kind.opaque for kind in match.content.terrains])
    clear, places = ~opaque[match.level.chart.array()[SURFACE]], list[Place]()
    animals, turn_seconds, yardstick_seconds = 0, 0.0, 0.0
    for turn in range(turns):
        start = work_time()
        match.play_turn()
        turn_seconds += work_time() - start
        places += [animal.place for animal in match.living_animals()]
        if turn % BATCH_TURNS == (turns - 1) % BATCH_TURNS:
            start = work_time()
            for x, y, _ in places:
                top, left = max(y - RADIUS_METRES, 0), max(x - RADIUS_METRES, 0)
                tcod.map.compute_fov(
                    clear[top : y + RADIUS_METRES + 1, left : x + RADIUS_METRES + 1],
                    (y - top, x - left),
                    RADIUS_METRES + 1,
                    algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
                )
            yardstick_seconds += work_time() - start
            animals, places = animals + len(places), []
    return TurnTiming(
        animals / turns, 1000 * turn_seconds / turns, 1000 * yardstick_seconds / turns
    )


def time_alternately(matches: list[Match], turns: int) -> list[TurnTiming]:
    """Time the matches in alternating rounds, so that a busy machine slows all alike."""
    round_numbers = range(max(turns // ROUND_TURNS, 1))
    rounds = [
        [time_turns(match, turns // len(round_numbers)) for match in matches] for _ in round_numbers
    ]
    return [TurnTiming(*np.mean(timings, axis=0).tolist()) for timings in zip(*rounds, strict=True)]


def time_files(match: Match, turns: int) -> tuple[float, float, int]:
    """Play and record up to this turn. Return the seconds to save and to load, and the bytes."""
    recorder, origin = Recorder(match), origin_of(match)
    while match.turn < turns and not match.outcome:
        recorder.play(None)
        match.take_events()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "run.save"
        write_save(path, save_of(match, origin, recorder.run()))
        start = perf_counter()
        write_save(path, save_of(match, origin, recorder.run()))
        saved = perf_counter()
        read_save(path)
        return saved - start, perf_counter() - saved, path.stat().st_size
