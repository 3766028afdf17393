import pytest

SURE = 1000


@pytest.fixture
def hunted(scene):
    """A fox that cannot fail to smell, 20 m downwind of a muck heap."""
    scene.wind("w")
    scene.item(0, "muck_heap")
    scene.fox(20, smelling=SURE, keen_nose=True)
    return scene


def smelled_on(log):
    return log.percepts("smell", "Vixen", about="Teasel", source="body").turns


@pytest.mark.parametrize(("metres", "turns"), [(2, []), (3, [0])])
def test_within_two_metres_of_an_overpowering_odour_a_body_is_not_noticed(hunted, metres, turns):
    hunted.teasel(metres)
    assert smelled_on(hunted.run()) == turns


def test_a_mask_lasts_half_an_hour(hunted):
    hunted.teasel(script=["roll"] + ["move e"] * 8)
    assert smelled_on(hunted.run(70)) == [1 + 60 + 1]


def test_water_washes_it_off(hunted):
    hunted.lay("~", 6)
    hunted.teasel(script=["roll"] + ["move e"] * 8)
    assert smelled_on(hunted.run(10)) == [7]


def test_a_masked_body_is_not_noticed_even_on_the_next_tile_or_below(scene):
    scene.tunnel(12)
    scene.odour(0, "musk", layer="burrow")
    scene.teasel(layer="burrow", script=["roll"] + ["move e"] * 8)
    scene.animal("Vixen", 9, "stoat", layer="burrow", smelling=SURE, keen_nose=True)
    assert smelled_on(scene.run(10)) == []


def test_the_mask_is_plain_to_every_nose(scene):
    scene.item(0, "muck_heap")
    scene.teasel(script=["roll"] + ["move e"] * 12)
    scene.fox(20, smelling=-SURE)
    smelled = scene.run(13).percepts("smell", "Vixen").only
    assert (smelled["turn"], smelled["source"], smelled["kind"]) == (11, "odour", "muck")


@pytest.mark.parametrize(("first", "modifier"), [("roll", 50), ("wait", 0)])
def test_the_mask_dulls_the_wearers_own_nose(scene, first, modifier):
    scene.item(0, "muck_heap")
    scene.teasel(script=[first] + ["move e"] * 13)
    scene.odour(15)
    assert scene.run(14).checks("smell", about="herbs").only["difficulty"] == 50 + modifier


@pytest.mark.parametrize(("first", "modifier"), [("roll", 50), ("wait", 0)])
def test_a_masked_trail_is_50_harder_to_find(scene, first, modifier):
    scene.lay(".", (0, 5))
    scene.item(0, "muck_heap")
    scene.teasel(script=[first] + ["move e"] * 20)
    scene.fox((10, 5), script=["wait"] * 21 + ["move n"] * 3)
    assert scene.run(24).checks("trail.find", "Vixen").only["difficulty"] == 50 + modifier


def test_an_old_trail_past_a_muck_heap_is_masked_there(scene):
    scene.item(1, "muck_heap")
    scene.trail(0, 9)
    scene.teasel()
    assert scene.run().checks("trail.find").only["difficulty"] == 100


def test_a_strong_odour_only_interferes(scene):
    scene.item(0, "wild_garlic")
    scene.teasel(script=["roll"] + ["move e"] * 28)
    scene.fox(38, smelling=SURE, keen_nose=True)
    log = scene.run(29)
    assert log.checks("smell", "Vixen", about="Teasel").only["difficulty"] == 50 + 20 + 25
    assert smelled_on(log) == [29]


def test_there_must_be_something_to_roll_in(scene):
    scene.teasel(script=["roll"])
    assert scene.run().of("refused").only["action"] == "roll"
