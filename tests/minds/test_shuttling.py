"""Animals that would otherwise step back and forth for ever."""

from itertools import pairwise

import pytest

from game.minds.deciding import NO_RETURN_TURNS, OSCILLATION_STEPS


def steps(events, who):
    actions = events.of("action", who=who)
    return [event for event in actions if event["action"].split()[0] in ("move", "run")]


@pytest.mark.parametrize("seed", range(3))
def test_two_rabbits_in_a_dead_end_do_not_keep_pushing_past_each_other(play, map_text, seed):
    burrow = "burrow = '''\n##########\n#O.....###\n##########'''"
    rabbits = [
        ("rabbit", f'name = "{name}"; at = [{x}, 1]; layer = "burrow"; kin = "warren"')
        for name, x in (("Ash", 4), ("Elm", 5), ("Oak", 6))
    ]
    stoat = ("stoat", 'at = [3, 1]; layer = "burrow"; health = 99; script = []')
    rows = ["." * 10, ".O" + "." * 8, "." * 10]
    events = play(map_text(*rabbits, stoat, rows=rows, top=burrow), 30, seed)
    assert events.of("percept", who="Ash", about="stoat")
    # The tunnel has room for each to take three steps at most.
    assert max(len(steps(events, name)) for name in ("Ash", "Elm", "Oak")) <= 3


def test_an_animal_turned_back_twice_by_a_lying_hunter_stops_trying(play, map_text):
    mouse = ("mouse", "at = [20, 1]; home = [1, 1]; active = []; behaviours = { freeze = 0 }")
    fox = ("fox", 'at = [10, 1]; script = ["rest"]; repeat = true')
    events = play(map_text(mouse, fox, size=(30, 3)), 200)
    homeward = [event["turn"] for event in steps(events, "mouse") if "w" in event["action"]]
    assert homeward and max(homeward) < 100


def test_an_animal_that_a_hunter_keeps_from_its_home_range_roams_elsewhere(play, map_text):
    fields = "at = [20, 1]; home = [1, 1]; home_range = 4; idle_turns = 5"
    mouse = ("mouse", fields + "; behaviours = { freeze = 0, graze = 0 }")
    fox = ("fox", 'at = [10, 1]; script = ["rest"]; repeat = true')
    events = play(map_text(mouse, fox, size=(30, 3)), 200)
    assert [event for event in steps(events, "mouse") if event["turn"] > 150]


def gunman(at, aim):
    """Return a man who fires at one tile as often as his gun allows, and does no harm."""
    gun = 'gun = { range = 22, damage = 1, noise = "gunshot", reload_turns = 3 }'
    return "man", f'at = {at}; facing = "w"; {gun}; script = ["aim {aim}", "wait"]; repeat = true'


@pytest.mark.parametrize("seed", range(3))
def test_a_rabbit_that_is_shot_at_in_cover_leaves_it(play, map_text, seed):
    rows = ["." * 30] * 15
    rows[7] = rows[8] = "." * 15 + "&" + "." * 14
    rabbit = ("rabbit", "at = [15, 7]; health = 99")
    events = play(map_text(rabbit, gunman([17, 7], "15 7"), rows=rows), 30, seed)
    places = [event["at"] for event in events.of("action", who="rabbit")]
    assert events.of("check", rule="shoot", about="rabbit")
    assert all(max(abs(x - 15), abs(y - 7)) > 1 for x, y in places[-10:])


@pytest.mark.parametrize("seed", range(3))
def test_a_rabbit_with_only_two_tiles_to_dodge_between_stops(play, map_text, seed):
    rows = ["NNN......", "N.N......", "N.N......", "NNN......"]
    rabbit = ("rabbit", "at = [1, 2]; health = 999")
    text = map_text(rabbit, gunman([4, 2], "1 2"), rows=rows, top='legend = { N = "netting" }')
    actions = play(text, 200, seed).of("action", who="rabbit")
    turns = [event["turn"] for event in actions if event["verb"] in ("move", "run", "jink")]
    late = turns[OSCILLATION_STEPS:]
    # It may still try the step now and then, in case that is the way out.
    assert len(late) >= 2
    assert all(second - first > NO_RETURN_TURNS for first, second in pairwise(late))


def test_a_man_gives_up_on_a_rabbit_that_his_shots_do_not_kill(play, map_text):
    rabbit = ("rabbit", "at = [15, 7]; health = 999; script = []")
    man = ("man", 'at = [18, 7]; facing = "w"; setbacks = 4')
    events = play(map_text(rabbit, man), 60)
    assert len(events.of("action", who="man", verb="aim")) == 4
    assert steps(events, "man")
