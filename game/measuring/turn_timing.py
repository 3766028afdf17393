"""Times turns against the yardstick: one cropped 30 m tcod field of view for each animal."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import numpy as np
import tcod.constants
import tcod.map

from game.basics.grid import SURFACE, Place
from game.play.match import Match
from game.play.storage.origins import origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.saves import read_save, save_of, write_save

RADIUS, SPELL = 30, 120
STRETCH = 10
"""Turns and yardsticks are taken by turns, this many at a time, so a busy machine slows both."""


class Pace(NamedTuple):
    """Means, over all the turns."""

    animals: float
    turn: float
    """Milliseconds, as is the next."""
    yardstick: float

    @property
    def ratio(self) -> float:
        return self.turn / self.yardstick


def time_turns(match: Match, turns: int) -> Pace:
    opaque = np.array([kind.opaque for kind in match.content.terrains])
    clear, places = ~opaque[match.level.chart.array()[SURFACE]], list[Place]()
    animals, playing, looking = 0, 0.0, 0.0
    for turn in range(turns):
        start = perf_counter()
        match.play_turn()
        playing += perf_counter() - start
        places += [animal.place for animal in match.living_animals()]
        if turn % STRETCH == (turns - 1) % STRETCH:
            start = perf_counter()
            for x, y, _ in places:
                top, left = max(y - RADIUS, 0), max(x - RADIUS, 0)
                tcod.map.compute_fov(
                    clear[top : y + RADIUS + 1, left : x + RADIUS + 1],
                    (y - top, x - left),
                    RADIUS + 1,
                    algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
                )
            looking += perf_counter() - start
            animals, places = animals + len(places), []
    return Pace(animals / turns, 1000 * playing / turns, 1000 * looking / turns)


def time_in_rotation(matches: list[Match], turns: int) -> list[Pace]:
    """An hour or so of each at a time, so that a busy machine slows all alike."""
    spells = range(max(turns // SPELL, 1))
    rounds = [[time_turns(match, turns // len(spells)) for match in matches] for _ in spells]
    return [Pace(*np.mean(paces, axis=0).tolist()) for paces in zip(*rounds, strict=True)]


def time_files(match: Match, turns: int) -> tuple[float, float, int]:
    """Seconds to save and to load, and the bytes, as the window does it after this many turns."""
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
