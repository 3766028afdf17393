"""Animals that would otherwise step back and forth for ever."""

import pytest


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
