"""Shows that each sense earns its place, by taking it from the careful bot."""

from collections.abc import Iterator
from functools import partial
from math import comb
from statistics import fmean
from typing import NamedTuple

from game.content.mods import load_content
from game.minds.bots import HANDICAPS
from game.play.starting import REGION, starter
from game.play.trials.bench import Bench, Result, played_out

MOST_TURNS = 1500
LUCK = 0.05


class Crossing(NamedTuple):
    """Less is better, in this order."""

    failed: bool
    lost: int
    turns: int


def senses(bench: Bench) -> Iterator[Result]:
    """Seed N crosses region N, going round them all but the last, once with each bot."""
    cross = partial(_cross, bench.mods, bench.turns or MOST_TURNS)
    whole = bench.each_seed(partial(cross, "careful"))
    yield Result("careful", _summary(whole), True)
    for bot in HANDICAPS:
        runs = bench.each_seed(partial(cross, bot))
        pairs = list(zip(runs, whole, strict=True))
        worse, better = sum(its > own for its, own in pairs), sum(its < own for its, own in pairs)
        luck = by_luck(worse, better)
        figure = f"{_summary(runs)}; worse on {worse} seeds, better on {better}, p = {luck:.2g}"
        yield Result(bot, figure, luck < LUCK)


def by_luck(worse: int, better: int) -> float:
    """The sign test: the chance that tossing a coin would be at least this one-sided."""
    tosses = worse + better
    return sum(comb(tosses, heads) for heads in range(worse, tosses + 1)) / (1 << tosses)


def _cross(mods: tuple[str, ...], most: int, bot: str, seed: int) -> Crossing:
    stages = load_content(mods).journey["main"].stages
    regions = [region for stage in stages[:-1] or stages for region in stage.regions]
    start = starter(REGION + regions[seed % len(regions)], mods)
    match = played_out(start(seed, bot, False), most)
    won = match.outcome == "won"
    return Crossing(not won, len(match.fates), match.turn if won else most)


def _summary(runs: list[Crossing]) -> str:
    crossed = [run.turns for run in runs if not run.failed]
    lost = sum(run.lost for run in runs)
    return f"crossed {len(crossed)} in {fmean(crossed or [0]):.0f} turns, and lost {lost} rabbits"
