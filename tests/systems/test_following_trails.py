import pytest

SURE = 1000


def tracker(scene, turns, at=0, **fields):
    fields = {"smelling": SURE, "smell_level": SURE, "script": ["track"] * turns} | fields
    return scene.teasel(at, **fields)


def rolls(log):
    """Return the place and the difficulty of each `trail.follow` roll."""
    places = {event["turn"]: event["at"][0] for event in log.of("action", who="Teasel")}
    return [(places[check["turn"]], check["difficulty"]) for check in log.checks("trail.follow")]


def test_taking_up_a_trail_does_not_move_and_then_each_track_is_a_tile(scene):
    tracker(scene, 4, smell_level=5, smell_bonus=2)
    scene.trail(0, 9)
    log = scene.run(4)
    assert log.of("action").each("at") == [[0, 0], [1, 0], [2, 0], [3, 0]]
    check = log.checks("trail.follow").only
    assert (check["turn"], check["about"], check["die"], check["bonus"]) == (1, "Sorrel", 6, 7)


@pytest.mark.parametrize(
    ("minutes", "ground", "settings", "difficulty"),
    [
        (9, ".", {}, 0),
        (10, ".", {}, 1),
        (45, ".", {}, 4),
        (45, "%", {}, 2),
        (45, "*", {}, 2),
        (45, "%", {"time": "23:00"}, 4),
        (45, "*", {"time": "23:00"}, 4),
        (10, "%", {}, 0),
        (10, "%", {"weather": "rain"}, 0),
        (45, "^", {}, 5),
        (45, "=", {}, 6),
        (45, ".", {"wind": {"speed": "high"}}, 6),
        (45, ".", {"wind": {"speed": "breeze"}}, 4),
        (0, "%", {"wind": {"speed": "high"}}, 0),
        (45, ".", {"weather": "fog"}, 4),
        (45, ".", {"weather": "snow"}, 8),
        (45, "*", {"weather": "snow"}, 4),
        (45, ".", {"weather": "rain"}, 12),
        (15, "^", {"weather": "rain"}, 6),
    ],
)
def test_the_difficulty(scene, minutes, ground, settings, difficulty):
    scene.settings |= settings
    scene.draw(ground * 3)
    tracker(scene, 1)
    scene.trail(0, 9, minutes_old=minutes)
    assert rolls(scene.run()) == [(0, difficulty)]


@pytest.mark.parametrize(
    ("ground", "expected"),
    [
        ("..........", []),
        ("..^^^..^^.", [(2, 4), (7, 4)]),
        ("..%%^^%...", [(2, 1), (4, 4), (6, 1)]),
        ("..~~~.....", [(2, 5)]),
        ("..~~~~....", [(2, 7)]),
        (".~~~~~~~~.", [(1, 7)]),
        ("..===..~..", [(2, 5), (7, 5)]),
        ("..=====...", [(2, 5)]),
        ('..,,"":...', []),
    ],
)
def test_a_roll_each_time_something_begins_and_not_at_every_step(scene, ground, expected):
    scene.draw(ground)
    tracker(scene, 10)
    scene.trail(0, 12, minutes_old=30)
    log = scene.run(10)
    assert rolls(log) == [(0, 3), *expected]
    assert log.of("action")[-1]["at"] == [9, 0]


def test_ageing_and_steady_weather_ask_for_no_more_rolls(scene):
    scene.settings["weather"] = "rain"
    scene.wind("n", "high")
    tracker(scene, 30)
    scene.trail(0, 40, minutes_old=8)
    assert rolls(scene.run(30)) == [(0, 6)]


def test_rain_that_begins_in_mid_trail_asks_for_a_roll(scene):
    scene.settings["changeable"] = True
    for name, value in (("change_minutes", 5), ("weather_chance", 100), ("speed_chance", 0)):
        scene.number(f"sky.{name}", value)
    scene.wind("n")
    scene.player(smelling=SURE, smell_level=SURE)
    scene.trail(0, 20, minutes_old=20)
    found = {}
    for seed in range(8):
        played = scene.start(seed)
        checks = played.act(*["track"] * 15).checks("trail.follow")
        found[played.view.sky.weather] = (checks.turns, checks.each("difficulty"))
    # The weather turns at the end of turn 10.
    assert found == {"fog": ([1], [2]), "rain": ([1, 11], [2, 6])}


@pytest.mark.parametrize(("rating", "refusals"), [(4, 0), (3, 1)])
def test_a_trail_that_no_roll_could_follow_is_too_cold(scene, rating, refusals):
    tracker(scene, 1, smell_level=rating)
    scene.trail(0, 9, minutes_old=90)
    log = scene.run()
    assert (len(log.of("refused")), len(log.checks("trail.follow"))) == (refusals, 1 - refusals)


def test_too_cold_costs_nothing_and_still_tells_who_and_when(scene, set_margin):
    teasel = scene.player(knows=["fox", "Vixen"])
    scene.trail(0, 9, kind="fox", by="Vixen", minutes_old=300)
    set_margin(scene, teasel, "perception", "trail.find", 1)
    played = scene.start()
    events = played.act("track")
    told = events.percepts("smell").only
    assert "cold" in events.of("refused").only["why"]
    assert (told["name"], told["facts"]["minutes_old"]) == ("Vixen", 300)
    assert played.game.turn == 0
    assert not played.view.lost_trail


def test_freezing_rain_makes_it_impossible(scene):
    scene.settings["weather"] = "freezing_rain"
    tracker(scene, 1)
    scene.trail(0, 9)
    log = scene.run()
    assert log.percepts("smell", source="trail")
    assert log.of("refused")
    assert not log.checks("trail.follow")


def test_a_lost_trail_takes_ten_minutes_of_search(scene):
    scene.player(smelling=SURE, smell_level=0)
    scene.trail(0, 9, minutes_old=30)
    games = (scene.start(seed) for seed in range(20))
    played = next(
        game for game in games if not game.act("track").checks("trail.follow", success=True)
    )
    assert played.view.lost_trail
    played.act(*["wait"] * 5)
    assert played.act("track").of("refused")
    played.act("search")
    assert played.game.turn == 1 + 5 + 20
    assert played.act("track").checks("trail.follow").only["difficulty"] == 4


def test_a_trail_lost_in_midstream_can_be_tried_again_after_a_search(scene):
    scene.draw("..~~~~~~~")
    scene.player(smelling=SURE, smell_level=0)
    scene.trail(0, 12)
    for seed in range(20):
        played = scene.start(seed)
        if played.act("track", "track", "track").checks("trail.follow", success=False):
            break
    assert played.view.me.place.x == 2
    assert played.act("search", "track").checks("trail.follow")


@pytest.mark.parametrize(("party", "refusals"), [("ours", 1), ("theirs", 0)])
def test_a_party_has_one_tracker_at_a_time(scene, party, refusals):
    tracker(scene, 1, party="ours")
    scene.animal("Burr", 5, party=party, smelling=SURE, smell_level=SURE, script=["track"])
    scene.trail(0, 9)
    assert len(scene.run().of("refused", who="Burr")) == refusals


def test_stepping_off_the_trail_lets_another_track(scene):
    tracker(scene, 0, party="ours", script=["track", "move e"])
    scene.animal("Burr", 5, party="ours", smelling=SURE, smell_level=9, script=["wait", "track"])
    scene.trail(0, 9)
    assert scene.run(2).checks("trail.follow", "Burr").turns == [2]


def test_it_takes_up_the_freshest_unless_told_whose(scene):
    teasel = tracker(scene, 1, knows=["fox"])
    scene.trail(0, 9, kind="fox", by="Vixen", minutes_old=50)
    scene.trail(1, 9, minutes_old=20)
    assert scene.run().checks("trail.follow").only["about"] == "Sorrel"
    teasel["script"] = ["trail fox"]
    assert scene.run().checks("trail.follow").only["about"] == "Vixen"


@pytest.mark.parametrize(
    ("end", "places"), [("e", [11, 12, 13, 14, 15, 16, 17]), ("w", [9, 8, 7, 6, 5, 6, 7])]
)
def test_in_mid_trail_the_way_is_learnt_only_after_five_tiles(scene, end, places):
    tracker(scene, 0, at=10, script=[f"track {end}"] + ["track"] * 7)
    scene.trail(0, 20)
    log = scene.run(8)
    assert [x for x, _ in log.of("action").each("at")] == [10, *places]
    oriented = [percept for percept in log.percepts("smell") if percept["direction"]]
    assert (oriented[0]["turn"], oriented[0]["direction"]) == (6, "e")


def test_with_nothing_to_go_by_either_end_may_be_picked(scene):
    tracker(scene, 2, at=10)
    scene.trail(0, 20)
    assert {scene.run(2, seed).of("action")[-1]["at"][0] for seed in range(10)} == {9, 11}


def test_doubling_back_buys_time(new_scene):
    def turns_to_the_end(*path):
        scene = new_scene()
        tracker(scene, 40)
        scene.trail(*path)
        return scene.run(40).of("action", at=[6, 4]).turns[0]

    assert turns_to_the_end(0, 12, 6, (6, 4)) == turns_to_the_end(0, 6, (6, 4)) + 12


def test_the_trail_ends_where_the_quarry_stopped(scene):
    tracker(scene, 5)
    scene.trail(0, 3)
    assert scene.run(5).of("refused").turns == [5]


def test_a_flock_fouls_a_trail(scene):
    tracker(scene, 8)
    scene.trail(0, 12)
    scene.trail((6, 0), (6, 4), kind="sheep", by="Ewe", minutes_old=5)
    assert rolls(scene.run(8)) == [(0, 0), (5, 6)]
