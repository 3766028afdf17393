from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.creatures import Creature
from game.content.kinds import Odour
from game.rules import hearing, loudness, smell, trails

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)
scores, metres = st.integers(-200, 200), st.integers(0, 100)
barriers = st.integers(0, 300)


@quick
@given(scores, metres, metres, barriers, barriers, st.booleans())
def test_distance_and_barriers_never_help_the_ear(
    rules, risk, near, more, walls, extra, background
):
    easy = hearing.hear_check(rules, {}, {"sound": risk}, near, {"wall": walls}, background)
    hard = hearing.hear_check(
        rules, {}, {"sound": risk}, near + more, {"wall": walls + extra}, background
    )
    assert hard.difficulty >= easy.difficulty
    level = loudness.decibels_at_ear(rules, 90, near, walls)
    assert loudness.decibels_at_ear(rules, 90, near + more, walls + extra) <= level <= 90


@quick
@given(scores, metres, metres, st.none() | st.floats(-1, 1))
def test_distance_never_helps_the_nose(rules, risk, near, more, upwind):
    easy, hard = (
        smell.smell_check(rules, {}, Odour(risk=risk), far, upwind) for far in (near, near + more)
    )
    assert hard.difficulty >= easy.difficulty


@quick
@given(metres, st.integers(1, 2000), st.integers(0, 200), st.integers(0, 50))
def test_a_distance_guess_is_from_half_to_exact_and_improves_with_skill(
    rules, true, margin, practice, more
):
    guess = hearing.guess_distance(rules, true, margin, practice)
    assert true / 2 <= guess <= hearing.guess_distance(rules, true, margin + more, practice) <= true
    assert guess <= hearing.guess_distance(rules, true, margin, practice + more) <= true


@quick
@given(st.integers(0, 5000), st.integers(0, 5000), st.integers(-4, 4))
def test_age_never_helps_a_tracker(content, rules, minutes, more, modifier):
    def difficulties(age):
        ground, rain = {"ground": modifier}, content.weather["rain"]
        following = trails.follow_check(rules, Creature(), age, ground, rain)
        return trails.find_check(rules, {}, age, 50).difficulty, following.difficulty

    fresh, old = difficulties(minutes), difficulties(minutes + more)
    assert old[0] >= fresh[0]
    assert old[1] >= fresh[1] >= 0


@quick
@given(scores, metres, barriers, st.booleans())
def test_hear_difficulty_equals_the_difficulty_of_hear_check(rules, risk, far, walls, background):
    check = hearing.hear_check(rules, {}, {"sound": risk}, far, {"wall": walls}, background)
    assert hearing.hear_difficulty(rules, risk, far, walls, background) == check.difficulty
