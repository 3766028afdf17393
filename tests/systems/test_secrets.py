import pytest

SURE, HOPELESS = 1000, -1000


def found(log, who="Teasel"):
    return log.of("percept", who=who, source="secret")


@pytest.mark.parametrize("kind", ["snare", "bolt_hole", "cache"])
@pytest.mark.parametrize(("wit", "shown"), [(SURE, True), (HOPELESS, False)])
def test_a_secret_is_not_shown_until_it_is_found(scene, kind, wit, shown):
    scene.player(wit=wit)
    scene.item(1, kind)
    played = scene.start()
    assert bool(played.act("wait").of("percept")) == shown
    assert bool(played.view.remembered) == bool(played.view.attempts) == shown


def test_a_party_has_one_check_with_its_best_wit_on_coming_within_close_range(scene):
    scene.teasel(1, party="ours", wit=1, script=["move e"] * 3 + ["move w"] * 3, repeat=True)
    scene.animal("Burr", 0, party="ours", wit=4, script=["wait"] * 6 + ["move e"] * 9)
    scene.item(13, "snare", concealment=10)
    check = scene.run(60).of("check", rule="secret").only
    assert (check["turn"], check["about"]) == (2, "snare")
    assert (check["die"], check["bonus"], check["difficulty"]) == (6, 4, 10)


def test_each_party_has_its_own_check_for_each_secret(scene):
    scene.teasel(wit=SURE)
    scene.animal("Burr", 1, wit=HOPELESS)
    scene.item(4, "snare")
    scene.item(5, "cache")
    log = scene.run()
    assert len(log.of("check", rule="secret")) == 4
    assert (len(found(log)), len(found(log, "Burr"))) == (2, 0)


def test_there_is_no_check_for_a_perfectly_hidden_thing(scene):
    scene.teasel(wit=SURE)
    scene.item(1, "cache", perfectly_hidden=True)
    log = scene.run()
    assert not log.of("check")
    assert not log.of("percept")


@pytest.mark.parametrize("perfectly", [False, True])
def test_examine_takes_a_turn_and_reveals_one_tile(scene, perfectly):
    scene.teasel(1, wit=HOPELESS, script=["examine e", "wait"])
    for place in (0, 2, 3):
        scene.item(place, "cache", perfectly_hidden=perfectly)
    log = scene.run(2)
    assert (found(log).only["turn"], found(log).only["at"]) == (1, [2, 0])
    assert log.of("action").turns == [1, 2]
    assert not log.of("check", turn=1)


@pytest.mark.parametrize("perfectly", [False, True])
def test_search_takes_ten_minutes_and_reveals_all_within_close_range(scene, perfectly):
    scene.teasel(wit=HOPELESS, script=["search", "move e"])
    for place in (3, 10, 11):
        scene.item(place, "cache", perfectly_hidden=perfectly)
    log = scene.run(21)
    assert (found(log).turns, found(log).each("at")) == ([20, 20], [[3, 0], [10, 0]])
    assert log.of("action", action="move e").turns == [21]


@pytest.mark.parametrize(("wit", "held"), [(SURE, False), (HOPELESS, True)])
def test_only_a_snare_that_is_not_found_catches(scene, wit, held):
    scene.player(wit=wit)
    scene.item(1, "snare")
    played = scene.start()
    played.act("move e")
    assert played.view.me.condition.held == held


@pytest.mark.parametrize(("ground", "refusals"), [('"', 0), ("&", 0), (".", 1), (",", 1)])
def test_hide_needs_cover(scene, ground, refusals):
    scene.lay(ground, 0)
    scene.teasel(script=["hide"])
    assert len(scene.run().of("refused")) == refusals


@pytest.mark.parametrize(
    ("ground", "wit", "checks", "seen"),
    [('"', SURE, 1, True), ('"', HOPELESS, 1, False), ("&", SURE, 0, False)],
)
def test_a_hidden_animal_is_a_secret_and_perfect_in_the_best_cover(
    scene, ground, wit, checks, seen
):
    scene.lay(ground, 0)
    scene.teasel(script=["hide"])
    scene.fox(14, wit=wit, script=["move w"] * 13)
    log = scene.run(15)
    assert log.checks("secret", "Vixen", about="Teasel").turns == [4] * checks
    assert bool(log.percepts("sight", "Vixen")) == seen
    assert log.percepts("smell", "Vixen")[0]["at"] == [0, 0]


def test_it_is_a_secret_until_it_moves(scene):
    scene.draw('""')
    scene.teasel(hidden=True, script=["wait", "listen", "sniff", "move e"])
    scene.fox(2, wit=HOPELESS)
    assert scene.run(4).percepts("sight", "Vixen").turns == [4]


@pytest.mark.parametrize("action", ["examine w", "search"])
def test_examine_and_search_find_a_perfectly_hidden_animal(scene, action):
    scene.lay("&", 0)
    scene.teasel(hidden=True)
    scene.fox(1, script=[action])
    assert found(scene.run(20), "Vixen").only["about"] == "Teasel"


def test_a_hidden_companion_is_no_secret(scene):
    scene.lay('"', 2)
    scene.teasel(party="ours")
    scene.animal("Burr", 2, party="ours", hidden=True)
    log = scene.run()
    assert not log.of("check")
    assert log.percepts("sight").only["name"] == "Burr"
