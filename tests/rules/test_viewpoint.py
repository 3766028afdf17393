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
    chart = Chart(SIDE, SIDE, bytes(tiles)).with_code(eye, dice.choice([grass, grass, tree]))
    watcher = Creature(view_angle=dice.choice([120, 240, 360]))
    reach, facing = dice.choice([2, 10, 30]), dice.choice(DIRECTIONS)
    viewpoint = Viewpoint(rules, SightLines(chart, content), watcher, eye, facing, reach)
    field = viewpoint.tiles()
    # The face of a wall is lit more generously, and nothing stands in one.
    places = [place for place in eye.around(SIDE) if chart.code(place) == grass]
    seen = {place for place in places if viewpoint.reaches(place, distance(eye, place))}
    assert field.holds(eye)
    assert seen == {place for place in places if field.holds(place)}


def test_a_field_of_view_is_not_kept_after_the_ground_changes(content, rules):
    grass, tree = (content.terrain_code(name) for name in ("grass", "tree"))
    chart, eye, middle = Chart(5, 1, bytes([grass]) * 10), Place(0, 0), Place(2, 0)
    ground = SightLines(chart, content)
    viewpoint = Viewpoint(rules, ground, Creature(), eye, "e", 10)
    assert viewpoint.tiles().holds(Place(4, 0))
    ground.update(chart.with_code(middle, tree), middle)
    assert not viewpoint.tiles().holds(Place(4, 0))
