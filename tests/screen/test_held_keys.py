"""A held key stops before a known hunter can strike."""

import pytest

from game.presenting.commands import COMMANDS

OPEN = 'surface = """\n' + ("." * 40 + "\n") * 9 + '"""\n'
REPEATING = [command.key for command in COMMANDS.values() if command.repeats]


def fox(x, script):
    return f'[[creature]]\nkind = "fox"\nat = [{x}, 2]\nfacing = "w"\nscript = {script}\n'


def hold(player, key, times=30):
    for _ in range(times):
        player.hold(key)


@pytest.mark.parametrize("key", REPEATING)
def test_every_repeating_key_stops_for_a_hunter_that_was_already_in_sight(player_at, key):
    player = player_at("hunger = 90\n" + fox(12, '["run w"]') + "repeat = true\n", ground=OPEN)
    hold(player, key)
    assert len(player.actions) == 1
    assert player.scene.play_state.refusal or player.scene.play_state.has_new_line("danger")


def test_a_held_key_repeats_while_the_hunter_keeps_its_distance(player_at):
    player = player_at(fox(12, ["wait"] * 5 + ["move w"] * 9), ground=OPEN)
    hold(player, "space")
    assert len(player.actions) == 6


def test_a_held_key_does_not_repeat_within_one_rush_of_a_hunter(player_at):
    player = player_at(fox(6, []), ground=OPEN)
    hold(player, "space")
    assert len(player.actions) == 1


def test_a_held_key_stops_when_the_leader_approaches_a_hunter(player_at):
    player = player_at(fox(12, []), ground=OPEN)
    hold(player, "right")
    assert len(player.actions) == 1
    assert "a fox closing in" in player.scene.play_state.refusal


def test_running_away_is_not_interrupted(player_at):
    player = player_at(fox(0, '["move e"]') + "repeat = true\n", ground=OPEN)
    # The news that it is hunting stops a held key once, so that comes first.
    player.press("l")
    hold(player, "L", 12)
    assert player.actions[1:] == ["run e"] * 12


def test_a_sleeping_hunter_does_not_stop_a_held_key(player_at):
    player = player_at(fox(4, '["rest"]') + "repeat = true\n", ground=OPEN)
    player.press("space")
    hold(player, "space", 5)
    assert len(player.actions) == 6


def test_a_new_press_acts_after_a_held_key_has_stopped(player_at):
    player = player_at(fox(12, ["move w"] * 2), ground=OPEN)
    hold(player, "space")
    player.press("space", "space")
    assert len(player.actions) == 2
