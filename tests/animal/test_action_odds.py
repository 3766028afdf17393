"""The odds that the player is shown are those of the check that the game then rolls."""

import pytest

from game.animal.action_odds import action_odds
from game.animal.wording import describe_attempt, describe_chance
from game.rules.checks import Check, nonzero_terms

CERTAIN_SKILL = 1000


def shown_checks(played, content, words):
    """Return the checks that the player is shown under a label that contains these words."""
    return [odds.check for odds in action_odds(played.view, content) if words in odds.label]


def assert_matches_event(checks, event):
    (check,) = checks
    terms = {
        "bonus": nonzero_terms(check.bonus_terms),
        "difficulty": nonzero_terms(check.difficulty_terms),
    }
    assert (check.rule, check.die, terms) == (event["rule"], event["die"], event["terms"])


def add_typical_hunter(scene, kind, at):
    """Add a motionless hunter with its kind's default skills, which the previews assume."""
    scene.add("creature", kind, at, name="Hunter", script=[])


def test_the_odds_of_creeping_and_slipping_match_the_rolls(scene, content):
    scene.draw("&.&")
    scene.player(agility=2)
    scene.fox((1, 9))
    played = scene.start()
    creep, slip = shown_checks(played, content, "Creep"), shown_checks(played, content, "Slip")
    assert_matches_event(slip, played.act("run e", "run e", "wait").checks("slip").only)
    assert_matches_event(creep, played.act("creep e").checks("creep").only)
    assert describe_chance(creep[0]) == "3 in 6"


@pytest.mark.parametrize("fields", [{"lacks": ["sight"]}, {"layer": "burrow", "burrows": False}])
def test_the_odds_of_acting_blind_match_the_roll(scene, content, fields):
    scene.tunnel(3)
    scene.player(wit=1, **fields)
    played = scene.start()
    assert_matches_event(
        shown_checks(played, content, "dark"), played.act("run e").checks("blind").only
    )


@pytest.mark.parametrize("ground", ".%^=")
@pytest.mark.parametrize(("weather", "speed"), [("clear", "calm"), ("rain", "high")])
def test_the_odds_of_following_a_trail_are_shown_once_dated_and_match_the_roll(
    scene, content, ground, weather, speed
):
    scene.settings["weather"] = weather
    scene.wind("n", speed)
    scene.draw(ground * 9)
    scene.player(smelling=CERTAIN_SKILL, smell_level=20)
    scene.trail(0, 8, minutes_old=19)
    played = scene.start()
    # The odds would tell the age of a trail that it has not dated yet.
    assert not shown_checks(played, content, "Follow")
    played.act("track")
    odds = shown_checks(played, content, "Follow")
    assert_matches_event(odds, played.act("trail rabbit").checks("trail.follow").only)


@pytest.mark.parametrize(("gait", "verb"), [("walk", "move"), ("run", "run")])
@pytest.mark.parametrize(("ground", "speed"), [(".", "calm"), (",", "high")])
def test_the_odds_of_being_heard_match_the_roll(scene, content, gait, verb, ground, speed):
    scene.wind("n", speed)
    scene.lay(ground, (0, 0), (0, 1))
    scene.player(sneak=5)
    add_typical_hunter(scene, "fox", 8)
    played = scene.start()
    before = shown_checks(played, content, f"hears you {gait}")
    assert_matches_event(before, played.act(f"{verb} s", "wait").checks("hear", "Hunter").only)


@pytest.mark.parametrize(("wind", "ground"), [("w", "."), ("n", "."), ("w", "~")])
def test_the_odds_of_being_smelled_match_the_roll(scene, content, wind, ground):
    scene.wind(wind)
    scene.lay(ground, 0)
    scene.player()
    add_typical_hunter(scene, "fox", 8)
    played = scene.start()
    before = shown_checks(played, content, "smells you")
    assert_matches_event(before, played.act("wait").checks("smell", "Hunter").only)


@pytest.mark.parametrize(("kind", "rivals"), [("wild_garlic", [25]), ("muck_heap", [])])
def test_garlic_adds_difficulty_and_muck_prevents_the_check(scene, content, kind, rivals):
    scene.item(0, kind)
    scene.player()
    add_typical_hunter(scene, "fox", 8)
    played = scene.start()
    played.act("roll")
    checks = shown_checks(played, content, "smells you")
    assert [check.difficulty_terms["other odours"] for check in checks] == rivals


@pytest.mark.parametrize(("kind", "metres"), [("fox", 6), ("fox", 2), ("owl", 2)])
def test_no_odds_of_smell_are_shown_when_nothing_would_be_rolled(scene, content, kind, metres):
    scene.wind("e")
    scene.player(knows=[kind])
    add_typical_hunter(scene, kind, metres)
    played = scene.start()
    assert shown_checks(played, content, "hears you walk")
    assert not shown_checks(played, content, "smells you")


def test_an_unperceived_hunter_adds_nothing(scene, content):
    scene.lay("T", 3)
    scene.player()
    add_typical_hunter(scene, "fox", 6)
    assert not shown_checks(scene.start(), content, "That")


@pytest.mark.parametrize(("risk", "words"), [(0, "certain"), (43, "57 in 100"), (100, "no chance")])
def test_a_chance_is_put_into_words(risk, words):
    assert describe_chance(Check("hear", 100, {}, {"risk": risk})) == words


def test_a_check_is_read_term_by_term(scene, content):
    scene.lay(",", 5)
    scene.player(hearing=30, perception=10)
    scene.fox(6, sneak=12, script=["move w"])
    played = scene.start()
    roll = played.act("wait").checks("hear").only["roll"]
    (attempt,) = played.view.attempts
    terms = "25 step + 12 sneak \N{MINUS SIGN} 25 noisy ground + 5 distance"
    assert describe_attempt(attempt, content).endswith(f": {roll} + 40 against {terms}")
