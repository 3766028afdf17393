import pytest


def hearing_by_turn(scene, turns):
    """Return Teasel's bonus on each turn, against a tick that it is sure to hear."""
    scene.noise(2, "clock", risk=-1000)
    checks = scene.run(turns).checks("hear", about="clock")
    return dict(zip(checks.turns, checks.each("bonus"), strict=True))


@pytest.mark.parametrize(("decibels", "doing"), [(39, "sleeping"), (40, "alert")])
def test_40_wakes_a_sleeper(scene, decibels, doing):
    scene.player()
    scene.bang(1, decibels)
    played = scene.start()
    played.act("rest")
    assert played.view.me.doing == doing


@pytest.mark.parametrize(("decibels", "refusals"), [(39, 0), (40, 1)])
def test_40_spoils_rest(scene, decibels, refusals):
    scene.player()
    scene.bang(1, decibels)
    assert len(scene.start().act("wait", "rest").of("refused")) == refusals


@pytest.mark.parametrize(("decibels", "risk", "words"), [(49, 0, True), (50, 50, False)])
def test_50_garbles_calls_and_is_background_to_other_sounds(scene, decibels, risk, words):
    scene.teasel(hearing=1000)
    scene.bang(1, decibels)
    scene.noise(5, words="Come here")
    log = scene.run()
    assert log.checks("hear", about="talking").only["difficulty"] == 5 + risk
    assert bool(log.percepts("hearing", about="talking").only["facts"]) == words
    assert log.checks("hear", about="gunshot").only["difficulty"] == -100 + 1


@pytest.mark.parametrize(("decibels", "refusals"), [(49, 0), (50, 1)])
def test_50_drowns_an_order(scene, decibels, refusals):
    scene.player()
    scene.animal("Sorrel", 2, player=True)
    scene.bang(1, decibels)
    assert len(scene.start().act("wait", "order stay").of("refused")) == refusals


def test_60_builds_stress_and_70_twice_as_fast(new_scene):
    def stress(decibels):
        scene = new_scene()
        scene.player()
        scene.bang(1, decibels)
        played = scene.start()
        played.act("wait")
        return played.view.me.condition.stress

    assert stress(59) == 0 < stress(60) == stress(69)
    assert stress(70) == 2 * stress(60)


@pytest.mark.parametrize(
    ("decibels", "loss", "turns", "lasting"),
    [
        (79, 0, 0, 0),
        (80, 25, 20, 0),
        (89, 25, 20, 0),
        (90, 50, 120, 0),
        (99, 50, 120, 0),
        (100, 50, 120, 5),
    ],
)
def test_loss_of_hearing_and_how_long_it_lasts(scene, decibels, loss, turns, lasting):
    scene.teasel()
    scene.bang(1, decibels)
    bonus = hearing_by_turn(scene, turns + 3)
    assert list(bonus.values()) == [0, *[-loss - lasting] * turns, -lasting, -lasting]


def test_permanent_loss_comes_once_an_hour_and_stops_at_25(scene):
    scene.long_turns(15)
    scene.teasel()
    scene.bang(1, 100, lasts=28)
    bonus = hearing_by_turn(scene, 40)
    lasting = [-bonus[turn] - 50 for turn in range(2, 30)]
    assert lasting == [5] * 4 + [10] * 4 + [15] * 4 + [20] * 4 + [25] * 12
    assert bonus[40] == -25


@pytest.mark.parametrize(
    ("between", "decibels"), [(".", 100), ("+", 102), ("#", 107), ("++", 105), ("##", 115)]
)
@pytest.mark.parametrize(("short", "loss"), [(0, -25), (1, 0)])
def test_the_level_falls_with_distance_and_walls(scene, between, decibels, short, loss):
    scene.draw("....." + between)
    scene.teasel()
    scene.bang(10, decibels - short)
    assert hearing_by_turn(scene, 2)[2] == loss


def test_no_check_is_needed_to_be_harmed(scene):
    scene.player(hearing=-1000)
    scene.bang(1, 90)
    played = scene.start()
    assert not played.act("wait").percepts("hearing")
    assert played.view.me.condition.deafness == 50
    assert "deafened" in played.happenings
