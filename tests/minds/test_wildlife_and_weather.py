"""Strangers, traders, birds, snares, digging and the weather."""

from itertools import pairwise

import pytest

PLAYER = ("rabbit", 'name = "Teasel"; at = [5, 7]; player = true; sex = "male"')
STILL = (PLAYER[0], PLAYER[1] + '; script = ["wait"]')


def verbs_used_by(events, who):
    return {event["action"].split()[0] for event in events.of("action", who=who)}


@pytest.mark.parametrize(
    ("stranger", "does", "never"),
    [
        ('sex = "male"', {"call", "kick"}, {"chin"}),
        ('sex = "female"; breeding = true', {"chin"}, {"kick"}),
        ('sex = "female"', set(), {"kick", "chin"}),
        ('sex = "male"; lacks = ["smell"]', set(), {"kick", "call"}),
    ],
)
def test_a_wild_rabbit_challenges_or_courts_a_stranger_by_its_smell(
    play, map_text, stranger, does, never
):
    wild = ("rabbit", f'name = "Wild"; at = [7, 7]; smelling = 1000; {stranger}')
    done = verbs_used_by(play(map_text(STILL, wild), 30), "Wild")
    assert does <= done and not never & done


@pytest.mark.parametrize(("wit", "party"), [(1000, 2), (-1000, 1)])
def test_a_stranger_may_join(new_game, map_text, wit, party):
    wild = ("rabbit", "at = [6, 7]")
    game = new_game(map_text((PLAYER[0], f"{PLAYER[1]}; wit = {wit}"), wild))
    game.act("invite e")
    assert len(game.view().party) == party


@pytest.mark.parametrize(("profession", "carries"), [("trader", "clover"), ("none", "yarrow")])
def test_only_a_trader_barters(new_game, map_text, profession, carries):
    party_rabbit = (PLAYER[0], PLAYER[1] + '; carries = "yarrow"; knows = ["yarrow"]')
    other = ("rabbit", f'at = [6, 7]; carries = "clover"; profession = "{profession}"; script = []')
    game = new_game(
        map_text(party_rabbit, other), mod="[item.clover]\nworth = 1\n[item.yarrow]\nworth = 2"
    )
    game.act("barter e")
    assert game.view().me.carries == carries


@pytest.mark.parametrize(("languages", "means"), [('["birds"]', "danger"), ("[]", None)])
def test_a_bird_scolds_a_fox_and_that_means_something_in_its_language(
    play, map_text, languages, means
):
    party_rabbit = (STILL[0], f"{STILL[1]}; hearing = 1000; languages = {languages}")
    fox = ("fox", 'at = [24, 7]; script = ["move n", "move s"]; repeat = true')
    events = play(map_text(party_rabbit, ("blackbird", 'at = [16, 7]; facing = "e"'), fox), 5)
    heard = events.of("percept", who="Teasel", about="blackbird", sense="hearing")
    assert {(event["facts"] or {}).get("means") for event in heard} - {None} == {means} - {None}
    assert "call" in verbs_used_by(events, "blackbird")


def test_a_snare_that_is_not_noticed_holds(new_game, map_text):
    dull = (PLAYER[0], PLAYER[1] + "; wit = -1000")
    game = new_game(map_text(dull) + '\n[[item]]\nkind = "snare"\nat = [6, 7]')
    game.act("move e")
    assert game.view().me.condition.held


def test_a_burrow_can_be_dug_and_blocked(new_game, map_text):
    game = new_game(map_text(PLAYER))
    for action in ("burrow", "enter", "dig e", "move e", "dig e", "move e", "block w"):
        assert not [event for event in game.act(action) if event["type"] == "refused"], action
    assert game.view().me.place == (7, 7, 1)
    assert [event["type"] for event in game.act("move w")][-1] == "refused"


@pytest.mark.parametrize("changeable", [True, False])
def test_the_wind_veers_only_if_the_map_asks_and_gives_signs_first(new_game, map_text, changeable):
    top = f'changeable = {str(changeable).lower()}\nwind = {{ from = "w", speed = "breeze" }}'
    game, skies = new_game(map_text(PLAYER, top=top)), []
    for _ in range(400):
        game.act("wait")
        skies.append(game.view().sky)
    turns = [
        (before, after)
        for before, after in pairwise(skies)
        if after.wind_from and after.wind_from != before.wind_from
    ]
    assert bool(turns) == changeable
    assert all(before.coming_wind == after.wind_from for before, after in turns)


def test_an_animal_woken_by_hunger_stays_awake_to_eat(play, map_text):
    # By default every animal is awake for the first two hours. At noon a rabbit sleeps.
    mod = "[rules.minds]\nawake_minutes = 0"
    events = play(map_text(("rabbit", "at = [5, 7]; hunger = 70")), 50, mod=mod)
    assert "eat" in verbs_used_by(events, "rabbit") and "rest" not in verbs_used_by(
        events, "rabbit"
    )
