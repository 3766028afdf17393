"""Time a whole turn against one cropped 30 m tcod field of view for each animal."""

import argparse
from statistics import fmean
from time import perf_counter

import numpy as np
import tcod.constants
import tcod.map

from game.basics.grid import SURFACE
from game.commands.arguments import positive
from game.play.match import Match, open_map

RADIUS = 30
WARM_UP_TURNS = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", nargs="?", default="wilds", help="default: wilds")
    parser.add_argument("--turns", type=positive, default=400, help="default: %(default)s")


def run(options: argparse.Namespace) -> int:
    level, content = open_map(options.map, options.mod)
    match = Match(level, content, seed=0, recorded=False)
    for _ in range(WARM_UP_TURNS):
        match.play_turn()
    clear = np.array([not kind.opaque for kind in content.terrains])[level.chart.array()[SURFACE]]
    turns, yardsticks, animals = [], [], []
    # Taken turn and turn about, so that a busy machine slows both alike.
    for _ in range(options.turns):
        start = perf_counter()
        match.play_turn()
        turns.append(perf_counter() - start)
        places = [animal.place for animal in match.census()]
        start = perf_counter()
        for x, y, _ in places:
            top, left = max(y - RADIUS, 0), max(x - RADIUS, 0)
            tcod.map.compute_fov(
                clear[top : y + RADIUS + 1, left : x + RADIUS + 1],
                (y - top, x - left),
                RADIUS + 1,
                algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
            )
        yardsticks.append(perf_counter() - start)
        animals.append(len(places))
    turn, yardstick, chart = fmean(turns), fmean(yardsticks), level.chart
    print(f"{fmean(animals):.0f} animals on {chart.width} by {chart.height}, {options.turns} turns")
    print(f"a whole turn   {turn * 1000:6.2f} ms")
    print(f"the yardstick  {yardstick * 1000:6.2f} ms")
    print(f"ratio          {turn / yardstick:6.2f}" if any(animals) else "no animals, so no ratio")
    return 0
