"""A sample of `trial tales`."""

import pytest

from game.measuring.trials.tales import TALE_MAPS, play_tale


@pytest.mark.parametrize("name", TALE_MAPS)
def test_each_tale_can_be_won_by_its_solution(name):
    # A solution that wins 80% loses four in a row once in 625 times.
    views = (play_tale(name, "solve", seed) for seed in range(4))
    won = next(view for view in views if view.outcome == "won")
    assert any(objective.optional for objective in won.objectives)
