"""Checks that each sense matters, by taking it from the careful bot."""

from collections.abc import Iterator
from functools import partial
from math import comb
from operator import gt, lt
from statistics import fmean
from typing import NamedTuple

from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings
from game.minds.bots import HANDICAPS
from game.play.factories import REGION_PREFIX, match_factory

MAX_TURNS = 1200
SIGNIFICANCE_LEVEL = 0.05 / 3
"""One in twenty, shared among the three measures."""


class CrossingResult(NamedTuple):
    """The costs of crossing a region. The first that differs significantly decides."""

    deaths: int
    wounds: int
    """The health that the party lost, in all."""
    turns: int
    """The most that were allowed, if it never got across."""


def senses_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that each handicapped bot does worse than the careful one.

    The seeds cycle through the journey's regions but for its last stage, and each bot plays every
    seed.
    """
    max_turns = settings.turns or MAX_TURNS
    cross = partial(_cross_region, settings.mods, max_turns)
    baseline = settings.map_seeds(partial(cross, "careful"))
    means = (f"{name} {fmean(column):.1f}" for name, column in _columns(baseline))
    yield TrialResult("careful", ", ".join(means), any(run.turns < max_turns for run in baseline))
    for bot in HANDICAPS:
        figures, verdicts = [], []
        runs = settings.map_seeds(partial(cross, bot))
        for (name, values), (_, baseline_values) in zip(
            _columns(runs), _columns(baseline), strict=True
        ):
            more, fewer = (
                sum(map(gt, values, baseline_values)),
                sum(map(lt, values, baseline_values)),
            )
            if sign_test(max(more, fewer), min(more, fewer)) < SIGNIFICANCE_LEVEL:
                verdicts.append(more > fewer)
            figures.append(f"{name} {fmean(values):.1f} (more on {more} seeds, fewer on {fewer})")
        yield TrialResult(bot, ", ".join(figures), verdicts[:1] == [True])


def sign_test(worse: int, better: int) -> float:
    """Return the chance that tossing a coin would be at least this one-sided."""
    tosses = worse + better
    return sum(comb(tosses, heads) for heads in range(worse, tosses + 1)) / (1 << tosses)


def _cross_region(mods: tuple[str, ...], max_turns: int, bot: str, seed: int) -> CrossingResult:
    stages = load_content(mods).journey["main"].stages
    regions = [region for stage in stages[:-1] or stages for region in stage.regions]
    start = match_factory(REGION_PREFIX + regions[seed % len(regions)], mods)
    match, wounds = start(seed, bot, False), 0
    while not match.outcome and match.turn < max_turns:
        party = [(member, member.body.health) for member in match.world.party_of()]
        match.play_turn()
        wounds += sum(max(health - member.body.health, 0) for member, health in party)
    return CrossingResult(
        len(match.fates), wounds, match.turn if match.outcome == "won" else max_turns
    )


def _columns(runs: list[CrossingResult]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Return each field's name with its values in all the runs."""
    return zip(CrossingResult._fields, zip(*runs, strict=True), strict=True)
