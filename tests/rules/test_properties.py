from hypothesis import given, settings
from hypothesis import strategies as some

from game.content.creatures import Creature
from game.content.kinds import Odour
from game.rules import hearing, loudness, smell, trails

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)
scores, metres = some.integers(-200, 200), some.integers(0, 100)
barriers = some.integers(0, 300)


@quick
@given(scores, metres, metres, barriers, barriers, some.booleans())
def test_distance_and_barriers_never_help_the_ear(rules, risk, near, more, walls, extra, din):
    easy = hearing.hear_check(rules, {}, {"sound": risk}, near, {"wall": walls}, din)
    hard = hearing.hear_check(rules, {}, {"sound": risk}, near + more, {"wall": walls + extra}, din)
    assert hard.difficulty >= easy.difficulty
    level = loudness.decibels_at_ear(rules, 90, near, walls)
    assert loudness.decibels_at_ear(rules, 90, near + more, walls + extra) <= level <= 90


@quick
@given(scores, metres, metres, some.none() | some.floats(-1, 1))
def test_distance_never_helps_the_nose(rules, risk, near, more, upwind):
    easy, hard = (
        smell.smell_check(rules, {}, Odour(risk=risk), far, upwind) for far in (near, near + more)
    )
    assert hard.difficulty >= easy.difficulty


@quick
@given(metres, some.integers(1, 2000), some.integers(0, 200), some.integers(0, 50))
def test_a_guess_is_never_long_nor_under_half_and_improves(rules, true, margin, practice, more):
    guess = hearing.guess_distance(rules, true, margin, practice)
    assert true / 2 <= guess <= hearing.guess_distance(rules, true, margin + more, practice) <= true
    assert guess <= hearing.guess_distance(rules, true, margin, practice + more) <= true


@quick
@given(some.integers(0, 5000), some.integers(0, 5000), some.integers(-4, 4))
def test_age_never_helps_a_tracker(content, rules, minutes, more, modifier):
    def difficulties(age):
        ground, rain = {"ground": modifier}, content.weather["rain"]
        following = trails.follow_check(rules, Creature(), age, ground, rain)
        return trails.find_check(rules, {}, age, 50).difficulty, following.difficulty

    fresh, old = difficulties(minutes), difficulties(minutes + more)
    assert old[0] >= fresh[0]
    assert old[1] >= fresh[1] >= 0


@quick
@given(scores, metres, barriers, some.booleans())
def test_the_bare_difficulty_of_hearing_is_that_of_the_check(rules, risk, far, walls, din):
    check = hearing.hear_check(rules, {}, {"sound": risk}, far, {"wall": walls}, din)
    assert hearing.hear_difficulty(rules, risk, far, walls, din) == check.difficulty
