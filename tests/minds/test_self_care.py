"""Companions eat, drink, shelter and keep off roads with no order, and use what the party knows."""

import pytest

from game.basics.grid import Place
from game.world.components import Needs
from game.world.queries import get_component

ORDERS = ["follow", "stay", "hide", "graze", "watch", "flee", "track"]
PRESSING = 75
STEPS = ("move", "run", "creep", "enter")


def party_rabbit(name, x, y, more=""):
    return ("rabbit", f'name = "{name}"; at = [{x}, {y}]; player = true; {more}')


def item(kind, x, y):
    return f'\n[[item]]\nkind = "{kind}"\nat = [{x}, {y}]'


def member(game, name="Sloe"):
    return next(member for member in game.view().party if member.name == name)


def with_maximum_need(game, need):
    """Set one of Sloe's needs to 100, since a map can give only hunger."""
    world = game._match.world
    sloe = next(animal for animal in world.animals.values() if animal.name == "Sloe")
    setattr(get_component(sloe, Needs), need, 100)
    return game


def act_all(game, *actions):
    return [event for action in actions for event in game.act(action)]


def actions_by(events, who="Sloe"):
    return [event for event in events if event["type"] == "action" and event["who"] == who]


def steps_by(events, who="Sloe"):
    return [event for event in actions_by(events, who) if event["action"].startswith(STEPS)]


def pair_map(map_text, more, rows=None, top=""):
    return map_text(
        party_rabbit("Teasel", 4, 4),
        party_rabbit("Sloe", 5, 4, more),
        rows=rows,
        size=(14, 9),
        top=top,
    )


@pytest.mark.parametrize("load", [None, "comfrey", "poisoned_bait"])
@pytest.mark.parametrize("order", ORDERS)
def test_a_starving_companion_eats_grass_and_keeps_its_load(new_game, map_text, order, load):
    game = new_game(pair_map(map_text, "hunger = 100" + (f'; carries = "{load}"' if load else "")))
    act_all(game, f"order {order}", *["wait"] * 20)
    sloe = member(game)
    assert sloe.condition.hunger < PRESSING and not sloe.condition.poisoned
    assert bool(sloe.carries) == bool(load)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("need", "sign"), [("hunger", "."), ("thirst", "~")])
def test_a_desperate_companion_walks_to_what_it_needs(new_game, map_text, order, need, sign):
    game = with_maximum_need(new_game(pair_map(map_text, "", [":" * 13 + sign] * 9)), need)
    act_all(game, f"order {order}", *["wait"] * 40)
    assert getattr(member(game).condition, need) <= PRESSING


def test_a_companion_told_to_stay_goes_back_to_its_place_after_drinking(new_game, map_text):
    game = with_maximum_need(new_game(pair_map(map_text, "", [":" * 13 + "~"] * 9)), "thirst")
    events = act_all(game, "order stay", *["wait"] * 25)
    assert any(event["action"].startswith("drink") for event in actions_by(events))
    assert member(game).place == Place(5, 4)


def test_a_starving_companion_with_no_other_food_eats_its_load(new_game, map_text):
    game = new_game(pair_map(map_text, 'hunger = 100; carries = "clover"', [":" * 14] * 9))
    act_all(game, *["wait"] * 5)
    assert member(game).condition.hunger < 100 and not member(game).carries


def test_a_starving_companion_comes_up_from_a_burrow_to_eat(new_game, map_text):
    below = 'layer = "burrow"'
    party = (
        party_rabbit("Teasel", 3, 0, below),
        party_rabbit("Sloe", 1, 0, f"{below}; hunger = 100"),
    )
    game = new_game(map_text(*party, rows=["O...."], top='burrow = "O...."'))
    act_all(game, *["wait"] * 30)
    assert member(game).condition.hunger <= PRESSING


def test_a_freezing_companion_goes_under_a_roof(new_game, map_text):
    game = new_game(pair_map(map_text, "", ["." * 10 + "____"] * 9, 'weather = "snow"'))
    with_maximum_need(game, "cold")
    act_all(game, "order stay", *["wait"] * 30)
    assert member(game).condition.cold < 100


def test_a_cold_follower_in_good_health_does_not_stop_under_a_roof(new_game, map_text):
    game = new_game(pair_map(map_text, "", ["." * 6 + "__" + "." * 22] * 9, 'weather = "snow"'))
    act_all(with_maximum_need(game, "cold"), "move n", *["move e"] * 20, "wait")
    assert member(game).place.x >= 24 - 2


def test_a_hungry_follower_keeps_up_while_it_eats(new_game, map_text):
    game = new_game(
        map_text(party_rabbit("Teasel", 4, 4), party_rabbit("Sloe", 3, 4, "hunger = 90"))
    )
    for _ in range(30):
        game.act("move e")
        assert game.view().me.place.x - member(game).place.x <= 6
    assert member(game).condition.hunger < 90


def test_a_companion_does_not_eat_from_a_tile_that_also_holds_bait(new_game, map_text):
    text = pair_map(map_text, "hunger = 100", [":" * 14] * 9)
    game = new_game(text + item("poisoned_bait", 6, 4) + item("clover", 6, 4))
    events = act_all(game, *["wait"] * 6)
    assert not any(event["action"].startswith("eat") for event in actions_by(events))


def road_map(map_text, width, *more):
    rows = ["." * 70] * 6 + ["=" * 70] * width + ["." * 70] * 7
    party = [
        party_rabbit("Teasel", 35, 4),
        party_rabbit("Sloe", 35, 3),
        party_rabbit("Rue", 36, 3),
        party_rabbit("Ash", 34, 3),
    ]
    return map_text(*party, *more, rows=rows)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("width", "steps"), [(1, 2), (1, 3), (1, 4), (3, 3), (3, 5), (5, 4)])
def test_companions_settle_off_the_road_wherever_the_leader_stops(
    new_game, map_text, width, steps, order
):
    game = new_game(road_map(map_text, width))
    act_all(game, *["move s"] * steps, f"order {order}", *["wait"] * 10)
    events = act_all(game, *["wait"] * 6)
    for name in ("Sloe", "Rue", "Ash"):
        assert not 6 <= member(game, name).place.y < 6 + width
        assert order == "flee" or not steps_by(events, name)


@pytest.mark.parametrize("width", [1, 3, 5])
def test_followers_still_cross_a_road_after_the_leader(new_game, map_text, width):
    game = new_game(road_map(map_text, width))
    act_all(game, *["move s"] * (width + 6), *["wait"] * 6)
    assert all(member.place.y >= 6 + width for member in game.view().party)


def test_followers_keep_up_along_a_lane_with_no_verge(new_game, map_text):
    rows = ["...." + "#" * 36, "...." + "=" * 36, "...." + "#" * 36]
    game = new_game(map_text(party_rabbit("Teasel", 3, 1), party_rabbit("Sloe", 2, 1), rows=rows))
    act_all(game, *["move e"] * 30, *["wait"] * 6)
    assert member(game).place.x >= 33 - 2


@pytest.mark.parametrize("lacks", ["[]", '["sight"]', '["hearing"]'])
@pytest.mark.parametrize("delay", range(8))
def test_no_companion_is_run_over_whenever_the_car_comes(new_game, map_text, delay, lacks):
    script = ["wait"] * delay + ["run e"] * 69
    car = ("car", f'at = [0, 6]; facing = "e"; script = {script}')
    party = [party_rabbit("Teasel", 35, 7)]
    party += [
        party_rabbit(name, x, 5, f"lacks = {lacks}") for name, x in (("Sloe", 35), ("Rue", 36))
    ]
    rows = ["." * 70] * 6 + ["=" * 70] + ["." * 70] * 8
    game = new_game(map_text(*party, car, rows=rows))
    events = act_all(game, *["wait"] * 5, *["move s"] * 3, *["wait"] * 20)
    assert not [event for event in events if event["type"] == "death"]
    assert actions_by(events, "car")[-1]["at"][0] > 36


def test_a_companion_on_a_road_runs_off_it_ahead_of_a_car(new_game, map_text):
    rows = ["." * 70] * 4 + ["=" * 70] * 7 + ["." * 70] * 2
    car = ("car", 'at = [20, 7]; facing = "e"')
    game = new_game(
        map_text(party_rabbit("Teasel", 35, 2), party_rabbit("Sloe", 35, 7), car, rows=rows)
    )
    events = act_all(game, "order stay", *["wait"] * 5)
    assert member(game).alive
    assert any(event["action"].startswith("run") for event in steps_by(events))


def test_a_blind_companion_walks_to_food_that_only_the_leader_has_seen(new_game, map_text):
    text = pair_map(map_text, 'hunger = 60; lacks = ["sight"]', [":" * 14] * 9) + item(
        "clover", 11, 4
    )
    game = new_game(text)
    act_all(game, "order graze", *["wait"] * 12)
    assert member(game).condition.hunger < 60


def test_a_blind_companion_walks_to_food_that_only_another_companion_has_seen(new_game, map_text):
    blind = 'lacks = ["sight"]'
    party = party_rabbit("Teasel", 2, 4, blind), party_rabbit("Sloe", 3, 4, f"{blind}; hunger = 60")
    text = map_text(*party, party_rabbit("Rue", 4, 3), rows=[":" * 20] * 9) + item("clover", 11, 4)
    game = new_game(text)
    act_all(game, "order graze", *["wait"] * 14)
    assert member(game).condition.hunger < 60


def test_a_companion_is_told_of_food_that_the_leader_found_while_away(new_game, map_text):
    text = map_text(
        party_rabbit("Teasel", 4, 4), party_rabbit("Sloe", 3, 4, "hunger = 60"), rows=[":" * 30] * 9
    )
    game = new_game(text + item("clover", 16, 8) + item("clover", 28, 4))
    act_all(game, "order stay", *["move e"] * 16, *["move w"] * 16, "order graze", *["wait"] * 20)
    act_all(game, "switch Sloe")
    assert member(game).condition.hunger < 60


def test_a_hole_that_a_companion_finds_replaces_the_ground_on_the_leaders_chart(new_game, map_text):
    # The leader sees the tile from afar as grass, and then turns away.
    leader = party_rabbit("Teasel", 2, 4, 'view_angle = 90; facing = "e"')
    script = ["wait", *["move e"] * 6, *["move w"] * 6]
    text = map_text(
        leader, party_rabbit("Sloe", 3, 4, f"wit = 20; script = {script}"), size=(24, 9)
    )
    game = new_game(text + item("bolt_hole", 18, 4))
    grass = game.view().chart.code(Place(18, 4))
    act_all(game, "face w", *["wait"] * 14)
    assert game.view().chart.code(Place(18, 4)) not in (0, grass)


def test_a_snare_that_one_member_found_catches_no_other(new_game, map_text):
    rows = ["#" * 20, "." * 20, "#" * 20]
    party = (
        party_rabbit("Teasel", 2, 1, "wit = 20"),
        party_rabbit("Sloe", 1, 1, 'lacks = ["sight"]'),
    )
    game = new_game(map_text(*party, rows=rows) + item("snare", 8, 1))
    act_all(game, *["move e"] * 14, "wait", "wait")
    assert member(game).place.x > 8 and not member(game).condition.held


def test_a_companion_with_no_senses_flees_a_fox_that_the_leader_sees(new_game, map_text):
    senseless = party_rabbit("Sloe", 8, 7, 'lacks = ["sight", "hearing", "smell"]')
    fox = ("fox", f"at = [16, 7]; script = {['move w'] * 6}")
    game = new_game(map_text(party_rabbit("Teasel", 6, 9), senseless, fox))
    assert steps_by(act_all(game, "order stay", *["wait"] * 6))
