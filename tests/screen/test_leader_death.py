"""Tests the pause when the leader dies."""

import pygame

from game.screen.scenes.leader_death import LeaderDeathScene

KILLER_AND_FRIEND = """
health = 1
[[creature]]
kind = "fox"
at = [3, 2]
facing = "w"
agility = 1000
script = ["wait", "bite w", "bite w"]
[[creature]]
kind = "rabbit"
name = "Pip"
at = [11, 4]
player = true
script = []
"""


def let_pass(player, seconds):
    player.frame_hash()
    player.window.seconds += seconds
    player.frame_hash()


def bereaved(player_at):
    player = player_at(KILLER_AND_FRIEND)
    player.press(*["space"] * 6)
    assert player.scene.caption == "Teasel is dead"
    return player


def test_it_shows_what_happened_and_then_passes_control_on(player_at):
    player = bereaved(player_at)
    assert player.scene.lines[-1] == "The fox has killed Teasel."
    taken = len(player.actions)
    let_pass(player, 1)
    assert len(player.ui.keep_clear) >= 2
    assert player.scene.area.collidelist(player.ui.keep_clear) < 0
    player.press("left", "space", "w", "return")
    assert (player.session.view.me.name, len(player.actions)) == ("Pip", taken)
    player.press("left")
    assert player.actions[taken:] == ["move w"]


def test_neither_tapping_nor_holding_a_key_dismisses_it(player_at):
    player = bereaved(player_at)
    for _ in range(5):
        let_pass(player, 0.3)
        player.press("return")
    for _ in range(3):
        code = player.hold("return")
        let_pass(player, 1)
    assert isinstance(player.scene, LeaderDeathScene)
    player.window.handle([pygame.Event(pygame.KEYUP, key=code)])
    player.click_button(name="return")
    assert not isinstance(player.scene, LeaderDeathScene)


def test_changing_leader_by_choice_does_not_pause(player_at):
    player = player_at('[[creature]]\nkind = "rabbit"\nname = "Pip"\nat = [3, 2]\nplayer = true\n')
    playing = player.scene
    player.press("tab")
    assert (player.session.view.me.name, player.scene) == ("Pip", playing)
