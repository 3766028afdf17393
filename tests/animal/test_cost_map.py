from types import SimpleNamespace

import numpy as np
import pytest

from game.animal.cost_map import LocalCostMap, path_costs
from game.basics.chart import Chart
from game.basics.grid import Place

SIDE, START = 15, Place(7, 7)


@pytest.mark.parametrize("seed", range(20))
def test_a_search_that_stops_early_finds_the_same_place_and_route(seed):
    dice = np.random.default_rng(seed)
    view = SimpleNamespace(
        chart=Chart(SIDE, SIDE, bytes(2 * SIDE * SIDE)), me=SimpleNamespace(place=START)
    )
    cost_map = LocalCostMap(view, SimpleNamespace(mouths=bytes(1)), SIDE)
    costs = dice.integers(0, 4, (2, SIDE, SIDE), np.uint8)
    extra = dice.integers(0, 20, (SIDE, SIDE)).astype(np.float64)
    short, whole = cost_map.paths(costs, START), cost_map.paths(costs, START)
    best = cost_map.lowest(path_costs(whole) + extra)
    assert cost_map.cheapest(short, extra) == best
    assert short.to(best) == whole.to(best)
