"""Shows that each sense earns its place, by taking it from the careful bot."""

from collections.abc import Iterator
from functools import partial
from math import comb
from operator import gt, lt
from statistics import fmean
from typing import NamedTuple

from game.content.mods import load_content
from game.measuring.trials.common import Bench, Result
from game.minds.bots import HANDICAPS
from game.play.factories import REGION_PREFIX, match_factory

MOST_TURNS = 1200
LUCK = 0.05 / 3
"""One in twenty, shared among the three measures."""


class Crossing(NamedTuple):
    """Less is better. The first of them that differs by more than luck decides."""

    deaths: int
    wounds: int
    """The health that the party lost, in all."""
    turns: int
    """The most that were allowed, if it never got across."""


def senses(bench: Bench) -> Iterator[Result]:
    """Seed N crosses region N, going round them all but the last, once with each bot."""
    most = bench.turns or MOST_TURNS
    cross = partial(_cross, bench.mods, most)
    whole = bench.each_seed(partial(cross, "careful"))
    means = (f"{name} {fmean(column):.1f}" for name, column in _columns(whole))
    yield Result("careful", ", ".join(means), any(run.turns < most for run in whole))
    for bot in HANDICAPS:
        figures, verdicts = [], []
        runs = bench.each_seed(partial(cross, bot))
        for (name, its), (_, own) in zip(_columns(runs), _columns(whole), strict=True):
            more, fewer = sum(map(gt, its, own)), sum(map(lt, its, own))
            if by_luck(max(more, fewer), min(more, fewer)) < LUCK:
                verdicts.append(more > fewer)
            figures.append(f"{name} {fmean(its):.1f} (more on {more} seeds, fewer on {fewer})")
        yield Result(bot, ", ".join(figures), verdicts[:1] == [True])


def by_luck(worse: int, better: int) -> float:
    """The sign test: the chance that tossing a coin would be at least this one-sided."""
    tosses = worse + better
    return sum(comb(tosses, heads) for heads in range(worse, tosses + 1)) / (1 << tosses)


def _cross(mods: tuple[str, ...], most: int, bot: str, seed: int) -> Crossing:
    stages = load_content(mods).journey["main"].stages
    regions = [region for stage in stages[:-1] or stages for region in stage.regions]
    start = match_factory(REGION_PREFIX + regions[seed % len(regions)], mods)
    match, wounds = start(seed, bot, False), 0
    while not match.outcome and match.turn < most:
        party = [(one, one.body.health) for one in match.world.party_of()]
        match.play_turn()
        wounds += sum(max(health - one.body.health, 0) for one, health in party)
    return Crossing(len(match.fates), wounds, match.turn if match.outcome == "won" else most)


def _columns(runs: list[Crossing]) -> Iterator[tuple[str, tuple[int, ...]]]:
    return zip(Crossing._fields, zip(*runs, strict=True), strict=True)
