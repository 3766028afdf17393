"""The page on which a way through a crossing is chosen."""

import pygame
import pytest

from game.content.mods import load_content
from game.play.match import open_map
from game.play.session import PlayerSession
from game.presenting.shown_contacts import attackers
from game.presenting.useful_commands import useful_commands
from game.screen.scenes.fork import ForkScene
from game.screen.scenes.play import PlayScene
from tests.screen.conftest import Player

FORK = """
[[fork]]
way = [
    { name = "High", points = [{ at = [3, 1] }, { at = [5, 1], pause = "Wait." }] },
    { name = "Low", text = "Wet.", points = [{ at = [3, 3] }, { at = [5, 3], pause = "Look." }] },
]
"""
CROSSINGS = [kind.maps[0] for kind in load_content().crossing.values() if not kind.is_goal]


@pytest.fixture
def player(player_at):
    player = player_at(FORK)
    assert isinstance(player.scene, ForkScene)
    return player


def test_keys_that_were_meant_for_play_take_no_way(player):
    player.press("return", "space", "right", "f")
    assert isinstance(player.scene, ForkScene) and not player.actions


@pytest.mark.parametrize("keys", [["2"], ["down", "down", "return"]])
def test_a_way_is_taken_by_its_number_or_with_the_arrows(player, keys):
    player.press(*keys)
    assert player.session.view.me.place[:2] == (5, 3)
    assert player.scene.play_state.refusal == "Look."


def test_a_way_is_taken_with_the_mouse(player):
    player.frame_hash()
    player.click(player.scene.areas[0].center)
    assert player.session.view.me.place[:2] == (5, 1)


def test_sniffing_and_listening_take_time_and_keep_the_page_open(player):
    player.press("s", "q")
    assert player.actions == ["sniff", "listen"] and isinstance(player.scene, ForkScene)


def test_follow_asks_until_it_is_answered_and_the_key_for_ways_always_does(player):
    player.press("escape", "space")
    assert isinstance(player.scene, PlayScene)
    player.press("f")
    assert isinstance(player.scene, ForkScene)
    player.press("3", "f")
    assert isinstance(player.scene, PlayScene)
    player.press("\\")
    assert isinstance(player.scene, ForkScene)


@pytest.mark.parametrize("crossing", CROSSINGS)
def test_the_ways_of_a_shipped_crossing_fit_the_smallest_window(crossing):
    surface = pygame.display.set_mode((800, 560))
    session = PlayerSession(*open_map(crossing, ()), seed=0)
    scene = Player(session.content, session).scene
    scene.draw(surface, 0)
    assert len(scene.areas) >= 3 and scene.areas[-1].bottom < 520


def test_the_longest_texts_that_are_allowed_fit_the_smallest_window(player_at):
    way = '{{ name = "Way {}", text = "' + "word " * 32 + '", points = [{{ at = [3, 1] }}] }}'
    player = player_at(f"[[fork]]\nway = [{', '.join(map(way.format, 'abcd'))}]")
    player.press("down")
    player.scene.draw(pygame.display.set_mode((800, 560)), 0)
    assert len(player.scene.areas) == 5 and player.scene.areas[-1].bottom < 520


def test_partway_along_a_way_the_keys_to_go_on_and_to_pick_up_are_offered(player_at):
    halfway = FORK.replace("{ at = [3, 1] }", '{ at = [3, 1], pause = "An apple." }')
    player = player_at(f'[[item]]\nkind = "apple"\nat = [3, 1]\n{halfway}')
    player.press("1", "a")
    labels = [choice.label for choice in player.scene.choices]
    assert {"Go on", "Pick up"} <= set(labels)


def test_a_hungry_leader_is_offered_the_key_for_a_strange_plant_that_is_near(player_at):
    player = player_at('hunger = 80\n[[item]]\nkind = "hemlock"\nat = [5, 2]\n')
    assert "identify" in dict(useful_commands(player.session.view, player.session.content))


def test_follow_opens_no_page_in_a_chase(player_at):
    fox = '[[creature]]\nkind = "fox"\nat = [11, 2]\nfacing = "w"\nhunger = 90\n'
    player = player_at(fox + FORK)
    player.press("escape")
    while not attackers(player.session.view):
        player.press("space")
    player.press("f")
    assert isinstance(player.scene, PlayScene)


def test_a_listen_that_brings_nothing_says_so(player):
    player.press("escape", "q")
    assert player.scene.play_state.refusal == "You notice nothing new."
