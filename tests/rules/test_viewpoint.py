"""The ground that an eye is shown, and the tiles on which it would see an animal, are the same."""

import random

import pytest

from game.basics.chart import Chart
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place, distance
from game.content.creatures import Creature
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint

SIDE = 27


@pytest.mark.parametrize("seed", range(12))
def test_the_whole_field_of_view_agrees_with_each_line_of_sight(content, rules, seed):
    dice, eye = random.Random(seed), Place(SIDE // 2, SIDE // 2)
    grass, tree = (content.terrain_code(name) for name in ("grass", "tree"))
    tiles = dice.choices([grass, tree], [dice.choice([4, 12]), 1], k=2 * SIDE * SIDE)
    chart = Chart(SIDE, SIDE, bytes(tiles)).with_code(eye, grass)
    watcher = Creature(view_angle=dice.choice([120, 240, 360]))
    reach, facing = dice.choice([2, 10, 30]), dice.choice(DIRECTIONS)
    viewpoint = Viewpoint(rules, SightLines(chart, content), watcher, eye, facing, reach)
    field = viewpoint.tiles()
    # The face of a wall is lit more generously, and nothing stands in one.
    places = [place for place in eye.around(SIDE) if chart.code(place) == grass]
    seen = {place for place in places if viewpoint.reaches(place, distance(eye, place))}
    assert eye in seen
    assert seen == {place for place in places if field.holds(place)}
