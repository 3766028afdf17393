"""Many turns of every bot in every region, with the world held to its invariants."""

from collections.abc import Iterator
from functools import partial

from game.content.mods import load_content
from game.measuring.trials.common import Bench, Result
from game.play.factories import REGION_PREFIX, match_factory
from game.world.invariants import faults_in

BOTS = ("random", "careful", "reckless", "random", "idle")
TURNS_A_SEED, CHECK_EVERY = 1000, 5


def soak(bench: Bench) -> Iterator[Result]:
    turns = bench.turns or TURNS_A_SEED
    faults = [fault for fault in bench.each_seed(partial(_soak, bench.mods, turns)) if fault]
    figure = "; ".join(faults[:10]) or f"none in {bench.seeds * turns:,} turns"
    met = turns >= CHECK_EVERY and not faults
    yield Result("no exception is raised and no invariant broken", figure, met)


def _soak(mods: tuple[str, ...], turns: int, seed: int) -> str | None:
    """A game that ends is followed by another, until the turns are used up."""
    regions = list(load_content(mods).region)
    region, bot = regions[seed % len(regions)], BOTS[seed // len(regions) % len(BOTS)]
    start = match_factory(REGION_PREFIX + region, mods)
    match = start(seed, bot, False)
    for _ in range(turns):
        if match.outcome:
            match = start(match.seed + 1_000_000, bot, False)
        try:
            match.play_turn()
            fault = None if match.turn % CHECK_EVERY else next(faults_in(match.world), None)
        except Exception as error:
            fault = repr(error)
        if fault:
            return f"{bot} in {region}, seed {match.seed}, turn {match.turn}: {fault}"
    return None
