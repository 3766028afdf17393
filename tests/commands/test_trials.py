"""A small sample of each of the long runs. docs/measurements.md has them in full."""

import re

import pytest

from game.play.trials.senses import by_luck


@pytest.mark.parametrize(
    "sample",
    [
        "hunters --seeds 4",
        "noses --seeds 4",
        "roaming --seeds 1 --turns 300",
        "three_days --turns 300",
        "saves --seeds 1 --turns 200",
        "kills --seeds 4",
        "corruptions --seeds 60",
        "soak --seeds 12 --turns 60",
    ],
)
def test_a_sample_meets_its_mark(downwind, sample):
    done = downwind("trial", *sample.split())
    assert done.status == 0 and done.out.startswith("ok"), done.out


@pytest.mark.parametrize(("trial", "lines"), [("meadow", 2), ("journeys", 5), ("senses", 5)])
def test_a_sample_too_small_to_judge_still_gives_its_figures(downwind, trial, lines):
    done = downwind("trial", trial, "--seeds", 1, "--turns", 30)
    assert len(re.findall(r"(?m)^(ok  |FAIL) .+: ", done.out)) == lines


def test_the_sign_test():
    assert [by_luck(5, 0), by_luck(4, 1), by_luck(0, 3)] == [1 / 32, 6 / 32, 1]


def test_the_benchmark_prints_every_figure(downwind):
    out = downwind("benchmark", "--turns", 3).out
    for figure in (
        "128 by 128: 40 animals",
        "405 by 405: ",
        "against the first day",
        "memory",
    ):
        assert figure in out
    for figure in ("save", "load", "start to title", "plain blits", "the slowest"):
        assert figure in out
