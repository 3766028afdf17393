"""The lessons' cards. `test_real_window.py` follows every card to the end of the tutorial."""

import pytest

from game import Game
from game.content.catalogue import MAPS
from game.content.maps import load_level
from game.content.mods import load_content
from game.screen.scenes.title import TitleScene
from game.screen.scenes.tutorial import LESSON_NAMES, start_lesson


@pytest.fixture
def lesson(launch_game):
    def start(name):
        player = launch_game()
        scene = start_lesson(player.ui, TitleScene(player.ui), LESSON_NAMES.index(name))
        player.window.scene = scene.update()
        return player

    return start


@pytest.mark.parametrize("name", LESSON_NAMES)
def test_each_objective_of_a_lesson_has_a_line_and_each_line_an_objective(name):
    content, prefix = load_content(), f"lesson_{name}_"
    objectives = load_level(MAPS / "tutorial" / f"{name}.toml", content).file.objective
    lines = {key.removeprefix(prefix) for key in content.narration if key.startswith(prefix)}
    assert lines == {"goal", "done", *(entry.name for entry in objectives)}


def test_a_card_names_the_key_that_the_player_has_bound(lesson, write, monkeypatch):
    write('{"keys": {"sniff": "9"}}', "home/settings.json")
    player, drawn = lesson("wind"), []
    draw = player.ui.text
    monkeypatch.setattr(player.ui, "text", lambda *a, **k: drawn.append(a[0]) or draw(*a, **k))
    player.frame_hash()
    assert any(text.endswith("Sniff, with [9].") for text in drawn)
    player.press("9")
    assert player.scene.step == "view"


def test_a_step_that_was_done_early_is_passed_over(lesson):
    player = lesson("listen")
    player.press("g", "right")
    assert player.scene.step == "listen"
    player.press("q")
    assert player.scene.step == "goal"


def test_the_goal_wins_a_lesson_whose_steps_were_left_out():
    game = Game.new(MAPS / "tutorial" / "wind.toml")
    game.act("travel 12 7")
    assert game.outcome == "won"


@pytest.mark.parametrize("dodge", ["1", "2"])
def test_the_fox_announces_a_strike_and_either_safe_dodge_gets_to_the_hole(lesson, dodge):
    player = lesson("fox")
    player.press("space")
    [fox] = player.scene.play_state.view.contacts
    assert (fox.stance, player.scene.step) == ("striking", "dodge")
    player.press(dodge, "g", "g")
    for _ in range(8):
        here = player.scene.play_state.view.me.place
        if way := here[:2] != (12, 4) and here.towards(here._replace(x=12, y=4)):
            player.press(player.ui.keys.key_name(way))
    player.press("return")
    assert player.scene.caption == "You are ready"
