import math

import pytest

from game.basics.directions import OFFSETS
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.kinds import Odour
from game.rules import smell, trails

NOSE = Place(0, 0)


def test_a_fox_12_metres_upwind_has_the_documented_odds(content, rules, wins):
    bonus = smell.nose_bonus(rules, Creature(smelling=20, perception=10))
    fox, at = smell.body_odour(content.creature["fox"]), Place(12, 0)
    check = smell.smell_check(rules, bonus, fox, 12, smell.upwindness("e", NOSE, at))
    assert check.difficulty_terms == {"odour": 50, "distance": 30, "wind": -50}
    assert len(wins(check)) == 100
    assert wins(check, 25) == wins(smell.identify_check(check), 25) == list(range(25, 101))
    assert smell.odour_range(rules, fox, True, smell.upwindness("w", NOSE, at)) < 12


@pytest.mark.parametrize("wind", OFFSETS)
def test_the_reach_and_the_winds_help_at_every_angle(rules, wind):
    across, down = OFFSETS[wind]
    for source in list(NOSE.around(6))[1:]:
        turn = math.degrees(math.atan2(source.y, source.x) - math.atan2(down, across))
        degrees = round(abs((turn + 180) % 360 - 180), 9)
        upwind = smell.upwindness(wind, NOSE, source)
        reach = 10 * 2 ** math.cos(math.radians(degrees))
        assert smell.odour_range(rules, Odour(), True, upwind) == pytest.approx(reach)
        check = smell.smell_check(rules, {}, Odour(risk=50), 0, upwind)
        assert check.difficulty == (0 if degrees <= 45 else 50)


@pytest.mark.parametrize(
    ("kind", "metres"), [("smoke", 20), ("rot", 20), ("garlic", 20), ("musk", 30), ("muck", 30)]
)
def test_how_far_the_strong_odours_carry_in_calm_air(content, rules, kind, metres):
    assert smell.odour_range(rules, content.odour[kind], True, None) == metres


@pytest.mark.parametrize(
    ("rival", "wet", "noticed"), [(0, False, 70), (25, False, 45), (0, True, 20)]
)
def test_the_odds_of_a_subtle_odour(rules, wins, rival, wet, noticed):
    check = smell.smell_check(rules, {"smelling": 30}, Odour(risk=50), 7, None, rival, wet)
    assert len(wins(check)) == noticed


@pytest.mark.parametrize(
    ("minutes", "odour", "company", "masked", "found"),
    [
        (59, 50, 0, False, 85),
        (120, 50, 0, False, 65),
        (0, 75, 0, False, 60),
        (0, 50, 2, False, 95),
        (0, 50, 0, True, 35),
    ],
)
def test_the_odds_of_finding_a_trail(rules, wins, minutes, odour, company, masked, found):
    bonus = trails.finder_bonus(rules, Creature(smelling=20, perception=5))
    assert len(wins(trails.find_check(rules, bonus, minutes, odour, company, masked))) == found


def test_following_over_rock_in_rain_has_the_documented_odds(content, rules, wins):
    rock = trails.ground_terms(rules, "rock", content.terrain["rock"], 1, False)
    check = trails.follow_check(rules, Creature(smell_level=4), 15, rock, content.weather["rain"])
    assert (check.difficulty, wins(check)) == (6, [3, 4, 5, 6])


@pytest.mark.parametrize(
    ("ground", "tiles", "night", "modifier"),
    [
        ("grass", 9, False, 0),
        ("mud", 1, False, -2),
        ("snow", 1, False, -2),
        ("mud", 1, True, 0),
        ("rock", 1, True, 1),
        ("road", 3, False, 2),
        ("stream", 3, False, 2),
        ("stream", 4, False, 4),
    ],
)
def test_following_on_each_ground_in_each_weather(
    content, rules, wins, ground, tiles, night, modifier
):
    tracker = Creature(smell_level=4)
    terms = trails.ground_terms(rules, ground, content.terrain[ground], tiles, night)
    assert trails.follow_check(rules, tracker, 0, terms, content.weather["freezing_rain"]) is None
    for weather, factor in (("clear", 1), ("snow", 2), ("rain", 3)):
        for minutes in range(0, 70, 5):
            for windy in (False, True):
                difficulty = max(minutes // 10 + modifier + 2 * windy, 0) * factor
                check = trails.follow_check(
                    rules, tracker, minutes, terms, content.weather[weather], windy
                )
                assert check.difficulty == difficulty
                assert wins(check) == [face for face in range(1, 7) if face + 4 > difficulty]


@pytest.mark.parametrize("smelling", [0, 25, 31, 200])
@pytest.mark.parametrize("odour", [-10, 50, 75])
def test_a_trail_is_cold_from_the_first_hour_in_which_no_roll_finds_it(rules, smelling, odour):
    bonus = {"smelling": smelling}
    hours = trails.hours_until_cold(rules, bonus, odour)
    assert trails.find_check(rules, bonus, 60 * hours - 1, odour).possible
    assert not trails.find_check(rules, bonus, 60 * hours, odour).possible
