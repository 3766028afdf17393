"""Skipping over open ground, and caching paths, change no answer about walls."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from game.basics.chart import Chart
from game.basics.grid import Place, distance
from game.content.mods import load_content
from game.world import walls
from game.world.ground import Ground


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
    monkeypatch.setattr(walls, "MAX_CLEARANCE_TILES", 1)
    stepping = walls.Walls(chart, content)
    met = [stepping.barriers(*line) for line in lines]
    assert any(met)
    assert [striding.barriers(*line) for line in lines] == met


@pytest.mark.parametrize("seed", range(3))
def test_changed_ground_answers_as_new_ground_would(seed):
    content, dice, names = load_content(), Random(seed), ("grass", "grass", "grass", "wall")
    tiles = bytes(content.terrain_code(dice.choice(names)) for _ in range(2 * 30 * 12))
    ground = Ground(Chart(30, 12, tiles), content)
    places = [Place(dice.randrange(30), dice.randrange(12)) for _ in range(40)]
    lines = [line for line in combinations(places, 2) if distance(*line) <= 6]

    def answers(ground):
        return [
            (
                ground.walls.barriers(*line),
                ground.walls.sound_path(*line, 6),
                ground.walls.air_path(*line, distance(*line), 6),
                ground.sight_line(*line),
                ground.lean_tiles(line[0]),
            )
            for line in lines
        ]

    first = answers(ground)
    for _ in range(20):
        ground.set_terrain(Place(dice.randrange(30), dice.randrange(12)), dice.choice(names[2:]))
        assert answers(ground) == answers(Ground(ground.chart, content))
    assert answers(ground) != first
