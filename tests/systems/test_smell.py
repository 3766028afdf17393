import pytest

SURE = 1000


@pytest.mark.parametrize(("strength", "times"), [("normal", 1), ("strong", 2), ("overpowering", 3)])
@pytest.mark.parametrize(("wind", "metres"), [(None, 10), ("n", 10), ("e", 20), ("w", 5)])
def test_the_reach_of_a_keen_nose(scene, strength, times, wind, metres):
    if wind:
        scene.wind(wind)
    scene.teasel(smelling=SURE, keen_nose=True)
    scene.odour(metres * times, strength=strength, name="within")
    scene.odour(metres * times + 1, strength=strength, name="beyond")
    log = scene.run()
    assert log.checks("smell").each("about") == log.percepts("smell").each("about") == ["within"]


@pytest.mark.parametrize(
    ("kind", "metres"), [("herbs", 2), ("cooking", 10), ("stall", 30), ("swamp", 100)]
)
@pytest.mark.parametrize("wind", ["e", "w"])
def test_any_nose_may_smell_within_the_band_whatever_the_wind(scene, kind, metres, wind):
    scene.wind(wind)
    scene.teasel(smelling=SURE)
    scene.odour(metres, kind, name="within")
    scene.odour(metres + 1, kind, name="beyond")
    assert scene.run().percepts("smell").each("about") == ["within"]


@pytest.mark.parametrize(("metres", "noticed"), [(2, 1), (3, 0)])
def test_a_body_is_nearby_to_a_dull_nose(scene, metres, noticed):
    scene.teasel(smelling=SURE)
    scene.fox(metres)
    assert len(scene.run().percepts("smell")) == noticed


@pytest.mark.parametrize(
    ("between", "noticed"), [("#", 0), ("+", 0), ("&", 1), ("T", 1), ('"', 1), ("H", 1)]
)
def test_air_passes_through_plants_but_not_walls_or_doors(scene, between, noticed):
    scene.lay(between, 1)
    scene.teasel(smelling=SURE, keen_nose=True)
    scene.fox(2)
    assert len(scene.run().percepts("smell")) == noticed


@pytest.mark.parametrize(("length", "risks"), [(1, [50]), (4, [70]), (5, [])])
def test_round_a_wall_the_distance_is_the_length_of_the_path(scene, length, risks):
    scene.draw(*[".#."] * length, "...")
    scene.teasel(smelling=SURE, keen_nose=True)
    scene.fox(2)
    log = scene.run()
    assert log.checks("smell").each("difficulty") == risks
    assert not any(log.percepts("smell").each("at"))


@pytest.mark.parametrize(
    ("kind", "risk"), [("latrine", 0), ("garlic", 25), ("herbs", 50), ("faded", 75), ("trace", 100)]
)
@pytest.mark.parametrize(("metres", "modifier"), [(3, 0), (4, 10), (7, 10), (8, 20)])
def test_the_risk_and_each_full_four_metres(scene, kind, risk, metres, modifier):
    scene.teasel(smelling=20, perception=10, keen_nose=True)
    scene.odour(metres, kind)
    check = scene.run().checks("smell").only
    assert (check["die"], check["bonus"], check["difficulty"]) == (100, 30, risk + modifier)


@pytest.mark.parametrize(
    ("place", "speed", "modifier"),
    [
        ((3, 0), "breeze", -50),
        ((3, 0), "high", -50),
        ((2, 2), "breeze", -50),
        ((1, 2), "breeze", 0),
        ((3, 0), "calm", 0),
    ],
)
def test_wind_from_the_source_to_within_45_degrees(scene, place, speed, modifier):
    scene.wind("e", speed)
    scene.teasel(keen_nose=True)
    scene.fox(place)
    assert scene.run().checks("smell").only["difficulty"] == 50 + modifier


@pytest.mark.parametrize(
    ("others", "modifier"),
    [
        (["herbs"], 0),
        (["cooking"], 25),
        (["smoke"], 25),
        (["smoke", "cooking"], 25),
        (["musk"], 50),
        (["musk", "smoke"], 50),
    ],
)
def test_other_odours_interfere(scene, others, modifier):
    scene.teasel(10, keen_nose=True)
    scene.fox(13)
    for kind in others:
        scene.odour(4, kind)
    assert scene.run().checks("smell", about="Vixen").only["difficulty"] == 50 + modifier


def test_an_odour_that_does_not_reach_the_nose_does_not_interfere(scene):
    scene.lay("#", 8)
    scene.teasel(10, keen_nose=True)
    scene.fox(13)
    scene.odour(6, "musk")
    assert scene.run().checks("smell").only["difficulty"] == 50


def test_a_source_in_water(scene):
    scene.lay("~", 3)
    scene.teasel(keen_nose=True)
    scene.fox(3)
    assert scene.run().checks("smell").only["difficulty"] == 100


def test_the_worked_example(scene):
    scene.teasel(smelling=20, perception=10, keen_nose=True, knows=["fox"])
    scene.fox(12)
    scene.wind("e")
    kinds = set()
    for seed in range(16):
        log = scene.run(0, seed)
        check, kind = log.checks("smell").only, log.percepts("smell").only["kind"]
        assert (check["bonus"], check["difficulty"]) == (30, 30)
        assert kind == ("fox" if check["roll"] >= 25 else None)
        kinds.add(kind)
    assert kinds == {"fox", None}
    scene.wind("w")
    assert not scene.run().checks("smell")


def test_there_is_no_second_try_to_notice(scene, set_margin):
    teasel = scene.teasel(keen_nose=True, script=["sniff"] * 30)
    scene.fox(8)
    set_margin(scene, teasel, "smelling", "smell", 0)
    log = scene.run(60)
    assert log.of("check", who="Teasel").turns == [0]
    assert not log.percepts("smell")


def test_the_stored_roll_is_checked_again_as_the_source_comes_and_goes(scene, set_margin):
    teasel = scene.teasel(keen_nose=True)
    scene.fox(9, script=["move w"] * 3 + ["move e"] * 3)
    set_margin(scene, teasel, "smelling", "smell", 0)
    log = scene.run(8)
    checks = log.checks("smell")
    assert (checks.turns, checks.each("success")) == ([0, 2, 5], [False, True, False])
    assert len(set(checks.each("roll"))) == 1
    assert log.percepts("smell").turns == [2]


@pytest.mark.parametrize(("turns_away", "rolls"), [(19, 1), (20, 2)])
def test_the_roll_is_forgotten_after_ten_minutes_out_of_range(scene, turns_away, rolls):
    scene.teasel(keen_nose=True)
    scene.fox(10, script=["wait"] * 30 + ["move e"] + ["wait"] * (turns_away - 1) + ["move w"])
    assert len(scene.run(60).checks("smell")) == rolls


@pytest.mark.parametrize(
    ("margin", "knows", "kind"), [(24, ["fox"], None), (25, ["fox"], "fox"), (500, [], None)]
)
def test_a_success_tells_presence_and_a_margin_a_kind_that_it_has_met(
    scene, set_margin, margin, knows, kind
):
    scene.lay("T", 4)
    teasel = scene.teasel(keen_nose=True, knows=knows)
    scene.fox(8)
    set_margin(scene, teasel, "smelling", "smell", margin)
    smelled = scene.run().percepts("smell").only
    assert smelled["kind"] == kind
    assert [smelled[field] for field in ("name", "direction", "distance", "at")] == [None] * 4


@pytest.mark.parametrize(("tie", "metres"), [({"party": "ours"}, 12), ({"kin": "hill"}, 6)])
def test_party_and_kin_are_known_as_soon_as_they_are_noticed(scene, set_margin, tie, metres):
    scene.wind("e")
    teasel = scene.teasel(keen_nose=True, **tie)
    scene.animal("Sorrel", metres, **tie)
    set_margin(scene, teasel, "smelling", "smell", 1)
    smelled = scene.run().percepts("smell").only
    assert (smelled["kind"], smelled["name"]) == ("rabbit", "Sorrel")


def test_a_sniff_gives_a_direction_that_stays_true_for_ten_turns(scene):
    scene.teasel((0, 4), smelling=SURE, keen_nose=True, script=["sniff"])
    scene.fox((4, 4), script=["wait"] + ["move n"] * 4)
    smelled = scene.run(20).percepts("smell", source="body")
    assert smelled.each("direction") == [None, "e", "ne", None]
    assert smelled.turns == [0, 1, 3, 12]


@pytest.mark.parametrize(("metres", "at"), [(2, [2, 0]), (3, None)])
def test_within_two_metres_a_noticed_source_is_pinpointed(scene, metres, at):
    scene.teasel(smelling=SURE, keen_nose=True)
    scene.odour(metres)
    assert scene.run().percepts("smell").only["at"] == at


def test_a_body_within_two_metres_is_noticed_whatever_the_roll_even_in_hiding(scene):
    scene.lay("&", 2)
    scene.teasel(smelling=-SURE)
    scene.fox(2, hidden=True)
    scene.odour(1)
    log = scene.run()
    smelled = log.percepts("smell").only
    assert (smelled["about"], smelled["at"], smelled["kind"]) == ("Vixen", [2, 0], None)
    assert not log.percepts("sight")


def test_a_sniff_rolls_afresh_to_identify_until_a_margin_of_25(scene):
    scene.teasel(smelling=-21, knows=["fox"], script=["sniff"], repeat=True)
    scene.fox(2)
    # Next to it the fox is noticed whatever the roll, and only a 96 or more could tell its kind.
    counts = set()
    for seed in range(4):
        log = scene.run(200, seed)
        tries = log.checks("smell.identify")
        assert tries.turns == list(range(1, len(tries) + 1))
        assert {(check["bonus"], check["difficulty"]) for check in tries} == {(-21, 50)}
        assert [roll >= 96 for roll in tries.each("roll")] == [False] * (len(tries) - 1) + [True]
        assert log.percepts("smell", kind="fox").turns[0] == tries.turns[-1]
        counts.add(len(tries))
    assert max(counts) > 1


def test_no_check_about_a_companion_within_close_range(scene):
    scene.teasel(party="ours", keen_nose=True)
    scene.animal("Sorrel", 1, party="ours", script=["move e"] * 9)
    assert not scene.run(9).of("check")
