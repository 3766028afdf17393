"""Companions: keeping up, orders, warnings, and finding the way back."""

import pytest

LEADER = ("rabbit", 'name = "Teasel"; at = [5, 7]; player = true')
FRIEND = ("rabbit", 'name = "Sloe"; at = [4, 7]; player = true')


def place_of(game, name):
    return next(one.place for one in game.view().party if one.name == name)


def do(game, *actions):
    return [event for action in actions for event in game.act(action)]


def actions_of(events, who):
    return [one["action"] for one in events if one["type"] == "action" and one["who"] == who]


def test_a_companion_keeps_within_two_metres(new_game, field):
    game = new_game(field(LEADER, FRIEND))
    do(game, *["move e"] * 20)
    assert place_of(game, "Sloe").x >= 25 - 2


def test_one_told_to_stay_stays_until_it_is_told_to_follow(new_game, field):
    game = new_game(field(LEADER, FRIEND))
    do(game, "order stay", *["move e"] * 8)
    assert place_of(game, "Sloe").x == 4
    do(game, "order follow", *["wait"] * 8)
    assert place_of(game, "Sloe").x >= 13 - 2


def test_an_order_reaches_only_those_in_earshot(new_game, field):
    game = new_game(field(LEADER, ("rabbit", 'name = "Sloe"; at = [30, 7]; player = true')))
    assert [event["type"] for event in game.act("order hide")] == ["refused"]


@pytest.mark.parametrize(
    ("order", "wanted"), [("hide", "hide"), ("watch", "listen"), ("graze", "eat")]
)
def test_an_order_is_carried_out(new_game, field, order, wanted):
    rows = ["." * 12] * 5 + ['..""........'] + ["." * 12] * 4
    game = new_game(field(LEADER, (FRIEND[0], FRIEND[1] + "; hunger = 70"), rows=rows))
    assert wanted in actions_of(do(game, f"order {order}", *["wait"] * 6), "Sloe")


def test_one_on_watch_thumps_at_a_fox(new_game, field):
    fox = ("fox", 'at = [18, 7]; script = ["move n", "move s"]; repeat = true')
    game = new_game(field(LEADER, FRIEND, fox))
    assert "thump" in actions_of(do(game, "order watch", *["wait"] * 4), "Sloe")


def test_friends_change_places_in_a_tunnel(new_game, field):
    below = 'layer = "burrow"; player = true; script = []'
    pair = [("rabbit", f'name = "{name}"; at = [{x}, 0]; {below}') for name, x in ("A1", "B2")]
    game = new_game(field(*pair, rows=["O...."], top='burrow = "O...."'))
    do(game, "move e")
    assert (game.view().me.place.x, place_of(game, "B").x) == (2, 1)


def test_what_one_learns_alone_is_shared_on_switching_to_it(new_game, field):
    far = ("rabbit", 'name = "Sloe"; at = [38, 7]; player = true; script = []')
    game = new_game(field(LEADER, far) + '\n[[item]]\nkind = "clover"\nat = [38, 8]')
    do(game, "wait")
    assert not game.view().remembered
    do(game, "switch Sloe", "switch Teasel")
    assert [one.kind for one in game.view().remembered] == ["clover"]


def test_a_lost_companion_comes_back_by_the_leaders_trail(play, field):
    rows = ["." * 60] * 3 + ["#" * 57 + "..."] + ["." * 60] * 3
    route = ["move e"] * 50 + ["move s"] * 4 + ["move w"] * 40
    leader = ("rabbit", f'name = "Teasel"; at = [8, 1]; player = true; script = {route}')
    # It is held up in brambles of its own: deaf, and too stiff to run.
    slow = ("rabbit", 'name = "Sloe"; at = [0, 1]; player = true; stamina = 0; lacks = ["sight"]')
    events = play(field(leader, slow, rows=rows), 220, bot="careful")
    x, y = events.of("action", who="Sloe")[-1]["at"]
    assert abs(x - 18) <= 3 and y >= 4


def test_a_friend_kicks_at_what_holds_one_of_the_party(play, field):
    held = ("rabbit", 'name = "Teasel"; at = [5, 7]; player = true; script = []')
    fox = ("fox", 'at = [6, 7]; agility = 1000; bite = 1; script = ["bite w"]')
    friend = ("rabbit", 'name = "Sloe"; at = [2, 7]; player = true; strength = 1000')
    events = play(field(held, fox, friend), 4, bot="careful")
    assert events.of("check", rule="kick", who="Sloe", success=True)
