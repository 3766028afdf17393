import pytest

SURE = 1000


def test_every_animal_on_the_ground_leaves_a_trail(scene):
    scene.teasel((3, 3), smelling=SURE, knows=["fox", "owl"], script=["wait"] * 12 + ["move n"])
    scene.fox(0, script=["move e"] * 12)
    scene.animal("Hooter", 1, "owl", script=["move e"] * 12)
    found = scene.run(13).percepts("smell", source="trail").only
    assert (found["turn"], found["about"], found["kind"]) == (13, "Vixen", "fox")
    assert found["direction"] is None


def test_no_check_about_its_own_trail(scene):
    scene.teasel(script=["move e"] * 5 + ["move w"] * 5)
    assert not scene.run(10).of("check")


@pytest.mark.parametrize(("metres", "checks"), [(2, 1), (3, 0)])
def test_it_is_sought_within_two_metres(scene, metres, checks):
    scene.teasel()
    scene.trail(metres, 9)
    assert len(scene.run().checks("trail.find", about="Sorrel")) == checks


@pytest.mark.parametrize(("minutes", "risk"), [(0, 50), (59, 50), (60, 60), (185, 80)])
def test_ten_harder_for_each_full_hour(scene, minutes, risk):
    scene.teasel()
    scene.trail(1, 9, minutes_old=minutes)
    check = scene.run(0).checks("trail.find").only
    assert (check["die"], check["difficulty"]) == (100, risk)


@pytest.mark.parametrize(("smelling", "bonus"), [(19, 19 + 7), (20, 20 + 7 + 10)])
def test_smelling_of_20_adds_10(scene, smelling, bonus):
    scene.teasel(smelling=smelling, perception=7)
    scene.trail(1, 9)
    assert scene.run().checks("trail.find").only["bonus"] == bonus


@pytest.mark.parametrize("risk", [25, 75])
def test_the_quarrys_odour_moves_the_difficulty(scene, risk):
    scene.teasel()
    scene.trail(1, 9, odour_risk=risk)
    assert scene.run().checks("trail.find").only["difficulty"] == 50 + (risk - 50)


@pytest.mark.parametrize(
    ("path", "minutes", "risk"), [((1, 9), 0, 40), ((1, 9), 30, 50), ((9, 1), 0, 50)]
)
def test_five_easier_for_each_animal_that_went_with_it(scene, path, minutes, risk):
    scene.teasel()
    scene.trail(1, 9)
    for name in ("Burr", "Clary"):
        scene.trail(*path, by=name, minutes_old=minutes)
    assert scene.run().checks("trail.find", about="Sorrel").only["difficulty"] == risk


@pytest.mark.parametrize("ground", "%^*=")
@pytest.mark.parametrize("time", ["12:00", "23:00"])
def test_the_surface_and_the_light_make_no_difference(scene, ground, time):
    scene.settings["time"] = time
    scene.draw(ground * 10)
    scene.teasel()
    scene.trail(1, 9)
    assert scene.run().checks("trail.find").only["difficulty"] == 50


def test_it_cannot_be_found_in_water(scene):
    scene.draw(".~~~~~")
    scene.teasel(smelling=SURE)
    scene.trail(1, 9)
    log = scene.run()
    assert not log.of("check")
    assert not log.percepts("smell")


def test_one_roll_is_kept_all_along_a_trail(scene, set_margin):
    teasel = scene.teasel(script=["move e"] * 9 + ["sniff", "track"])
    scene.trail(1, 9)
    set_margin(scene, teasel, "perception", "trail.find", 0)
    log = scene.run(11)
    assert log.of("check").turns == [0]
    assert not log.percepts("smell")
    assert log.of("refused").turns == [11]


def test_the_stored_roll_is_checked_again_as_the_trail_ages(scene, set_margin):
    teasel = scene.teasel()
    scene.trail(1, 9, minutes_old=55)
    set_margin(scene, teasel, "perception", "trail.find", 1)
    checks = scene.run(15).checks("trail.find")
    assert (checks.turns, checks.each("success")) == ([0, 10], [True, False])
    assert len(set(checks.each("roll"))) == 1


@pytest.mark.parametrize(("turns_away", "rolls"), [(19, 1), (20, 2)])
def test_the_roll_is_forgotten_after_ten_minutes_away(scene, turns_away, rolls):
    scene.teasel(1, script=["wait"] * 25 + ["move w"] + ["wait"] * (turns_away - 1) + ["move e"])
    scene.trail(3, 9)
    assert len(scene.run(50).checks("trail.find")) == rolls


@pytest.mark.parametrize(
    ("margin", "knows", "whose"),
    [
        (24, ["fox", "Vixen"], (None, None)),
        (25, ["fox", "Vixen"], ("fox", "Vixen")),
        (25, ["fox"], ("fox", None)),
        (25, [], (None, None)),
    ],
)
def test_a_margin_of_25_tells_whose_it_is(scene, set_margin, margin, knows, whose):
    teasel = scene.teasel(knows=knows)
    scene.trail(1, 9, kind="fox", by="Vixen")
    set_margin(scene, teasel, "perception", "trail.find", margin)
    found = scene.run().percepts("smell").only
    assert (found["kind"], found["name"]) == whose


def test_a_trail_is_not_smelled_through_a_wall(scene):
    scene.lay("#", 1)
    scene.teasel(smelling=SURE)
    scene.trail(2, 9)
    assert not scene.run().percepts("smell")
