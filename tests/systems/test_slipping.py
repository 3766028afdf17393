import pytest

SURE, HOPELESS = 1000, -1000


def cross(scene, gap, agility, step="run", cover="&", run_speed=4, run_up=0):
    """Teasel goes east from cover to cover, with a fox watching from 9 m south."""
    scene.draw(cover * (run_up + 1) + "." * gap + cover)
    script = [f"{step} e"] * (run_up + gap + 1)
    scene.teasel(agility=agility, run_speed=run_speed, script=script)
    scene.fox((run_up + 1, 9), facing="n")
    log = scene.run(12)
    return log.checks("slip"), bool(log.percepts("sight", "Vixen", about="Teasel"))


@pytest.mark.parametrize("cover", '&"')
@pytest.mark.parametrize("gap", [1, 2])
@pytest.mark.parametrize("run_speed", [2, 3, 4])
@pytest.mark.parametrize(("agility", "seen"), [(SURE, False), (HOPELESS, True)])
def test_a_run_across_a_short_gap_is_one_roll(scene, cover, gap, run_speed, agility, seen):
    checks, was_seen = cross(scene, gap, agility, cover=cover, run_speed=run_speed)
    check = checks.only
    assert (check["about"], check["die"], check["difficulty"]) == ("Vixen", 6, 5)
    assert (check["bonus"], was_seen) == (agility, seen)


@pytest.mark.parametrize("run_speed", [2, 4, 6])
def test_a_wider_gap_is_plain_view(scene, run_speed):
    assert cross(scene, 3, SURE, run_speed=run_speed) == ([], True)


@pytest.mark.parametrize("step", ["move", "creep"])
def test_only_a_run_can_slip(scene, step):
    assert cross(scene, 1, SURE, step) == ([], True)


def test_one_that_stays_behind_cover_is_unseen_with_no_check(scene):
    scene.draw("......", "######")
    scene.teasel(agility=HOPELESS, script=["run e"] * 4)
    scene.fox((2, 9))
    log = scene.run(2)
    assert not log.checks("slip")
    assert not log.percepts("sight", "Vixen")


@pytest.mark.parametrize("start", range(4))
@pytest.mark.parametrize(("agility", "seen"), [(SURE, False), (HOPELESS, True)])
def test_a_gap_in_a_wall_wherever_the_turn_ends(scene, start, agility, seen):
    scene.draw("." * 14, "######..######")
    scene.teasel(start, agility=agility, run_speed=4, script=["run e"] * 10)
    scene.fox((6, 16))
    log = scene.run(4)
    assert len(log.checks("slip")) == 1
    assert bool(log.percepts("sight", "Vixen")) == seen


def test_there_is_no_roll_without_a_watcher(scene):
    scene.draw("&.&")
    scene.teasel(script=["run e"] * 2)
    scene.fox((1, 9), facing="s", view_angle=90)
    assert not scene.run().checks("slip")


def test_one_that_stops_in_the_gap_is_seen(scene):
    scene.draw("&.&")
    scene.teasel(agility=SURE, script=["run e"])
    scene.fox((1, 9))
    assert scene.run(2).percepts("sight", "Vixen").turns == [1]


@pytest.mark.parametrize(("agility", "seen"), [(SURE, False), (HOPELESS, True)])
def test_the_player_slips_a_step_at_a_time(scene, agility, seen):
    scene.draw("&..&")
    scene.player(agility=agility)
    scene.fox((1, 9))
    played = scene.start()
    log = played.act("run e", "run e", "run e", "wait", "wait")
    assert len(log.checks("slip")) == 1
    assert bool(log.percepts("sight", "Vixen")) == seen
    assert [attempt.rule for attempt in played.view.attempts].count("slip") == 1


@pytest.mark.parametrize(("agility", "seen"), [(SURE, False), (HOPELESS, True)])
def test_a_hunter_slips_past_the_player_by_the_same_rule(scene, agility, seen):
    scene.draw("...", "#.#")
    scene.fox(0, agility=agility, script=["run e"] * 2)
    scene.player((1, 14))
    played = scene.start()
    assert len(played.act("wait").checks("slip", "Vixen")) == 1
    assert any(percept.sense == "sight" for percept in played.view.percepts) == seen
