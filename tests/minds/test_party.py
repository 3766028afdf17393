"""Companions: keeping up, orders, warnings, and finding the way back."""

import pytest

LEADER = ("rabbit", 'name = "Teasel"; at = [5, 7]; player = true')
FRIEND = ("rabbit", 'name = "Sloe"; at = [4, 7]; player = true')


def place_of(game, name):
    return next(member.place for member in game.view().party if member.name == name)


def act_all(game, *actions):
    return [event for action in actions for event in game.act(action)]


def actions_of(events, who):
    return [
        event["action"] for event in events if event["type"] == "action" and event["who"] == who
    ]


def test_a_companion_keeps_within_two_metres(new_game, map_text):
    game = new_game(map_text(LEADER, FRIEND))
    act_all(game, *["move e"] * 20)
    assert place_of(game, "Sloe").x >= 25 - 2


def test_a_companion_told_to_stay_stays_until_it_is_told_to_follow(new_game, map_text):
    game = new_game(map_text(LEADER, FRIEND))
    act_all(game, "order stay", *["move e"] * 8)
    assert place_of(game, "Sloe").x == 4
    act_all(game, "order follow", *["wait"] * 8)
    assert place_of(game, "Sloe").x >= 13 - 2


def test_an_order_reaches_only_those_in_earshot(new_game, map_text):
    game = new_game(map_text(LEADER, ("rabbit", 'name = "Sloe"; at = [30, 7]; player = true')))
    assert [event["type"] for event in game.act("order hide")] == ["refused"]


@pytest.mark.parametrize(
    ("order", "wanted"), [("hide", "hide"), ("watch", "listen"), ("graze", "eat")]
)
def test_an_order_is_carried_out(new_game, map_text, order, wanted):
    rows = ["." * 12] * 5 + ['..""........'] + ["." * 12] * 4
    game = new_game(map_text(LEADER, (FRIEND[0], FRIEND[1] + "; hunger = 70"), rows=rows))
    assert wanted in actions_of(act_all(game, f"order {order}", *["wait"] * 6), "Sloe")


def test_a_companion_on_watch_thumps_at_a_fox(new_game, map_text):
    fox = ("fox", 'at = [18, 7]; script = ["move n", "move s"]; repeat = true')
    game = new_game(map_text(LEADER, FRIEND, fox))
    assert "thump" in actions_of(act_all(game, "order watch", *["wait"] * 4), "Sloe")


def test_friends_change_places_in_a_tunnel(new_game, map_text):
    below = 'layer = "burrow"; player = true; script = []'
    pair = [("rabbit", f'name = "{name}"; at = [{x}, 0]; {below}') for name, x in ("A1", "B2")]
    game = new_game(map_text(*pair, rows=["O...."], top='burrow = "O...."'))
    act_all(game, "move e")
    assert (game.view().me.place.x, place_of(game, "B").x) == (2, 1)


def test_what_a_companion_learns_alone_is_shared_on_switching_to_it(new_game, map_text):
    far = ("rabbit", 'name = "Sloe"; at = [38, 7]; player = true; script = []')
    game = new_game(map_text(LEADER, far) + '\n[[item]]\nkind = "clover"\nat = [38, 8]')
    act_all(game, "wait")
    assert not game.view().remembered
    act_all(game, "switch Sloe", "switch Teasel")
    assert [percept.kind for percept in game.view().remembered] == ["clover"]


def test_a_lost_companion_comes_back_by_the_leaders_trail(play, map_text):
    rows = ["." * 60] * 3 + ["#" * 57 + "..."] + ["." * 60] * 3
    route = ["move e"] * 50 + ["move s"] * 4 + ["move w"] * 40
    leader = ("rabbit", f'name = "Teasel"; at = [8, 1]; player = true; script = {route}')
    # It falls behind, since it is blind and cannot run.
    slow = ("rabbit", 'name = "Sloe"; at = [0, 1]; player = true; stamina = 0; lacks = ["sight"]')
    events = play(map_text(leader, slow, rows=rows), 220, bot="careful")
    x, y = events.of("action", who="Sloe")[-1]["at"]
    assert abs(x - 18) <= 3 and y >= 4


def test_a_companion_kicks_the_hunter_that_holds_a_party_member(play, map_text):
    held = ("rabbit", 'name = "Teasel"; at = [5, 7]; player = true; script = []')
    fox = ("fox", 'at = [6, 7]; agility = 1000; bite = 1; script = ["bite w"]')
    friend = ("rabbit", 'name = "Sloe"; at = [2, 7]; player = true; strength = 1000')
    events = play(map_text(held, fox, friend), 4, bot="careful")
    assert events.of("check", rule="kick", who="Sloe", success=True)


def test_companions_queue_at_a_gap_rather_than_go_round_by_another(new_game):
    rows = ["........N........."] * 11
    rows[1] = rows[9] = ".................."
    members = ", ".join(
        f'{{ kind = "rabbit", name = "{name}", at = {at}, player = true }}'
        for name, at in (("Teasel", [4, 9]), ("Sloe", [3, 8]), ("Tansy", [3, 9]))
    )
    grid = "\n".join(rows)
    game = new_game(f'legend.N = "netting"\ncreature = [{members}]\nsurface = """\n{grid}\n"""')
    events = act_all(game, *["move e"] * 10, "wait", "wait")
    assert min(event["at"][1] for event in events if event["type"] == "action") >= 7
    assert all(member.place.x > 8 for member in game.view().party)
