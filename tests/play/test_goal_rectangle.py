"""A goal that covers a rectangle of tiles."""

import pytest

from game import Game
from game.basics.grid import Place

FIELD = '''
surface = """
.........
.........
....#....
.........
.........
"""
[[creature]]
kind = "rabbit"
player = true
at = {at}
'''
GOAL = "goal = { from = [5, 1], to = [3, 3] }"


@pytest.mark.parametrize(
    ("start", "step", "outcome"),
    [
        *(([2, 0], "se", "won"), ([6, 4], "nw", "won"), ([2, 3], "e", "won")),
        *(([1, 1], "e", None), ([7, 3], "w", None), ([3, 0], "e", None), ([3, 4], "e", None)),
    ],
)
def test_any_tile_in_it_wins_even_after_a_save(new_game, tmp_path, start, step, outcome):
    new_game(GOAL + FIELD.format(at=start)).save(tmp_path / "run.save")
    game = Game.load(tmp_path / "run.save")
    game.act(f"move {step}")
    assert game.outcome == outcome


def test_the_rectangle_covers_only_one_layer(new_game):
    game = new_game("""
        goal = { from = [0, 0], to = [2, 0], layer = "burrow" }
        surface = ".O."
        creature = [{ kind = "rabbit", at = [0, 0], player = true }]""")
    game.act("move e")
    assert game.outcome is None
    game.act("enter")
    assert game.outcome == "won"


def test_the_view_has_the_nearest_tile_and_only_those_that_are_known(new_game):
    game = new_game("""
        goal = { from = [2, 0], to = [7, 0] }
        surface = "....#..."
        creature = [{ kind = "rabbit", at = [0, 0], player = true }]""")
    goal = game.view().goal
    assert goal.at == Place(2, 0)
    assert (goal.area.corner, goal.area.array().tolist()) == (Place(2, 0), [[True, True]])


def test_a_bot_walks_to_the_nearest_side(play):
    events = play(GOAL + FIELD.format(at=[8, 2]), turns=10, bot="careful")
    assert events.of("action")[-1]["at"][0] == 5


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("from = [1, 1]", "give both `from` and `to`"),
        ("at = [1, 1], from = [1, 1], to = [2, 2]", "give either"),
        ("from = [1, 1], to = [9, 2]", r"\[9, 2\] is off the map"),
        ("from = [4, 2], to = [4, 2]", "every tile of the goal is solid"),
    ],
)
def test_a_wrong_rectangle_is_refused(new_game, goal, words):
    with pytest.raises(ValueError, match=f"map.toml:1: .*{words}"):
        new_game(f"goal = {{ {goal} }}" + FIELD.format(at=[0, 0]))
