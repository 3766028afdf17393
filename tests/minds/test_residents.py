"""Animals that walk a round, or keep to their own ground."""

import pytest

from game.countryside.transform import Transform

ROUND = 'patrol = [{ turns = 10, action = "rest" }, { offset = [4, 0], turns = 10 }]'


def test_a_patrol_follows_the_clock(play, map_text):
    events = play(map_text(("fox", f"at = [5, 5]; {ROUND}")), 50).of("action")
    at_turn = {event["turn"]: (event["action"], event["at"]) for event in events}
    assert at_turn[9] == at_turn[29] == at_turn[49] == ("rest", [5, 5])
    assert at_turn[19] == at_turn[39] == ("wait", [9, 5])


def test_a_car_with_a_round_drives_it_by_the_clock(play, map_text):
    stops = "patrol = [{ turns = 10 }, { offset = [12, 0], turns = 10 }]"
    events = play(map_text(("car", f"at = [2, 5]; {stops}")), 40).of("action", who="car")
    at_turn = {event["turn"]: event["at"] for event in events}
    assert at_turn[8] == at_turn[23] == [2, 5]
    assert at_turn[13] == at_turn[33] == [14, 5]


def test_a_hunter_goes_to_its_limit_after_prey_and_no_farther(play, map_text):
    rabbit = ("rabbit", 'at = [16, 5]; script = ["move n", "move s"]; repeat = true')
    events = play(map_text(("dog", "at = [5, 5]; keeps_within = 6"), rabbit), 60)
    assert max(event["at"][0] for event in events.of("action", who="dog")) == 5 + 6
    assert not events.of("death")


@pytest.mark.parametrize(("metres", "comes"), [(7, False), (12, True)])
def test_a_hunter_ignores_prey_beyond_what_it_heeds(play, map_text, metres, comes):
    rabbit = ("rabbit", 'at = [16, 5]; script = ["move n", "move s"]; repeat = true')
    post = 'at = [5, 5]; facing = "e"; lacks = ["smell"]; patrol = [{ turns = 5 }]'
    events = play(map_text(("fox", f"{post}; heeds_within = {metres}"), rabbit), 10)
    assert any(event["at"] != [5, 5] for event in events.of("action", who="fox")) == comes


def test_a_patrol_turns_with_its_map():
    table = {"patrol": [{"offset": [4, 1], "turns": 3, "action": "face e"}]}
    turned = Transform(9, 9, mirror_x=True, swap=True).table(table)
    assert turned == {"patrol": [{"offset": [1, -4], "turns": 3, "action": "face n"}]}


def test_only_a_hunter_that_roams_goes_to_see_about_a_strange_smell(play, map_text):
    # Each heap hides the others, so a poor nose notices them and cannot tell what they are.
    heaps = "".join(f'\n[[item]]\nkind = "muck_heap"\nat = [14, {y}]' for y in range(3, 9))
    dog = "at = [5, 5]; smelling = 0; perception = 0; patrol = [{ turns = 1 }]"

    def moves(traits):
        events = play(map_text(("dog", traits)) + heaps, 12).of("action", who="dog")
        return any(event["at"] != [5, 5] for event in events)

    assert moves(dog)
    assert not moves(f"{dog}; keeps_within = 12")
