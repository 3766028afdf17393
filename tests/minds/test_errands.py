"""Sending a companion to decoy, keep watch or dig: what each gains, and what it risks."""

import math

import pytest

from game.basics.actions import parse_action
from tests.minds.party_helpers import act, character, done_by, ground, member, rabbit, said, verbs

WIDE = (70, 50)
ROUND = "[{ offset = [0, 2], turns = 3 }, { offset = [0, -2], turns = 3 }]"
GUARD = ("fox", f"at = [35, 25]; hunger = 80; patrol = {ROUND}; keeps_within = 30")


@pytest.mark.parametrize(
    ("words", "name", "place"),
    [
        ("order dig", None, None),
        ("order decoy at 3 4", None, (3, 4)),
        ("order watch Old Tom at 3 4", "Old Tom", (3, 4)),
        ("order watch rabbit 2", "rabbit 2", None),
        ("order stay Cat at 3 4", "Cat at 3 4", None),
    ],
)
def test_the_words_of_an_order(words, name, place):
    action = parse_action(words)
    assert (action.text, action.target, str(action)) == (name, place, words)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("order decoy", "no hunter"),
        ("order watch at 60 5", "too far"),
        ("order watch at 500 5", ""),
        ("order dig at 6 6", "soft"),
        ("order dig Sedge", "will not leave"),
    ],
)
def test_an_errand_that_cannot_be_done_is_refused_for_nothing(new_game, map_text, words, why):
    party = rabbit("Teasel", 5, 5), rabbit("B", 4, 5), rabbit("Sedge", 4, 4, "temper.clings = true")
    game = new_game(map_text(*party, rows=ground((70, 9), water=[(6, 6)])))
    (event,) = game.act(words)
    assert event["type"] == "refused" and why in event["why"] and game.turn == 0


def test_with_no_name_the_best_suited_goes(new_game, map_text):
    party = rabbit("Teasel", 5, 5), character("sloe", 4, 5), character("cobnut", 4, 4)
    game = new_game(map_text(*party))
    act(game, "order dig at 9 5", "order decoy at 20 5")
    assert [each.order for each in game.view().party] == ["follow", "decoy", "dig"]


def test_a_false_trail_ends_in_a_mark_and_its_maker_comes_back(new_game, map_text):
    game = new_game(map_text(rabbit("Teasel", 5, 5), rabbit("B", 4, 5)))
    events = act(game, "order decoy at 30 10", *["wait"] * 55)
    (mark,) = [event for event in done_by(events, "B") if event["verb"] == "spray"]
    assert math.dist(mark["at"], (30, 10)) < 2 and "thump" not in verbs(events, "B")
    assert member(game, "B").order == "follow" and member(game, "B").place.x <= 8


def test_a_decoy_draws_a_fox_off_its_post_and_wide_of_the_leader(new_game, map_text):
    text = map_text(rabbit("Teasel", 10, 25), rabbit("B", 9, 25), GUARD, size=WIDE)
    left_alone = done_by(act(new_game(text), *["wait"] * 20), "fox")
    assert all(math.dist(step["at"], (35, 25)) < 5 for step in left_alone)
    game = new_game(text)
    steps = done_by(act(game, "wait", "wait", "order decoy", *["wait"] * 20), "fox")
    assert math.dist(steps[-1]["at"], (35, 25)) > 15
    assert all(math.dist(step["at"], (10, 25)) > 8 for step in steps)


def test_a_decoy_with_nowhere_to_go_is_caught(new_game, map_text):
    fox = GUARD[0], GUARD[1].replace("keeps_within = 30", "")
    game = new_game(map_text(rabbit("Teasel", 10, 25), rabbit("B", 9, 25), fox, size=WIDE))
    events = act(game, "wait", "wait", "order decoy", *["wait"] * 40)
    assert [event["who"] for event in events if event["type"] == "death"] == ["B"]


@pytest.mark.parametrize(("orders", "is_spared"), [(("order decoy",), True), ((), False)])
def test_a_born_decoy_limps_to_take_a_fox_off_the_leader(new_game, map_text, orders, is_spared):
    fox = ("fox", 'at = [39, 25]; facing = "w"; hunger = 80')
    game = new_game(map_text(rabbit("Teasel", 30, 25), character("sloe", 28, 29), fox, size=WIDE))
    events = act(game, "move n", "move s", *orders, *["run nw"] * 5, *["wait"] * 8)
    assert ("hobble" in verbs(events, "Sloe")) == is_spared
    assert (member(game, "Teasel").condition.health == 10) == is_spared


def test_a_sentry_thumps_at_a_fox_that_the_leader_cannot_see_and_reports_it(new_game, map_text):
    rows = ground((60, 20), **{"#": [(18, y) for y in range(4, 20)]})
    fox = ("fox", f"at = [59, 12]; script = {['wait'] * 12 + ['move w'] * 14}")
    party = rabbit("Teasel", 12, 12, "hearing = 200"), character("whin", 11, 12)
    game = new_game(map_text(*party, fox, rows=rows))
    events = act(game, "order watch at 20 2", *["wait"] * 50)
    (thump,) = [event for event in done_by(events, "Whin") if event["verb"] == "thump"]
    assert thump["at"] == [20, 2]
    assert any("fox" in line.lower() and "east" in line.lower() for line in said(events, "Whin"))
    assert member(game, "Whin").order == "follow"


def test_a_sentry_that_notices_nothing_comes_back_in_the_end(new_game, map_text):
    game = new_game(map_text(rabbit("Teasel", 5, 5), rabbit("B", 4, 5)))
    done = verbs(act(game, "order watch at 20 5", *["wait"] * 70), "B")
    assert done.count("listen") + done.count("sniff") == 40
    assert member(game, "B").order == "follow" and member(game, "B").place.x <= 8


def test_a_bolt_hole_keeps_the_party_from_a_fox(new_game, map_text):
    fox = '{ spawn = { kind = "fox", at = [6, 5] } }'
    spawn = f"\n[[trigger]]\nwhen = {{ turn_at_least = 45 }}\ndo = [{fox}]"
    text = map_text(rabbit("Teasel", 5, 5), character("cobnut", 4, 5)) + spawn
    game = new_game(text)
    act(game, "order dig at 6 5", *["wait"] * 35)
    assert member(game, "Cobnut").order == "follow"
    act(game, "move e", "enter", *["move n"] * 4)
    assert game.view().me.place == (6, 1, 1)
    events = act(game, *["wait"] * 60)
    assert any(event.get("who") == "fox" and event.get("about") == "Cobnut" for event in events)
    assert [each.condition.health for each in game.view().party] == [10, 10]


def test_cobnut_digs_in_half_the_time(new_game, map_text):
    def turns_to_dig(digger):
        game = new_game(map_text(rabbit("Teasel", 5, 7), digger))
        events = act(game, "order dig", *["wait"] * 50)
        return next(
            event["turn"]
            for event in events
            if event.get("verb") == "order" and event["who"] != "Teasel"
        )

    assert turns_to_dig(character("cobnut", 4, 7)) <= 0.6 * turns_to_dig(rabbit("B", 4, 7))
