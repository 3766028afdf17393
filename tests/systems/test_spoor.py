import pytest

SURE, HOPELESS = 1000, -1000
DAY = 24 * 60


@pytest.mark.parametrize(
    ("minutes", "difficulty"),
    [(0, 3), (59, 3), (60, 4), (DAY - 1, 4), (DAY, 5), (2 * DAY - 1, 5), (3 * DAY, 7)],
)
def test_the_difficulty_by_age(scene, minutes, difficulty):
    scene.teasel(smell_level=2, smell_bonus=1, script=["identify e"])
    scene.spoor(1, minutes_old=minutes)
    check = scene.run().checks("spoor", about="Vixen").only
    assert (check["die"], check["bonus"], check["difficulty"]) == (6, 3, difficulty)


@pytest.mark.parametrize("form", ["droppings", "fur", "blood"])
@pytest.mark.parametrize(("knows", "kind"), [(["fox", "Vixen"], "fox"), ([], None)])
def test_a_success_gives_the_age_and_a_species_that_it_has_met(scene, form, knows, kind):
    scene.teasel(smell_level=SURE, knows=knows, script=["identify e"])
    scene.spoor(1, form=form, minutes_old=200)
    before, after = scene.run().percepts("smell", source="spoor")
    assert (before["kind"], before["facts"]) == (None, None)
    assert (after["kind"], after["name"], after["facts"]["minutes_old"]) == (kind, None, 200)
    assert after["facts"].get("species") == kind


def test_a_failure_gives_nothing(scene):
    scene.teasel(smell_level=HOPELESS, knows=["fox"], script=["identify e"])
    scene.spoor(1)
    smelled = scene.run().percepts("smell").only
    assert (smelled["kind"], smelled["facts"]) == (None, None)


@pytest.mark.parametrize(("knows", "name"), [(["Sorrel"], "Sorrel"), ([], None)])
def test_its_own_species_needs_no_check_and_the_check_names_one_it_has_met(scene, knows, name):
    scene.teasel(smell_level=SURE, knows=knows, script=["identify e"])
    scene.spoor(1, "rabbit", "Sorrel")
    before, after = scene.run().percepts("smell")
    assert (before["turn"], before["kind"], before["name"]) == (0, "rabbit", None)
    assert (after["kind"], after["name"]) == ("rabbit", name)


@pytest.mark.parametrize(("party", "tries"), [("ours", 0), ("theirs", 1)])
def test_one_animal_of_a_party_may_try_once(scene, party, tries):
    scene.teasel(party="ours", smell_level=HOPELESS, script=["identify e"] * 2)
    scene.animal("Burr", 2, party=party, smell_level=SURE, script=["identify w"])
    scene.spoor(1)
    log = scene.run(2)
    assert (len(log.checks("spoor")), len(log.checks("spoor", "Burr"))) == (1, tries)
    assert log.of("refused", who="Teasel").turns == [2]


def left_by_teasel(played):
    return {percept.look for percept in played.view.remembered if percept.source == "spoor"}


def test_an_animal_leaves_droppings_as_it_lives(scene):
    scene.long_turns(15)
    scene.player()
    played = scene.start()
    played.act(*["wait"] * 8 * 4)
    assert left_by_teasel(played) == {"droppings"}


def test_thorns_take_fur(scene):
    scene.draw("." + "&" * 40)
    scene.player()
    played = scene.start()
    played.act(*["move e"] * 40)
    assert "fur" in left_by_teasel(played)


def test_a_wound_leaves_blood_along_the_way(scene):
    scene.teasel(1, script=["wait"] + ["move e"] * 4)
    scene.animal("Burr", 0, agility=SURE, script=["kick e"] + ["move e"] * 4)
    found = scene.run(5).percepts("smell", "Burr", source="spoor", about="Teasel")
    assert {x for x, _ in found.each("at")} == {1, 2, 3, 4, 5}
