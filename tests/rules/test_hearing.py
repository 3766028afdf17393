from statistics import mean

import pytest

from game.content.creatures import Creature
from game.rules import hearing, loudness


@pytest.mark.parametrize(("barrier", "difficulty", "heard"), [("door", 33, 100), ("wall", 83, 57)])
def test_talk_behind_a_door_or_a_wall_has_the_documented_odds(
    content, rules, wins, barrier, difficulty, heard
):
    bonus = hearing.listener_bonus(rules, Creature(hearing=30, perception=10))
    risk = {"sound": content.noise["talking"].risk}
    check = hearing.hear_check(rules, bonus, risk, 8, {barrier: content.terrain[barrier].muffles})
    assert (check.bonus, check.difficulty, len(wins(check))) == (40, difficulty, heard)


@pytest.mark.parametrize(
    ("moved", "background", "heard"), [(False, False, 90), (True, False, 70), (True, True, 20)]
)
def test_the_odds_of_hearing_a_walk(content, rules, wins, moved, background, heard):
    bonus = hearing.listener_bonus(rules, Creature(hearing=30), moved=moved)
    risk = hearing.footstep_risk(content.noise["walk"], content.terrain["grass"], 10)
    assert len(wins(hearing.hear_check(rules, bonus, risk, 5, None, background))) == heard


@pytest.mark.parametrize(
    ("sneak", "laden", "about"),
    [(0, True, 25), (0, False, 50), (25, False, 75), (75, False, 125), (100, False, 150)],
)
def test_the_mean_risk_of_a_failed_creep(content, rules, sneak, laden, about):
    step, grass = content.noise["creep"], content.terrain["grass"]
    risks = [hearing.creep_risk(rules, step, grass, sneak, face, laden) for face in range(1, 101)]
    assert mean(sum(risk.values()) for risk in risks) == about + 0.5


def test_the_man_cat_and_owl_have_the_documented_sneak(content):
    assert [content.creature[kind].sneak for kind in ("man", "cat", "owl")] == [0, 75, 100]


@pytest.mark.parametrize(
    ("metres", "kinds"),
    [
        (2, ["whisper", "oiled_door"]),
        (10, ["talking", "picked_lock", "walk", "run"]),
        (30, ["shout", "bashed_door"]),
        (100, ["roar", "gunshot"]),
    ],
)
def test_how_far_each_sound_carries(content, rules, metres, kinds):
    for kind in kinds:
        assert hearing.sound_range(rules, content.noise[kind].range, False) == metres


def test_the_decibels_of_each_sound(content):
    kinds = (
        "leaves clock whisper household talking radio typewriter car lorry jackhammer gunshot jet"
    )
    assert [content.noise[kind].decibels for kind in kinds.split()] == list(range(10, 130, 10))


@pytest.mark.parametrize(
    ("metres", "risk", "level"),
    [(0, 0, 110), (1, 0, 110), (2, 0, 103.98), (10, 0, 90), (100, 0, 70), (10, 100, 80)],
)
def test_the_level_at_the_ear(rules, metres, risk, level):
    assert loudness.decibels_at_ear(rules, 110, metres, risk) == pytest.approx(level, abs=0.01)


@pytest.mark.parametrize(
    ("ringing", "temporary", "loss"), [(False, False, 5), (True, False, 30), (True, True, 55)]
)
def test_temporary_loss_replaces_ringing_and_permanent_loss_adds(rules, ringing, temporary, loss):
    assert loudness.deafness_penalty(rules, ringing, temporary, 5) == loss
