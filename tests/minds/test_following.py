"""Followers keep with the leader below ground, and are as careful as it is above."""

import math

import pytest

from game import Game
from game.basics.grid import Place
from game.content.mods import load_content
from game.play.routes import route_to
from tests.minds.party_helpers import act, burrow, done_by, ground, member, rabbit, verbs

SIZE = (34, 12)
PARTY = (rabbit("Teasel", 5, 5), rabbit("B", 3, 5), rabbit("C", 3, 4))
MOUTHS = [(5, 5), (12, 5), (30, 5)]
STRAIGHT = burrow(ground(SIZE, "#", tunnel=[(x, 5) for x in range(5, 31)], O=MOUTHS))


def stays_below(events, name):
    layers = [event["layer"] for event in done_by(events, name)]
    return "burrow" in layers and "surface" not in layers[layers.index("burrow") :]


def test_they_go_on_through_a_tunnel_under_a_fox(new_game, map_text):
    fox = ("fox", 'at = [14, 7]; script = ["move n", "move s"]; repeat = true')
    game = new_game(map_text(*PARTY, fox, rows=ground(SIZE, O=MOUTHS), top=STRAIGHT))
    events = act(game, "enter", *["move e"] * 23, *["wait"] * 3)
    for name in "BC":
        assert stays_below(events, name)
        assert member(game, name).place.x >= 28 - 3


def test_they_keep_to_a_winding_tunnel_after_losing_the_leader(new_game, map_text):
    tiles = [(x, 5) for x in range(5, 9)] + [(8, y) for y in range(1, 5)]
    tiles += [(x, y) for x in range(8, 20) for y in (1, 9)] + [(19, y) for y in range(1, 9)]
    mouths = [(5, 5), (7, 9)]
    below = burrow(ground(SIZE, "#", tunnel=tiles, O=mouths))
    party = PARTY[0], rabbit("B", 0, 5), rabbit("C", 0, 0)
    game = new_game(map_text(*party, rows=ground(SIZE, O=mouths), top=below))
    way = "e" * 3 + "n" * 4 + "e" * 11 + "s" * 8 + "w" * 11
    events = act(game, "enter", *[f"move {step}" for step in way], *["wait"] * 6)
    for name in "BC":
        assert stays_below(events, name)
        assert member(game, name).place.y == 9 and member(game, name).place.x <= 8 + 3


def test_all_get_in_past_a_leader_that_waits_under_the_mouth(new_game, map_text):
    party = *PARTY, rabbit("D", 3, 6), rabbit("E", 7, 7)
    game = new_game(map_text(*party, rows=ground(SIZE, O=MOUTHS), top=STRAIGHT))
    act(game, "enter", *["wait"] * 4)
    places = {each.place for each in game.view().party}
    assert places == {(x, 5, 1) for x in range(5, 10)}


@pytest.mark.parametrize("lag", [2, 5])
def test_they_take_the_leaders_holes_though_it_is_up_again_before_they_are_down(
    new_game, map_text, lag
):
    tiles = [(x, 8) for x in range(5, 14)] + [(x, y) for x in (5, 9, 13) for y in (6, 7)]
    mouths = [(5, 5), (9, 5), (13, 5)]
    below = burrow(ground(SIZE, "#", tunnel=tiles, O=mouths))
    party = PARTY[0], rabbit("B", 5 - lag, 5), rabbit("C", 5 - lag, 4)
    game = new_game(map_text(*party, rows=ground(SIZE, O=mouths), top=below))
    way = [f"move {step}" for step in "sss" + "e" * 8 + "nnn"]
    events = act(game, "wait", "enter", *way, "enter", "move e", "move e", *["wait"] * 9)
    for name in "BC":
        entries = [each for each in done_by(events, name) if each["verb"] == "enter"]
        assert [(*each["at"], each["layer"]) for each in entries] == [
            (5, 5, "burrow"),
            (13, 5, "surface"),
        ]


def test_one_that_is_behind_does_not_go_down_a_hole_that_the_leader_only_looked_into(
    new_game, map_text
):
    party = PARTY[0], rabbit("B", 0, 11)
    game = new_game(map_text(*party, rows=ground(SIZE, O=MOUTHS), top=STRAIGHT))
    assert "enter" not in verbs(act(game, "enter", "enter", *["wait"] * 8), "B")


def test_they_hide_when_the_leader_does_though_cover_is_a_few_metres_off(new_game, map_text):
    game = new_game(map_text(*PARTY, rows=ground(SIZE, cover=[(5, 5), (1, 8), (8, 1)])))
    act(game, "hide", *["wait"] * 12)
    assert [each.doing for each in game.view().party] == ["hidden"] * 3


def test_one_that_is_behind_creeps_when_the_leader_does(new_game, map_text):
    game = new_game(map_text(rabbit("Teasel", 9, 5), rabbit("B", 2, 5)))
    assert set(verbs(act(game, *["creep e"] * 5), "B")) == {"creep"}


def test_one_goes_round_a_fox_that_lies_between_it_and_the_leader(new_game, map_text):
    fox = ("fox", 'at = [16, 12]; script = ["move n", "move s"]; repeat = true')
    game = new_game(map_text(rabbit("Teasel", 27, 12), rabbit("B", 5, 12), fox, size=(34, 25)))
    steps = done_by(act(game, *["move n", "move s"] * 15), "B")
    assert min(math.dist(step["at"], (16, 12)) for step in steps) >= 7
    assert math.dist(member(game, "B").place[:2], (27, 12)) <= 3


def test_grazing_goes_on_until_a_hungry_companion_has_fed(new_game, map_text):
    party = rabbit("Teasel", 5, 5, "hunger = 0"), rabbit("B", 4, 5, "hunger = 90")
    game = new_game(map_text(*party) + '\n[[item]]\nkind = "clover"\nat = [4, 9]\nportions = 30')
    act(game, "graze")
    assert member(game, "B").condition.hunger <= 10


def test_grazing_tells_of_a_companion_that_is_left_hungry(new_game, map_text):
    party = rabbit("Teasel", 5, 5, "hunger = 0"), rabbit("Sedge", 4, 5, "hunger = 90")
    assert "Sedge" in act(new_game(map_text(*party)), "graze")[-1]["text"]


@pytest.mark.parametrize("seed", range(3))
def test_lying_low_stops_at_a_friends_squeal(new_game, map_text, seed):
    rows = ["." * 12 + "#" + "." * 17] * 8 + ["." * 30]
    leader = rabbit("Teasel", 5, 3, "hearing = 200")
    friend = rabbit("Sedge", 22, 3, "script = []; health = 50")
    fox = ("fox", 'at = [23, 3]; agility = 1000; script = ["wait", "wait", "wait", "bite w"]')
    game = new_game(map_text(leader, friend, fox, rows=rows), seed)
    stop = act(game, "lie low")[-1]
    assert (stop["turn"], stop["why"]) == (4, "danger") and "Sedge" in stop["text"]


def test_one_that_has_thumped_runs_to_catch_up_although_a_hunter_is_near():
    game = Game.new("tricks/noise", 1003)
    actions = ["order thump", *["move w"] * 10, *["move s"] * 14]
    events = [event for action in actions for event in game.act(action)]
    verbs = [e["verb"] for e in events if e["type"] == "action" and e["who"] == "Teasel"]
    assert verbs[verbs.index("thump") + 1 :].count("run") >= 8


def test_with_a_fox_behind_they_take_the_hole_though_the_leader_is_far_along_the_run(
    new_game, map_text
):
    party = rabbit("Teasel", 5, 5), rabbit("B", 0, 11)
    fox = ("fox", "at = [8, 11]; script = []")
    game = new_game(map_text(*party, fox, rows=ground(SIZE, O=MOUTHS), top=STRAIGHT))
    events = act(game, "enter", *["move e"] * 15, *["wait"] * 6)
    entries = [each["at"] for each in done_by(events, "B") if each["verb"] == "enter"]
    assert entries == [[5, 5]]


def test_a_starving_follower_stays_below_while_a_fox_waits_above(new_game, map_text):
    party = rabbit("Teasel", 5, 5), rabbit("B", 4, 5, "hunger = 100")
    fox = ("fox", "at = [22, 5]; script = []")
    game = new_game(map_text(*party, fox, rows=ground(SIZE, ":", O=MOUTHS), top=STRAIGHT))
    assert stays_below(act(game, "enter", *["move e"] * 4, *["wait"] * 12), "B")


def test_travel_to_a_far_hole_keeps_to_the_run_when_a_fox_is_by_the_near_one(new_game, map_text):
    tiles = [(x, 9) for x in range(5, 21)] + [(x, y) for x in (5, 20) for y in (6, 7, 8)]
    mouths = [(5, 5), (20, 5)]
    below = burrow(ground(SIZE, "#", tunnel=tiles, O=mouths))
    fox = ("fox", 'at = [8, 3]; script = ["call"]; repeat = true')
    leader = rabbit("Teasel", 20, 5, "hearing = 100")
    game = new_game(map_text(leader, fox, rows=ground(SIZE, O=mouths), top=below))
    act(game, "enter", *[f"move {step}" for step in "ssss" + "w" * 15 + "nnn"], "listen")
    route = route_to(game.view(), load_content(), Place(20, 5), set())
    assert [place for place in route if not place.layer] == [Place(20, 5)]
