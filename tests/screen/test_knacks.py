"""The pick of a knack, and the ways to use knacks and keepsakes in the window."""

import pygame
import pytest

from game.screen.hints import hints_for
from game.screen.knack_hints import knack_keys

PICK = """knacks = ["soft_paws"]
[[trigger]]
when = { turn_at_least = 0 }
do = [{ ask = "knack" }]
[choice.knack]
options = [
    { name = "tiptoe", do = [{ learn = "tiptoe" }] },
    { name = "pitfall", do = [{ learn = "pitfall" }] },
]
"""
FOX = '[[creature]]\nkind = "fox"\nat = [3, 2]\nagility = 100\nscript = ["bite w"]\n'


def hint_labels(player):
    hints = hints_for(player.session.view, player.ui.content, player.ui.keys)
    return [hint.label for hint in hints]


@pytest.mark.parametrize("size", [(800, 560), (1280, 800)])
def test_the_cards_fit_and_a_click_learns(player_at, size):
    window = pygame.display.set_mode(size).get_rect()
    player = player_at(PICK)
    player.frame_hash()
    assert player.scene.caption == "A new knack"
    assert window.contains(player.scene.area)
    player.click(player.scene.areas[1].center)
    assert player.session.view.me.traits.knacks == ("soft_paws", "pitfall")


def test_a_key_a_badge_and_the_menu_each_use_a_knack(player_at):
    player = player_at('knacks = ["soft_paws", "thrown_thump", "pitfall", "dust_kick"]\n')
    player.press("5")
    player.frame_hash()
    player.press("right")
    player.click_button(argument="pitfall")
    player.press("0")
    player.choose("Dust kick")
    assert player.actions == ["use thrown_thump e", "use pitfall", "use dust_kick"]
    player.press("5")
    assert "not ready" in player.scene.play_state.refusal


def test_a_knack_is_offered_as_a_way_out_of_a_hold(player_at):
    player = player_at('knacks = ["play_dead"]\n' + FOX)
    player.press("space")
    assert "Play dead 100%" in hint_labels(player)
    player.press("4")
    assert not player.session.view.me.condition.held


def test_a_keepsake_is_hinted_at_and_taken(player_at):
    player = player_at('[[item]]\nkind = "flint"\nat = [3, 2]\n')
    assert "take the flint" in hint_labels(player)
    player.press(",", "0")
    assert player.labels == ["Mole run"]


def test_known_poison_is_not_asked_about_with_bitter_blood(player_at):
    player = player_at(
        'knacks = ["bitter_blood"]\nknows = ["yew"]\n[[item]]\nkind = "yew"\nat = [2, 2]\n'
    )
    assert "eat, for foul taste" in hint_labels(player)
    player.press("e")
    assert player.session.view.me.traits.lent_knacks == ("foul_taste",)


def test_learning_a_knack_moves_the_key_of_no_other(player_at):
    player = player_at('knacks = ["pitfall"]\n')
    view, content = player.session.view, player.ui.content

    def keys(*learnt):
        traits = view.me.traits.model_copy(update={"knacks": learnt, "lent_knacks": ("dog_bark",)})
        return knack_keys(view._replace(me=view.me._replace(traits=traits)), content)

    assert keys("pitfall") == {"pitfall": "5", "dog_bark": "9"}
    assert keys("pitfall", "dust_kick") == {"pitfall": "5", "dust_kick": "6", "dog_bark": "9"}
