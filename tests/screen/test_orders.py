"""The menu of orders, the choice of a place for an errand, and the options that are locked."""

import pytest

from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from tests.play.test_pursuit import FIELD


@pytest.fixture
def player(launch_game, mods):
    content = load_content(mods(FIELD % (60, "vixen")))
    player = launch_game(PlayerSession(JourneyOptions(), content, seed=0))
    player.press("return", "return")
    return player


def test_an_order_goes_to_everyone_or_to_the_one_that_is_picked(player):
    name = player.session.view.party[2].name
    player.press("o", "h", "o", "2", "s")
    assert player.actions == ["order hide", f"order stay {name}"]


def test_an_errand_goes_to_the_tile_that_is_clicked(player):
    me, companion, _ = player.session.view.party
    x, y = me.place.x + 3, me.place.y
    playing = player.scene
    player.press("o", "1", "p")
    player.frame_hash()
    player.click(tuple(map(int, playing.renderer.camera.centre(me.place._replace(x=x)))))
    assert player.actions == [f"order watch {companion.name} at {x} {y}"]


def test_a_new_player_is_told_what_is_locked_and_cannot_pick_it(launch_game):
    player = launch_game()
    player.press("n", "return")
    for _ in range(2):
        player.choose("Season")
    season = player.scene.choices[player.labels.index("Season")]
    assert season.value == "Summer" and "3 more to unlock" in season.detail
