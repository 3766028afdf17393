import pytest


def test_at_turn_0_everyone_only_senses(scene):
    scene.teasel(script=["move e"])
    scene.fox(2, script=["move e"])
    scene.noise(1)
    log = scene.run(0)
    assert set(log.each("type")) == {"check", "percept"}
    assert not log.checks("hear")


def test_animals_act_in_a_fixed_order_and_then_everyone_senses(scene):
    scene.teasel(hearing=1000, script=["move e"], repeat=True)
    scene.fox(5, script=["move e"], repeat=True)
    log = scene.run(3)
    for turn in (1, 2, 3):
        first, second, *rest = [event for event in log if event["turn"] == turn]
        assert (first["who"], second["who"]) == ("Teasel", "Vixen")
        assert first["type"] == second["type"] == "action"
        assert {event["type"] for event in rest} == {"check", "percept"}


@pytest.mark.parametrize(
    ("action", "turns"),
    [
        ("listen", [1, 2, 3]),
        ("sniff", [1, 2, 3]),
        ("examine", [1, 2, 3]),
        ("hide", [1, 2, 3]),
        ("move e", [1, 2, 3]),
        ("creep e", [1, 3, 5]),
        ("run e", [1, 1, 2]),
    ],
)
def test_how_long_an_action_takes(scene, action, turns):
    scene.lay('"', 0)
    scene.teasel(run_speed=2, script=[action] * 3)
    assert scene.run(6).of("action", action=action).turns == turns


def test_what_overruns_a_turn_is_carried_and_wait_fills_the_rest(scene):
    scene.teasel(run_speed=2, script=["run e", "move e", "run e", "run e", "wait", "move e"])
    assert scene.run(4).of("action").turns == [1, 1, 2, 3, 3, 4]


def test_ten_minutes_are_twenty_turns(scene):
    scene.settings["time"] = "23:55"
    scene.player()
    played = scene.start()
    played.act(*["wait"] * 20)
    assert played.view.sky.minute == 5
