"""`Game`, as programs use it."""

import pytest

from game import Game

LANE = """
surface = "#.....#"
[[creature]]
kind = "rabbit"
name = "Teasel"
at = [1, 0]
player = true
"""
FRIEND = """
[[creature]]
kind = "rabbit"
name = "Burdock"
at = [4, 0]
player = true
script = []
"""
KILLER = """
[[creature]]
kind = "fox"
at = [2, 0]
agility = 1000
bite = 1000
script = ["bite w"]
"""


def test_act_moves_the_leader_and_returns_the_events():
    game = Game.new("maps/meadow.toml", seed=7, mods=[])
    before = game.view().me
    events = game.act("move e")
    assert (game.turn, game.outcome) == (1, None)
    assert game.view().me.place == before.place.step("e")
    action = next(event for event in events if event["type"] == "action")
    assert (action["turn"], action["who"], action["action"]) == (1, before.name, "move e")


def test_a_refused_action_takes_no_time_and_changes_nothing(new_game):
    game = new_game(LANE)
    digest = game.digest()
    [event] = game.act("move w")
    assert (event["type"], event["who"], event["action"]) == ("refused", "Teasel", "move w")
    assert (game.turn, game.digest()) == (0, digest)


@pytest.mark.parametrize("text", ["", "fly", "move", "move up", "wait e", None])
def test_text_that_is_no_action_raises(new_game, text):
    with pytest.raises(ValueError, match=r"action|direction"):
        new_game(LANE).act(text)


def test_a_broken_map_raises_with_its_line(new_game):
    with pytest.raises(ValueError, match=r"map\.toml:4: unknown creature"):
        new_game(LANE.replace("rabbit", "rabit"))


def test_a_creep_takes_two_turns_and_a_run_returns_in_mid_turn(new_game):
    game = new_game(LANE)
    game.act("creep e")
    assert game.turn == 2
    game.act("run e")
    game.act("run e")
    assert (game.turn, game.view().me.place.x) == (3, 4)


def test_a_view_is_immutable_and_comparable(new_game):
    game, twin = new_game(LANE), new_game(LANE)
    first = game.view()
    with pytest.raises(AttributeError):
        first.turn = 9
    game.act("move e")
    assert game.view() != first == twin.view()
    assert hash(first) == hash(twin.view())


@pytest.mark.parametrize("goal", ["goal = { at = [3, 0] }", "goal = { survive = 2 }"])
def test_it_is_won_at_the_goal(new_game, goal):
    game = new_game(goal + LANE)
    game.act("move e")
    assert game.outcome is None
    end = game.act("move e")[-1]
    assert end == {"turn": 2, "type": "end", "seed": 0, "outcome": "won", "digest": game.digest()}
    assert [event["type"] for event in game.act("wait")] == ["refused"]


def test_it_is_lost_only_when_the_whole_party_is_dead(new_game):
    alone, party = new_game(LANE + KILLER), new_game(LANE + FRIEND + KILLER)
    assert {"turn": 1, "type": "death", "who": "Teasel", "cause": "fox"} in alone.act("wait")
    party.act("wait")
    assert (alone.outcome, party.outcome, party.view().me.name) == ("lost", None, "Burdock")


def test_switch_changes_whom_act_moves(new_game):
    game = new_game(LANE + FRIEND.replace("script = []\n", ""))
    game.act("switch Burdock")
    game.act("move e")
    assert (game.view().me.name, game.view().me.place.x) == ("Burdock", 5)


@pytest.mark.parametrize(
    ("repeat", "later"),
    [("false", ["wait", "wait", "wait"]), ("true", ["listen", "move e", "sniff"])],
)
def test_a_script_waits_or_loops_and_a_refused_entry_costs_a_turn(play, repeat, later):
    script = f'script = ["listen", "move e", "sniff"]\nrepeat = {repeat}'
    events = play(LANE.replace("[1, 0]", "[5, 0]") + script, turns=6)
    tried = [event for event in events if event["type"] in ("action", "refused")]
    assert [event["action"] for event in tried] == ["listen", "move e", "sniff", *later]
    assert [event["turn"] for event in tried] == [1, 2, 3, 4, 5, 6]
