"""The game says that a trick has worked once, and only if the party perceived it."""

import json

import pytest

from game.measuring.trials.trick_flights import FLIGHTS, parse_flight
from game.measuring.trials.tricks import play_flight
from game.play.match import Match, open_map

ME = 'at = [10, 7]; player = true; name = "Pip"'
OPEN = ["." * 40] * 15


def script(text):
    return f"script = {json.dumps([str(action) for action in parse_flight(text)])}"


def with_column(sign, x=12):
    return [row[:x] + sign + row[x + 1 :] for row in OPEN]


@pytest.fixture
def reports(write, map_text):
    """Return a function that plays a flight, and returns the keys of the reports and the view."""

    def reports(flight, *creatures, me=ME, more="", **options):
        text = map_text(("rabbit", me), *creatures, **options) + more
        match, said = Match(*open_map(write(text)), 0, "idle"), {}
        for action in parse_flight(flight):
            match.act_as_leader(action)
            said |= {(one.by, one.serial): one.key for one in match.view().happenings}
        return [key for key in said.values() if key.startswith("trick_")], match.view()

    return reports


def test_two_worlds_that_differ_only_in_an_unperceived_success_give_equal_views(reports):
    deaf = f'{ME}; lacks = ["hearing", "smell"]'
    nosing, absent = script("wait *4, move e *8, sniff *12"), script("wait")
    flight = "pluck, move e *12, wait *12"
    behind_hedge = [
        reports(
            flight,
            ("fox", f"at = [1, 7]; {does}"),
            me=deaf,
            rows=with_column("H", 11),
            top='weather = "fog"\ntime = "23:00"',
        )
        for does in (nosing, absent)
    ]
    assert behind_hedge[0] == behind_hedge[1]
    assert behind_hedge[0][0] == []
    assert reports(flight, ("fox", f"at = [1, 7]; {nosing}"), me=deaf)[0] == ["trick_decoy"]


@pytest.mark.parametrize(
    ("flight", "does"),
    [
        ("wait, move e *12, wait *12", "wait *4, move e *8, sniff *12"),
        ("pluck, move e *12, wait *12", "wait *4, move e *16"),
    ],
    ids=["no decoy was left", "the hunter walks past"],
)
def test_nothing_is_said_without_both_the_trick_and_its_effect(reports, flight, does):
    assert reports(flight, ("fox", f"at = [1, 7]; {script(does)}"))[0] == []


def test_a_hunter_that_is_only_heard_must_linger(reports):
    blind = f'{ME}; hearing = 500; lacks = ["sight", "smell"]'
    for does, said in (("move n, move s, " * 8, ["trick_water"]), ("move n *7, ", [])):
        fox = ("fox", f"at = [1, 7]; {script('wait *6, move e *9, ' + does + 'wait')}")
        assert reports("move e *12, wait *22", fox, me=blind, rows=with_column("~"))[0] == said


@pytest.mark.parametrize(("way", "said"), [("n", ["trick_noise"]), ("s", [])])
def test_a_hunter_seen_turning_to_a_companions_thump(reports, way, said):
    friend = ("rabbit", f"at = [18, 1]; player = true; {script('thump')}")
    fox = ("fox", f"at = [18, 11]; {script(f'wait, move {way} *3')}")
    assert reports("wait *5", friend, fox)[0] == said


@pytest.mark.parametrize(("kind", "said"), [("fox", ["trick_dog"]), ("stoat", [])])
def test_a_hunter_seen_running_from_an_animal_that_hunts_it(reports, kind, said):
    dog = ("dog", f"at = [16, 3]; {script('wait')}")
    hunter = (
        kind,
        'at = [22, 7]; facing = "w"; hunts = ["rabbit"]; behaviours = { chase = 0, stalk = 0 }',
    )
    assert reports("wait *5", dog, hunter)[0] == said


def test_a_hunter_heard_waiting_at_the_hole_that_the_party_went_down(reports):
    rows = [*OPEN[:7], "." * 10 + "O" + "." * 13 + "O" + "." * 15, *OPEN[8:]]
    below = ["#" * 40] * 7 + ["#" * 10 + "O" + "." * 13 + "O" + "#" * 15] + ["#" * 40] * 7
    top = "burrow = '''\n" + "\n".join(below) + "\n'''"
    fox = ("fox", f"at = [9, 7]; {script('move n, move s, ' * 15 + 'wait')}")
    blind = f'{ME}; hearing = 500; lacks = ["smell"]; view_angle = 0'
    for flight, said in (("move e *14, enter", ["trick_holes"]), ("move e *14", [])):
        assert reports(f"enter, {flight}, wait *20", fox, me=blind, rows=rows, top=top)[0] == said


def test_a_lone_hunter_that_calls_and_runs_off_has_met_no_rival(reports):
    assert reports("wait *5", ("fox", f"at = [16, 7]; {script('call, wait, run e *12')}"))[0] == []


@pytest.mark.parametrize("trick", ["double_back", "water", "road", "rival"])
def test_each_success_that_is_watched_is_told_once(trick):
    match, said = Match(*open_map(f"tricks/{trick}"), 1001, "idle", False), set()
    journal = match.world.leader.memory.journal
    match.after_turn.append(lambda: said.update(journal.happenings))
    play_flight(match, FLIGHTS[trick].trick)
    assert [one.key for one in said if one.key.startswith("trick_")] == [f"trick_{trick}"]
