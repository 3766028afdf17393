from itertools import product

import pytest

from game import Game
from game.basics.grid import Place
from game.content.maps import find_map, level_from_tables, load_level
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.countryside.transform import Transform

SHRINE = """
    surface = '''
    ......
    .*%...
    ......
    '''

    [[creature]]
    kind = "rabbit"
    at = [0, 0]
    player = true

    [[item]]
    kind = "apple"
    at = [1, 1]

    [[mark]]
    kind = "rabbit"
    at = [2, 1]
    message = "food"
    direction = "w"
"""
PLAIN = """
    [habitat.lawn]

    [set_piece.shrine]
    map = "shrine"

    [region.plain]
    name = "The plain"
    size = 80
    habitats = { lawn = 1 }
    pieces = { shrine = 1 }
"""


def test_there_are_twenty_pieces_and_each_is_used(content):
    used = {name for region in content.region.values() for name in region.pieces}
    assert used == set(content.set_piece)
    assert len(used) >= 20


@pytest.mark.parametrize("name", load_content().set_piece)
def test_each_piece_can_be_played_alone(content, name):
    path = find_map(content.set_piece[name].map, content)
    game = Game.new(path)
    game.act("listen")
    assert (game.turn, game.outcome) == (1, None)
    assert load_level(path, content).file.goal


@pytest.mark.parametrize("flips", list(product((False, True), repeat=3)))
def test_points_directions_and_scripts_turn_with_the_ground(content, flips):
    chart = load_level(find_map("pieces/kennel", content), content).chart
    transform, here = Transform(chart.width, chart.height, *flips), Place(4, 2)
    table = transform.table({"at": here[:2], "facing": "ne", "script": ["move ne"]})
    x, y = table["at"]
    assert transform.grid(chart.array())[0, y, x] == chart.code(here)
    assert Place(x, y).step(table["facing"]) == Place(*transform.point(here.step("ne")[:2]))
    assert table["script"] == [f"move {table['facing']}"]


@pytest.mark.parametrize("seed", range(2))
def test_a_piece_is_copied_without_its_player(write, mods, seed):
    write(SHRINE, "mod/maps/shrine.toml")
    content = load_content(mods(PLAIN))
    level = level_from_tables(
        generate_region(content, RegionRequest("plain", scout=None), seed), content, "test"
    )
    [apple], [mark] = level.items, level.marks
    assert level.creatures == []
    assert level.chart.code(apple.where.place) == content.terrain_code("snow")
    assert mark.where.place.step(mark.where.direction) == apple.where.place


def test_a_hunter_in_a_piece_takes_the_place_of_one_of_the_region(write, mods):
    write(SHRINE + '\n    [[creature]]\n    kind = "fox"\n    at = [5, 2]', "mod/maps/shrine.toml")
    content = load_content(mods(PLAIN + '    animals.fox.members = [{ kind = "fox" }]'))
    usual, safe = (
        generate_region(content, RegionRequest("plain", scout=None, danger=danger), 0)
        for danger in (100, 0)
    )
    assert [block["kind"] for block in usual["creature"] + usual["item"]] == ["fox", "apple"]
    assert not safe.keys() & {"creature", "item"}
