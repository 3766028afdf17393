"""The list of Tales, and the best result that is kept for each."""

import pytest

from game.play.tales import best_results

TALE = '''
name = "The {short} way"
story = "Go east."
goal = { at = [4, 0] }
surface = """
.....
.....
"""
creature = [{ kind = "rabbit", at = [2, 0], player = true }]
area = [{ name = "south", from = [0, 1], to = [4, 1] }]
objective = [{ name = "dip", optional = true, when = { who = "leader", in_area = "south" } }]
'''
NAME = "The {short} way"


@pytest.fixture
def win(write, launch_game):
    """Return a function that opens a mod's Tale from the title, and presses keys."""
    write(TALE, "home/mods/mine/maps/tales/short.toml")
    write("mine", "home/mods-on.txt")
    write('{"tutorial_offered": true}', "home/settings.json")

    def win(*keys):
        player = launch_game()
        player.choose("Tales")
        player.choose(NAME)
        player.press(*keys)
        assert player.scene.caption == "You won"
        return player

    return win


def test_the_best_result_has_the_most_optional_objectives_and_then_the_fewest_turns(win):
    for keys, best, text in [
        (["left", "right", "right", "right"], (4, 0), "Your first win: 4 turns."),
        (["right", "right"], (2, 0), "A new best: 2 turns."),
        (["down", "up", "right", "right"], (4, 1), "A new best: 4 turns, the hard way."),
        (["right", "right"], (4, 1), "Your best: 4 turns, the hard way."),
    ]:
        player = win(*keys)
        assert player.scene.best_text == text
        result = best_results()[NAME]
        assert (result.turns, result.optional_done) == best
    player.press("escape")
    player.choose("Tales")
    assert player.scene.choices[-1].value == "4 turns, the hard way"


def test_a_damaged_file_of_results_is_named_and_kept(win, write, home):
    path = write("{", "home/tales.json")
    assert "tales.json: this is damaged" in win("right", "right").scene.text
    assert path.read_text() == "{"


def test_winning_a_tale_offers_the_next(win, write):
    write(TALE.replace("{short}", "next"), "home/mods/mine/maps/tales/then.toml")
    player = win("right", "right")
    assert (player.labels[0], player.scene.choices[0].detail) == ("Next Tale", "The next way")
    player.press("return")
    assert player.scene.caption == "The next way, turn 0"
