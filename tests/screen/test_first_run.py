"""A new player's first minutes: the prologue, and the tips that follow it."""

import pytest

from game import Game
from game.animal.snare_runs import runs_near
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.long_commands.danger import DangerWatch
from game.play.session import PlayerSession
from game.play.storage.autosaver import saved_runs
from game.presenting import tips
from game.presenting.commands import COMMANDS
from game.presenting.shown_contacts import attacker_of, direct_attackers, intent_of
from game.screen.new_journeys import start_again
from game.screen.scenes.fork import ForkScene
from game.screen.scenes.play import PlayScene
from game.screen.scenes.prologue import PROLOGUE_MAP, PrologueScene

SOLUTION = [
    "listen", *["move e"] * 2, *["move s"] * 4, "enter", "travel 13 12", "sniff",
    *["travel 19 16"] * 2, *["travel 33 16"] * 3, *["move s"] * 5, *["travel 41 18"] * 2, "hide",
]  # fmt: skip


@pytest.mark.parametrize("delay", [0, 3, 7])
def test_the_prologue_is_won_unhurt_by_doing_as_it_says(delay):
    game = Game.new(PROLOGUE_MAP)
    for action in ["wait"] * delay + SOLUTION:
        game.act(action)
    while not game.outcome:
        game.act("wait")
        view = game.view()
        if any(each.name == "fooled" and each.state == "open" for each in view.objectives):
            # At the usual size and zoom, the window shows this much beside and under the card.
            fox = next(each for each in view.contacts if each.kind == "fox" and each.seen)
            assert abs(fox.at.x - view.me.place.x) <= 12 and abs(fox.at.y - view.me.place.y) <= 5
    assert any(each.name == "fooled" for each in game.view().objectives)
    assert (game.outcome, game.view().me.condition.health) == ("won", 10)


def test_the_wrong_tunnel_is_shut_before_it_can_kill():
    game = Game.new(PROLOGUE_MAP)
    for action in ["move e"] * 2 + ["move n", "wait"] * 4 + ["enter"]:
        game.act(action)
    assert game.view().me.place.layer == 1 and not game.outcome


@pytest.mark.parametrize("way", ["Scout", "Ghost"])
def test_a_new_player_is_led_into_a_journey_with_the_same_rabbit(launch_game, way):
    player = launch_game()
    player.press("return", "return")
    assert isinstance(player.scene, PrologueScene)
    name = player.scene.play_state.view.me.name
    for objective in player.scene.play_state.session._match.level.file.objective:
        assert "$" not in player.scene.lesson_text(f"prologue_{objective.name}")
    player.click_button(command_id="skip")
    player.choose(way)
    player.choose("Go on")
    view = player.scene.play_state.view
    assert (view.me.name, view.pursuit.name) == (name, "Old Tatter")
    assert view.me.traits.profession == way.lower()


def test_a_new_journey_leaves_the_saved_one_as_it_is(launch_game):
    player = launch_game()
    player.press("return", "return")
    player.click_button(command_id="skip")
    player.press("return", "return")
    assert player.scene.play_state.view.me.traits.profession == "scout"
    player.press("space", "escape", "l")
    [first] = saved_runs()
    before = first.path.read_bytes()
    player.press("n", "return", "return", "return", "space", "escape", "l")
    assert len(saved_runs()) == 2 and first.path.read_bytes() == before


def test_the_journey_after_the_prologues_has_another_pursuer(launch_game):
    player = launch_game()
    player.press("return", "return")
    player.click_button(command_id="skip")
    player.choose("Scout")
    player.choose("Go on")
    again = start_again(player.ui, player.scene.play_state.session, None)
    assert again.view.pursuit.pursuer in ("stoats", "lurcher")


def test_a_tip_is_shown_once_and_can_be_turned_off(launch_game):
    def first_tip():
        player = launch_game(PlayerSession(JourneyOptions(), load_content(), 1))
        player.press("return", "return")
        return player, player.scene.renderer.banner

    player, banner = first_tip()
    assert banner.args[1] == "tip_follow"
    player.frame_hash()
    player.ui.settings_store.change(tips=False)
    player.press("space")
    assert player.scene.renderer.banner is None
    player.ui.settings_store.change(tips=True)
    banner = first_tip()[1]
    assert banner is None or banner.args[1] != "tip_follow"


# On these seeds, following alone gets as far as a fence.
@pytest.mark.parametrize("seed", [2, 6, 7])
def test_following_stops_for_the_tip_on_fences_before_the_first_gap(launch_game, seed):
    content = load_content()
    player = launch_game(PlayerSession(JourneyOptions(), content, seed))
    player.press("return", "return")
    for _ in range(25):
        if "fence" not in player.ui.settings.tips_seen:
            player.press({PlayScene: "f", ForkScene: "1"}.get(type(player.scene), "return"))
    view = player.session.view
    assert player.scene.renderer.banner.args[1] == "tip_fence"
    assert runs_near(view, content, tips.FENCE_METRES) and not runs_near(view, content, 1)


def test_every_tip_has_something_that_shows_it():
    names = {key[4:] for key in load_content().narration if key.startswith("tip_")}
    assert {*tips._URGENT, *tips._CALM} <= names <= {*tips._URGENT, *tips._CALM, *COMMANDS, "fence"}


def test_the_fox_of_the_prologue_is_shown_as_tracking_and_not_as_coming_for_the_leader():
    game, content, tags = Game.new(PROLOGUE_MAP), load_content(), set()
    for action in SOLUTION:
        game.act(action)
    watch, stops = DangerWatch(content), set()
    while not game.outcome:
        before = game.view()
        game.act("wait")
        view = game.view()
        assert not direct_attackers(view) and not attacker_of(view, view.me.name)
        stops.add(watch.new_danger(before, view) or "")
        tags |= {intent_of(each, view, content).text for each in view.contacts if each.seen}
    assert "tracking you" in tags and "hunting you" not in tags
    assert any("is tracking you" in stop for stop in stops)
    assert not any("is after you" in stop for stop in stops)
