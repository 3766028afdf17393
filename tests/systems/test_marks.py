import pytest

SURE = 1000
DAY = 24 * 60
SORREL = {"sex": "male", "age": 20, "profession": "digger", "breeding": True, "agility": 9}
FACTS = [
    ("species", "rabbit"),
    ("sex", "male"),
    ("age", 20),
    ("profession", "digger"),
    ("best_trait", "agility"),
    ("breeding", True),
]


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("mark", {}),
        ("mark mine", {"message": "mine"}),
        ("mark danger", {"message": "danger"}),
        ("mark food", {"message": "food"}),
        ("mark this way ne", {"message": "this way", "direction": "ne"}),
        ("mark seeking a mate", {"message": "seeking a mate"}),
    ],
)
def test_a_mark_carries_its_message(scene, words, facts):
    scene.teasel(smell_level=1)
    scene.animal("Sorrel", 1, script=[words])
    read = scene.run().percepts("smell", source="mark").only
    assert (read["about"], read["at"]) == ("Sorrel", [1, 0])
    assert read["facts"] == facts | {"species": "rabbit"}


@pytest.mark.parametrize(("place", "read"), [(0, 1), (1, 1), ((1, 1), 1), (2, 0)])
def test_it_is_read_from_its_own_tile_or_the_next(scene, place, read):
    scene.teasel(smell_level=3, smelling=SURE, keen_nose=True)
    scene.mark(place)
    log = scene.run(3)
    assert len(log.of("percept")) == len(log.percepts("smell", source="mark")) == read
    assert not log.of("check")


@pytest.mark.parametrize(("minutes", "legible"), [(3 * DAY, True), (3 * DAY + 60, False)])
def test_it_needs_no_check_for_as_many_days_as_the_rating(scene, minutes, legible):
    scene.teasel(smell_level=2, smell_bonus=1, script=["identify e"])
    scene.mark(1, message="food", minutes_old=minutes)
    log = scene.run()
    assert bool(log.percepts("smell")[0]["facts"]) == legible
    assert log.checks("spoor").each("difficulty") == ([] if legible else [4 + 3])


@pytest.mark.parametrize("rating", range(8))
def test_it_gives_the_facts_up_to_the_rating(scene, rating):
    scene.teasel(smell_level=rating, wit=2)
    scene.mark(1, **SORREL)
    assert (scene.run().percepts("smell").only["facts"] or {}) == dict(FACTS[:rating])


def test_a_scout_adds_its_wit(scene):
    scene.teasel(smell_level=2, wit=3, profession="scout")
    scene.mark(1, **SORREL)
    assert scene.run().percepts("smell").only["facts"] == dict(FACTS[:5])


def test_a_scouts_wit_does_not_make_an_old_mark_legible(scene):
    scene.teasel(smell_level=2, wit=3, profession="scout")
    scene.mark(1, minutes_old=3 * DAY)
    assert scene.run().percepts("smell").only["facts"] is None


@pytest.mark.parametrize(("knows", "name"), [(["Sorrel"], "Sorrel"), ([], None)])
def test_it_names_its_marker_if_the_two_have_met(scene, knows, name):
    scene.teasel(smell_level=3, knows=knows)
    scene.mark(1)
    assert scene.run().percepts("smell").only["name"] == name


def test_a_marks_facts_are_those_of_its_maker_on_the_map(scene):
    scene.teasel(smell_level=6)
    scene.animal("Sorrel", 9, **SORREL)
    scene.mark(1)
    assert scene.run().percepts("smell").only["facts"] == dict(FACTS)


def test_the_same_facts_come_with_an_identified_body_or_trail(scene):
    scene.teasel(smell_level=4, smelling=SURE, keen_nose=True)
    scene.animal("Burr", 6, **SORREL)
    scene.trail(1, 4, **SORREL)
    assert scene.run().percepts("smell").each("facts") == [dict(FACTS[:4])] * 2


def test_a_mark_tells_a_predator_that_rabbits_live_here(scene):
    scene.teasel(3, script=["mark mine"] + ["move e"] * 9)
    scene.fox(0, smell_level=4, script=["wait"] * 10 + ["move e"] * 2)
    assert scene.run(12).percepts("smell", "Vixen", source="mark").only["kind"] == "rabbit"


def test_a_runner_reads_what_it_passes(scene):
    scene.teasel(smell_level=1, run_speed=6, script=["run e"] * 6)
    scene.mark(3, message="danger")
    assert scene.run().percepts("smell").only["facts"]["message"] == "danger"


def test_a_chinned_animal_is_taken_for_one_of_the_party_for_three_days(scene):
    scene.long_turns(15)
    scene.player(smelling=-SURE, diet=[])
    scene.animal("Burr", 2, player=True)
    scene.animal("Stranger", 1, lacks=["smell"])
    played = scene.start()

    def familiar():
        mine = (
            percept
            for percept in played.view.percepts
            if (percept.sense, percept.by) == ("smell", "Teasel")
        )
        return next(mine).familiar

    taken = [familiar()]
    for action in ["chin e"] + ["wait"] * (3 * DAY // 15 + 1):
        played.act(action)
        taken.append(familiar())
    assert taken == [False] + [True] * (1 + 3 * DAY // 15) + [False]


def test_the_rest_of_the_party_knows_a_chinned_animal_at_once(scene, set_margin):
    teasel = scene.teasel(party="ours", keen_nose=True)
    scene.animal("Burr", 9, party="ours", script=["chin w"])
    scene.animal("Stranger", 8)
    set_margin(scene, teasel, "smelling", "smell", 1)
    assert scene.run().percepts("smell").each("kind") == [None, "rabbit"]


def test_chin_needs_someone_there(scene):
    scene.teasel(script=["chin e"])
    assert scene.run().of("refused").only["action"] == "chin e"
