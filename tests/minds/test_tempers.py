"""Each flaw shows, is told of, and is ended by an order. Gifts show too."""

import pytest

from tests.minds.party_helpers import (
    act,
    character,
    ground,
    member,
    rabbit,
    said,
    verbs,
    wait_until,
)

LEADER = rabbit("Teasel", 15, 7)
IDLE_FOX = ("fox", 'at = [23, 7]; script = ["move n", "move s"]; repeat = true')


def test_tansy_trembles_and_then_bolts(new_game, map_text):
    game = new_game(map_text(rabbit("Teasel", 9, 7), character("tansy", 8, 7), IDLE_FOX))
    assert said(wait_until(game, "Tansy", "tremble", "move e"), "Tansy")
    assert "run" in verbs(act(game, *["wait"] * 4), "Tansy")


def test_an_order_keeps_tansy_from_bolting(new_game, map_text):
    game = new_game(map_text(rabbit("Teasel", 9, 7), character("tansy", 8, 7), IDLE_FOX))
    wait_until(game, "Tansy", "tremble", "move e")
    assert "run" not in verbs(act(game, "order follow Tansy", *["wait"] * 10), "Tansy")


def test_travel_stops_for_a_companion_that_is_about_to_bolt(new_game, map_text):
    fox = IDLE_FOX[0], IDLE_FOX[1] + '; lacks = ["sight", "smell", "hearing"]'
    game = new_game(map_text(rabbit("Teasel", 11, 1), character("tansy", 11, 2), fox))
    assert "Tansy is about to bolt" in act(game, "wait", "travel 38 0")[-1]["text"]


@pytest.mark.parametrize(("orders", "moves"), [((), False), (("order follow",), True)])
def test_sedge_freezes_until_he_is_called(new_game, map_text, orders, moves):
    fox = ("fox", 'at = [29, 7]; facing = "w"; hunger = 80')
    game = new_game(map_text(LEADER, character("sedge", 15, 8), fox))
    wait_until(game, "Sedge", "freeze_up")
    start = member(game, "Sedge").place
    act(game, *orders, *["run w"] * 5)
    assert (member(game, "Sedge").place != start) == moves


@pytest.mark.parametrize(("order", "hops"), [("order stay", True), ("order watch", False)])
def test_sloe_hops_about_unless_she_has_a_job(new_game, map_text, order, hops):
    game = new_game(map_text(LEADER, character("sloe", 15, 8, "hunger = 0")))
    events = act(game, order, *["wait"] * 30)
    assert ("move" in verbs(events, "Sloe")) == hops == bool(said(events))


@pytest.mark.parametrize(("orders", "thumps"), [((), 1), (("order follow",), 0)])
def test_whin_thumps_at_a_shadow_unless_she_is_hushed(new_game, map_text, orders, thumps):
    text = map_text(LEADER, character("whin", 15, 8), top='time = "23:00"')
    game = new_game(text, mod="[character.whin.flaw.traits.temper]\nfalse_alarm_turns = 5")
    assert said(wait_until(game, "Whin", "false_alarm"))
    assert verbs(act(game, *orders, *["wait"] * 10), "Whin").count("thump") == thumps


@pytest.mark.parametrize(("orders", "crosses"), [((), False), (("order follow",), True)])
def test_fescue_stops_at_water_until_he_is_ordered_in(new_game, map_text, orders, crosses):
    rows = ground((40, 15), water=[(17, y) for y in range(15)])
    game = new_game(map_text(LEADER, character("fescue", 14, 7), rows=rows))
    assert said(wait_until(game, "Fescue", "balk", "move e"))
    act(game, *orders, *["move e"] * 3)
    assert (member(game, "Fescue").place.x > 17) == crosses


def test_cobnut_grows_hungry_twice_as_fast_and_stops_to_eat(new_game, map_text):
    pair = rabbit("Teasel", 3, 7, "hunger = 0"), character("cobnut", 2, 7, "hunger = 0")
    game = new_game(map_text(*pair))
    act(game, *["wait"] * 60)
    assert [each.condition.hunger for each in game.view().party] == [2, 4]
    game = new_game(map_text(pair[0], character("cobnut", 2, 7, "hunger = 70")))
    events = act(game, *["move e"] * 4)
    assert set(verbs(events, "Cobnut")) == {"eat"} and said(events)


@pytest.mark.parametrize(("orders", "turns"), [((), 6), (("order follow",), 1)])
def test_quince_keeps_a_fox_to_herself_unless_she_is_asked(new_game, map_text, orders, turns):
    leader = rabbit("Teasel", 5, 7, 'lacks = ["sight", "smell"]; hearing = -200')
    game = new_game(map_text(leader, character("quince", 6, 7), IDLE_FOX))
    (hesitation,) = said(act(game, "wait"))
    assert "fox" not in hesitation.lower()
    act(game, *orders, *["wait"] * (turns - 1))
    assert not game.view().contacts
    act(game, "wait", "wait")
    assert [contact.kind for contact in game.view().contacts] == ["fox"]


@pytest.mark.parametrize(("friend", "comes"), [(character, True), (rabbit, False)])
def test_only_burdock_comes_from_afar_to_a_friend_that_is_held(new_game, map_text, friend, comes):
    held = rabbit("Teasel", 20, 7, "health = 50")
    fox = ("fox", 'at = [21, 7]; agility = 1000; script = ["bite w"]')
    game = new_game(map_text(held, fox, friend("burdock", 11, 7, "hearing = -200")))
    events = act(game, "order stay", *["wait"] * 5)
    assert any(event.get("verb") == "kick" for event in events) == comes


def test_a_known_scent_adds_to_the_check_and_names_the_kind(play, map_text):
    nose = rabbit("Teasel", 20, 7, 'script = []; lacks = ["sight"]; temper.known_scents.fox = 200')
    events = play(map_text(nose, IDLE_FOX, ("cat", "at = [16, 7]; script = []")))
    bonuses = {
        event["about"]: event["bonus"] for event in events.of("check", rule="smell", who="Teasel")
    }
    assert bonuses["fox"] == 25 + 10 + 200 and bonuses.get("cat", 35) == 25 + 10
    assert events.of("percept", who="Teasel", sense="smell", kind="fox")


def test_fescue_points_out_a_snare(new_game, map_text):
    snare = '\n[[item]]\nkind = "snare"\nat = [30, 9]'
    game = new_game(map_text(rabbit("Teasel", 3, 7), character("fescue", 2, 7)) + snare)
    events = act(game, *["move e"] * 30)
    assert any("wire" in line.lower() or "snare" in line.lower() for line in said(events))
