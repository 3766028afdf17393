"""Tests the scenes of a journey. A mod makes the journey short and safe."""

import pytest

from game.basics.grid import Place
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.run_summaries import daily_seed, past_runs
from game.play.session import PlayerSession
from game.presenting.destinations import last_direction_mark

SAFE = "[difficulty.normal]\ndanger = 0\n[journey.main]\nhunger = 100\n"


def test_the_choices_and_the_seed_reach_the_journey(launch_game):
    player = launch_game()
    player.press("n", "return")
    player.choose("Origin")
    player.choose("Seed")
    player.press(*"4x", "return")
    assert "whole number" in player.scene.text
    player.choose("Seed")
    player.click_button(typed="7")
    player.click_button(name="return")
    player.choose("Set out")
    assert player.scene.caption == "The warren"
    player.press("return")
    player.choose("Go on")
    session = player.scene.play_state.session
    assert (session.seed, session._start.origin) == (7, list(session.content.origin)[1])


def test_the_daily_seed_can_be_chosen(launch_game):
    player, before = launch_game(), daily_seed()
    player.press("n", "return")
    player.choose("Today's seed")
    assert player.scene.seed in (before, daily_seed())


def test_a_new_region_is_announced_and_the_leader_grows(launch_game, mods):
    session = PlayerSession(JourneyOptions(), load_content(mods(SAFE)), seed=1)
    player, first = launch_game(session), session.view.map_name
    player.press("return")
    while not session.view.exits and not session.view.outcome:
        session.autoplay_until(session.view.turn + 1)
    player.press("G")
    assert player.labels[0].startswith("The way to ")
    player.press("escape")
    while not session.stage and not session.view.outcome:
        session.autoplay_until(session.view.turn + 1)
    player.press("g")
    offered = session.view.choice.options[1].name
    player.press("right", "right", "return")
    assert offered in session.view.me.traits.knacks
    assert player.scene.caption == "A rest"
    player.frame_hash()
    player.press("1")
    assert player.scene.caption == session.view.map_name != first
    player.choose("Go on")
    wit = session.view.me.traits.wit
    player.press("*")
    player.choose("Wit")
    assert (session.view.me.traits.wit, session.view.me.points) == (wit + 1, 0)
    assert player.scene.caption.startswith(f"{session.view.map_name}, turn")


@pytest.mark.parametrize("writable", [True, False])
def test_an_ended_journey_is_written_down_once(launch_game, mods, home, writable):
    home.mkdir()
    if not writable:
        (home / "runs").write_text("a file, where the folder should be")
    player = launch_game(
        PlayerSession(JourneyOptions(), load_content(mods(SAFE + "winter = 1")), seed=5)
    )
    player.press("return", "space")
    assert ("could not be written" in player.scene.text) != writable
    player.choose("Read what happened")
    player.press("escape", "escape")
    if not writable:
        player.choose("Go on without it")
    player.press("p")
    player.frame_hash()
    assert (
        [run.seed for run in player.scene.runs]
        == [5] * writable
        == [r.seed for r in past_runs()[0]]
    )


def test_the_last_mark_is_the_freshest_or_else_the_last_found(mods):
    view = PlayerSession(JourneyOptions(), load_content(mods(SAFE)), seed=1).view
    (first,) = [percept for percept in view.remembered if percept.fact("message") == "this way"]

    def pointer_after(**changes):
        facts = (("message", "this way"), ("direction", "sw"))
        other = first._replace(at=Place(0, 0), facts=facts, **changes)
        return last_direction_mark(view._replace(remembered=(first, other)))

    hers = (first.at, first.fact("direction"))
    assert pointer_after() == pointer_after(made=first.made + 1) == (Place(0, 0), "sw")
    assert pointer_after(made=first.made - 1) == pointer_after(name=view.me.name) == hers
