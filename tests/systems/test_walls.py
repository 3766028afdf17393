"""A line strides over open ground, which must miss no wall that it would meet tile by tile."""

from itertools import combinations

import numpy as np
import pytest

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.mods import load_content
from game.world import walls


@pytest.mark.parametrize("share", [0.002, 0.02, 0.2])
def test_striding_meets_the_same_walls(monkeypatch, share):
    content, generator = load_content(), np.random.default_rng(0)
    codes = [content.terrain_code(name) for name in ("grass", "wall", "door")]
    tiles = generator.choice(codes, (2, 50, 70), p=[1 - share, share / 2, share / 2])
    chart = Chart(70, 50, tiles.astype(np.uint8).tobytes())
    lines = list(
        combinations([Place(*at) for at in generator.integers((70, 50), size=(40, 2)).tolist()], 2)
    )
    striding = walls.Walls(chart, content)
    monkeypatch.setattr(walls, "FARTHEST", 1)
    stepping = walls.Walls(chart, content)
    met = [stepping.barriers(*line) for line in lines]
    assert any(met)
    assert [striding.barriers(*line) for line in lines] == met
