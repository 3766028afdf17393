"""A small sample of each of the long runs. docs/measurements.md has them in full."""

import re
from collections import Counter

import pytest

from game.measuring.trials.builds import BuildRun, builds_trial
from game.measuring.trials.common import TrialSettings
from game.measuring.trials.hunting import meadow_trial
from game.measuring.trials.journeys import JourneyResult, journeys_trial
from game.measuring.trials.pursuit import pursuit_trial
from game.measuring.trials.senses import CrossingResult, senses_trial, sign_test
from game.measuring.work_clock import work_time


@pytest.mark.parametrize(
    "sample",
    [
        "hunters --seeds 4",
        "noses --seeds 4",
        "roaming --seeds 1 --turns 300",
        "three_days --turns 300",
        "variety --seeds 1 --seed 7",
        "saves --seeds 1 --turns 200",
        "kills --seeds 4",
        "corruptions --seeds 60",
        "soak --seeds 12 --turns 60",
    ],
)
def test_a_small_sample_passes(downwind, sample):
    done = downwind("trial", *sample.split())
    assert done.status == 0 and done.out.startswith("ok"), done.out


@pytest.mark.parametrize(
    ("sample", "lines"),
    [
        ("journeys --turns 5", 6),
        ("builds --turns 5 --only digger", 1),
        ("senses --turns 5", 5),
        ("roaming --turns 5", 1),
        ("saves --turns 1", 1),
        ("soak --turns 1", 1),
    ],
)
def test_a_sample_with_nothing_to_judge_fails(downwind, sample, lines):
    done = downwind("trial", *sample.split(), "--seeds", 1)
    assert re.findall(r"(?m)^(ok  |FAIL) .+: .", done.out) == ["FAIL"] * lines
    assert done.status == 1


def verdicts(trial, *batches):
    """Run a trial on the given results for each batch of seeds. Return which criteria passed."""
    results = iter(batches)
    settings = TrialSettings(len(batches[0]), map_function=lambda work, seeds: next(results))
    return [result.passed for result in trial(settings)]


def test_each_meadow_criterion_can_fail():
    careful, reckless = ["won", "won", "fox"], ["won", "neither", "fox"]
    assert verdicts(meadow_trial, careful, reckless) == [True, True]
    assert verdicts(meadow_trial, reckless, reckless) == [False, True]
    assert verdicts(meadow_trial, careful, ["won", "owl", "neither"]) == [True, False]


def test_each_journey_criterion_can_fail():
    won = JourneyResult("won", 9, [], [], 0)
    lost = JourneyResult("lost", 9, ["fox", "owl", "cat"], [True] * 3, 0)

    def runs(wins, loss=lost):
        return [won] * wins + [loss] * (5 - wins)

    def failed(careful=None, reckless=None, follower=None):
        batches = careful or runs(3), reckless or runs(1), follower or runs(1)
        return [index for index, ok in enumerate(verdicts(journeys_trial, *batches)) if not ok]

    assert failed() == []
    assert failed(careful=runs(2)) == failed(careful=runs(4)) == [0]
    assert failed(follower=runs(2)) == [1]
    assert failed(follower=runs(0, lost._replace(clean_regions=2))) == [1]
    assert failed(reckless=runs(1, lost._replace(outcome=None))) == [2]
    assert failed(careful=runs(3, lost._replace(causes=["fox", "fox", "owl"]))) == [3]
    assert failed(reckless=runs(1, lost._replace(causes=["fox"]))) == [4]
    assert failed(careful=runs(3, lost._replace(warned=[True, False]))) == [5]
    assert failed(careful=runs(3, lost._replace(warned=[]))) == [5]


def test_each_pursuit_criterion_can_fail():
    nine, eight = [True] * 9 + [False], [True] * 8 + [False] * 2
    assert verdicts(pursuit_trial, nine, eight) == [True, False]
    assert verdicts(pursuit_trial, eight, [True] * 8 + [None] * 2) == [False, True]
    assert verdicts(pursuit_trial, nine, [None] * 10) == [True, False]


def test_a_sense_counts_only_if_the_bot_does_worse_without_it():
    usual, worse, better = ([CrossingResult(deaths, 0, 99)] * 8 for deaths in (1, 2, 0))
    assert verdicts(senses_trial, usual, worse, usual, better, worse) == [
        True,
        True,
        False,
        False,
        True,
    ]


def test_the_sign_test_gives_binomial_probabilities():
    assert [sign_test(5, 0), sign_test(4, 1), sign_test(0, 3)] == [1 / 32, 6 / 32, 1]


def test_the_benchmark_clock_can_time_a_millisecond():
    def next_step():
        start = work_time()
        while (now := work_time()) == start:
            pass
        return now - start

    assert min(next_step() for _ in range(10)) < 0.001


def test_the_benchmark_prints_every_figure(downwind):
    out = downwind("benchmark", "--turns", 3).out
    for figure in (
        "128 by 128: 40 animals",
        "405 by 405: ",
        "against the first day",
        "memory",
        "a window's memory",
    ):
        assert figure in out
    for figure in ("as the window plays it", "a copy of the game", "the step into a region"):
        assert figure in out
    for figure in ("save", "load", "start to title", "plain blits", "the slowest"):
        assert figure in out


def test_each_criterion_of_the_builds_can_fail():
    def runs(wins, **counts):
        return [BuildRun(index < wins, 1, Counter(counts)) for index in range(4)]

    others = [
        runs(2, noise=5, noticed=9),
        runs(2, tunnel=5, noticed=9),
        runs(2, spends=5, noticed=9),
    ]
    assert verdicts(builds_trial, runs(1, hide=5, noticed=8), *others) == [True] * 6
    alike = runs(3, hide=5, spends=3, noticed=9)
    assert verdicts(builds_trial, alike, *others) == [False, True, True, True, False, False]
