"""The sweeps that measure distances give what a search would."""

import numpy as np
import pytest
import tcod.path

from game.countryside.masks import metres_from


@pytest.mark.parametrize("share", [0, 0.002, 0.02, 0.3, 1])
def test_distances_are_those_of_dijkstras_search(share):
    for seed in range(10):
        mask = np.random.default_rng(seed).random((31, 44)) < share
        lengths = np.where(mask, 0, np.iinfo(np.int32).max).astype(np.int32)
        tcod.path.dijkstra2d(lengths, np.ones(mask.shape, np.uint8), 12, 17, out=lengths)
        assert (metres_from(mask) == lengths / 12).all()
