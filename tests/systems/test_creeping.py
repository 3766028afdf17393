import pytest

SURE, HOPELESS = 1000, -1000


def test_a_creeping_step_takes_two_turns(scene):
    scene.teasel(script=["creep e"] * 3)
    steps = scene.run(6).of("action", action="creep e")
    assert (steps.turns, steps.each("at")) == ([1, 3, 5], [[1, 0], [2, 0], [3, 0]])


@pytest.mark.parametrize(("metres", "rolls"), [(10, 1), (11, 0)])
def test_it_is_silent_beyond_close_range_even_to_keen_ears(scene, metres, rolls):
    scene.teasel(hearing=1000, keen_ears=True)
    scene.fox(metres + 1, agility=HOPELESS, script=["creep w"])
    log = scene.run(2)
    assert len(log.checks("creep", "Vixen")) == len(log.percepts("hearing")) == rolls


def test_a_failure_is_heard_only_by_those_within_close_range(scene):
    scene.teasel(hearing=1000, keen_ears=True)
    scene.animal("Near", 15, hearing=1000)
    scene.fox(12, agility=HOPELESS, script=["creep w"])
    assert scene.run().of("percept", sense="hearing").each("who") == ["Near"]


def test_its_own_party_asks_for_no_roll(scene):
    scene.teasel(party="ours", agility=HOPELESS, script=["creep e"])
    scene.animal("Sorrel", 4, party="ours")
    assert not scene.run(2).of("check")


def test_one_roll_a_step_however_many_listen(scene):
    for place in (0, 1, 2):
        scene.animal(f"Listener {place}", place)
    scene.fox(8, agility=3, script=["creep w"] * 2)
    checks = scene.run(4).checks("creep", "Vixen")
    assert checks.turns == [1, 3]
    assert {(check["die"], check["bonus"], check["difficulty"]) for check in checks} == {(6, 3, 5)}


def test_a_success_is_silent_and_a_failure_gives_a_check(scene):
    scene.teasel(hearing=1000)
    scene.fox(6, agility=2, script=["creep w", "creep e"], repeat=True)
    log = scene.run(60)
    failures = [check["turn"] for check in log.checks("creep", "Vixen") if check["roll"] <= 3]
    assert 0 < len(failures) < 30
    assert log.checks("hear").turns == failures


@pytest.mark.parametrize(
    ("sneak", "load", "mean"),
    [(0, "apple", 25), (0, None, 50), (25, None, 75), (75, None, 125), (100, None, 150)],
)
def test_the_risk_is_one_opposed_roll_for_all_listeners(scene, sneak, load, mean):
    scene.teasel(0, hearing=1000)
    scene.animal("Other", 10, hearing=1000)
    scene.animal("Man", 6, "man", agility=HOPELESS, sneak=sneak, carries=load, script=["creep w"])
    log = scene.run()
    mine, other = log.checks("hear").only, log.checks("hear", "Other").only
    roll = mine["terms"]["difficulty"]["opposed roll"]
    assert 1 <= roll <= 100
    assert mine["difficulty"] == other["difficulty"] == roll - 50 + mean + 5


def test_dry_leaves_betray_a_failed_creep(scene):
    scene.teasel(hearing=1000)
    scene.fox(6, agility=HOPELESS, script=["creep w"])
    on_grass = scene.run().checks("hear").only["difficulty"]
    scene.lay(",", 5)
    assert scene.run().checks("hear").only["difficulty"] == on_grass - 25


@pytest.mark.parametrize("kind", ["rabbit", "fox", "stoat", "owl", "cat", "dog", "man", "badger"])
def test_every_animal_can_creep_in_silence(scene, kind):
    scene.teasel(hearing=1000)
    scene.animal("Creeper", 6, kind, agility=SURE, script=["creep w", "move w"])
    assert scene.run(3).percepts("hearing").turns == [3]
