import pytest

SURE, HOPELESS = 1000, -1000
WEEK = 7 * 24 * 60
BELOW = {"layer": "burrow"}


@pytest.fixture
def warren(scene):
    scene.tunnel(24)
    scene.lay("O", 0)
    scene.lay("O", 0, **BELOW)
    return scene


def test_there_is_no_wind_weather_or_light(warren):
    warren.settings["weather"] = "rain"
    warren.wind("e", "high")
    warren.player(keen_nose=True, **BELOW)
    warren.animal("Near", 10, **BELOW)
    warren.animal("Far", 11, **BELOW)
    played = warren.start()
    sky = played.view.sky
    assert (sky.light, sky.weather, sky.wind_from) == ("dark", None, None)
    assert played.act("wait").of("percept", who="Teasel").each("about") == ["Near"]


def test_an_odour_in_range_is_noticed_and_known_with_no_check(warren):
    warren.teasel(smelling=HOPELESS, keen_nose=True, knows=["stoat"], **BELOW)
    warren.animal("Slink", 8, "stoat", **BELOW)
    log = warren.run()
    assert log.percepts("smell").only["kind"] == "stoat"
    assert not log.of("check")


def test_an_old_trail_is_found_and_followed_with_no_check_in_any_weather(warren):
    warren.settings["weather"] = "freezing_rain"
    warren.teasel(smelling=HOPELESS, smell_level=HOPELESS, script=["track"] * 9, **BELOW)
    warren.trail(0, 20, minutes_old=WEEK - 60, **BELOW)
    log = warren.run(9)
    assert log.of("action", action="track")[-1]["at"] == [8, 0]
    assert not log.of("check")


def test_old_marks_and_spoor_are_read_with_no_check(warren):
    warren.teasel(2, smell_level=1, knows=["stoat"], script=["identify e"], **BELOW)
    warren.mark(1, message="danger", minutes_old=WEEK - 60, **BELOW)
    warren.spoor(3, "stoat", "Slink", minutes_old=3000, **BELOW)
    log = warren.run()
    assert log.percepts("smell", source="mark").only["facts"]["message"] == "danger"
    assert log.percepts("smell", source="spoor")[0]["facts"]["minutes_old"] == 3000
    assert log.percepts("smell", source="spoor")[0]["kind"] == "stoat"
    assert not log.of("check")


@pytest.mark.parametrize(
    ("minutes", "left"), [(WEEK, {"trail", "mark", "spoor"}), (WEEK + 1, set())]
)
def test_scents_last_a_week(warren, minutes, left):
    warren.teasel(**BELOW)
    warren.trail(1, 9, minutes_old=minutes, **BELOW)
    warren.mark(1, minutes_old=minutes, **BELOW)
    warren.spoor(1, minutes_old=minutes, **BELOW)
    assert set(warren.run(0).percepts("smell").each("source")) == left


def test_a_trail_is_followed_down_a_mouth(warren):
    script = ["wait"] * 10 + ["track"] * 12
    warren.animal("Slink", 5, "stoat", smelling=SURE, smell_level=SURE, script=script)
    warren.teasel(4, script=["move w"] * 4 + ["enter"] + ["move e"] * 12)
    log = warren.run(22)
    last = log.of("action", who="Slink", action="track")[-1]
    # One to take it up, one to join it, four to the mouth, one down, and five along.
    assert (last["layer"], last["at"]) == ("burrow", [5, 0])
    assert len(log.checks("trail.follow", "Slink")) == 1


def test_a_burrower_goes_as_fast_as_it_runs_without_tiring(warren):
    warren.player(run_speed=4, stamina=2, **BELOW)
    played = warren.start()
    assert not played.act(*["move e"] * 8, *["run e"] * 8).of("refused")
    assert (played.game.turn, played.view.me.place.x) == (4, 16)
    assert played.view.me.condition.stamina == 2


def test_one_that_does_not_burrow_only_walks(warren):
    warren.teasel(burrows=False, script=["move e"] * 4, **BELOW)
    assert warren.run(4).of("action").turns == [1, 2, 3, 4]


@pytest.mark.parametrize(("burrows", "felt"), [(True, ["Near"]), (False, [])])
def test_whiskers_feel_the_next_tiles(warren, burrows, felt):
    warren.teasel(3, burrows=burrows, **BELOW)
    warren.animal("Near", 4, **BELOW)
    warren.animal("Far", 1, **BELOW)
    log = warren.run()
    assert log.percepts("touch").each("about") == felt
    assert not log.of("percept", sense="sight")


def test_whiskers_chart_the_next_tiles_and_no_more(warren):
    warren.player(5, **BELOW)
    assert warren.start().view.chart.array()[1, 0].nonzero()[0].tolist() == [4, 5, 6]


@pytest.mark.parametrize(("kind", "fits"), [("stoat", True), ("rabbit", True), ("fox", False)])
def test_size_decides_who_fits(warren, kind, fits):
    warren.animal("Visitor", 0, kind, script=["enter"])
    assert bool(warren.run().of("action", layer="burrow")) == fits


def test_a_fox_must_dig(warren):
    warren.fox(1, script=["dig w", "move w", "enter"])
    entered = warren.run(40).of("action", action="enter").only
    assert entered["layer"] == "burrow"
    assert entered["turn"] > 3
