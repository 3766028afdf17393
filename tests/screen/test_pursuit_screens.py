"""The opening, the gauge of the lead, and the map at a rest."""

import pytest
from pygame import Rect

from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.presenting.sky_wording import describe_lead, describe_wind_behind
from tests.play.test_pursuit import FIELD


@pytest.fixture
def session(mods):
    return PlayerSession(JourneyOptions(), load_content(mods(FIELD % (60, "vixen"))), seed=0)


def test_the_opening_comes_before_the_first_region(launch_game, session):
    player = launch_game(session)
    assert player.scene.caption == "The warren"
    player.press("up", "return")
    assert (player.scene.caption, player.actions) == ("The field", [])
    player.frame_hash()
    assert Rect(0, 0, 1024, 640).contains(player.scene.area)


def test_a_rest_shows_the_pursuit_before_the_next_region(launch_game, session):
    player = launch_game(session)
    player.press("return", "return")
    while not session.stage:
        session.autoplay_until(session.view.turn + 1)
    player.press("g")
    assert player.scene.caption == "The pursuit"
    player.frame_hash()
    was, now = player.scene.summary()
    assert was.startswith("You came in 60 turns ahead of Old Tatter")
    assert now.endswith(f"start {session.view.pursuit.head_start} turns ahead of Old Tatter.")
    player.press("return")
    assert player.scene.caption == "A new knack"
    player.press("1")
    assert player.scene.caption == "The next field"


@pytest.mark.parametrize(
    ("estimate", "text"), [(58, "Old Tatter: ~60 turns behind"), (3, "Old Tatter may be close")]
)
def test_the_gauge_claims_no_more_precision_than_it_has(session, estimate, text):
    assert describe_lead(session.view.pursuit._replace(estimate=estimate)) == text


@pytest.mark.parametrize(
    ("wind", "text"),
    [("w", "You would smell it coming"), ("e", "Your scent blows back to it"), ("n", None)],
)
def test_the_gauge_says_who_would_smell_whom(session, wind, text):
    view = session.view._replace(sky=session.view.sky._replace(wind_from=wind))
    assert describe_wind_behind(view, view.pursuit._replace(behind="w")) == text


def test_the_key_for_resting_waits_for_news_when_nobody_is_tired(launch_game, session):
    player = launch_game(session)
    player.press("return", "return", "z")
    assert set(player.actions) == {"wait"}
    assert session.view.pursuit.estimate == 60 - 15


def test_digging_goes_on_in_the_new_warren(launch_game, mods):
    short = FIELD % (900, "vixen")
    short = short.replace("most = 60", "most = 900") + "winter = 900\n"
    content = load_content(mods(short))
    session = PlayerSession(JourneyOptions(), content, seed=0)
    while not (session.view.goal.stage == "prepare" and session.view.me.place.layer):
        session.autoplay_until(session.view.turn + 1)
        assert not session.view.outcome
    player, start = launch_game(session), session.view.me.place
    while not hasattr(player.scene, "run_command"):
        player.press("return")
    player.press("D", "up")
    # It goes on for longer than the 5 m of a dig on the way, until 25 m or something stops it.
    assert session.view.me.place in [start.away("n", metres) for metres in range(6, 26)]
