"""The game walks a line where it can, which must give just what tcod's shadowcasting does."""

import numpy as np
import pytest
import tcod.constants
import tcod.map

from game.basics.chart import Chart
from game.basics.grid import Place
from game.content.mods import load_content
from game.world.ground import Ground

WIDTH, HEIGHT = 23, 17


@pytest.mark.parametrize("share", [0.03, 0.1, 0.2, 0.35])
def test_a_line_of_sight_is_symmetric_shadowcasting(share):
    content, generator = load_content(), np.random.default_rng(0)
    clear = generator.random((HEIGHT, WIDTH)) > share
    codes = np.where(clear, content.terrain_code("grass"), content.terrain_code("tree"))
    ground = Ground(Chart(WIDTH, HEIGHT, codes.astype(np.uint8).tobytes() * 2), content)
    tiles = [Place(x, y) for y, x in np.argwhere(clear).tolist()]
    for eye in tiles[::9]:
        field = tcod.map.compute_fov(
            clear, (eye.y, eye.x), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        )
        others = [tile for tile in tiles if tile != eye]
        expected = [tile for tile in others if field[tile.y, tile.x]]
        assert [tile for tile in others if ground.sight_line(eye, tile) is not None] == expected
        assert [tile for tile in others if ground.sight_line(tile, eye) is not None] == expected
