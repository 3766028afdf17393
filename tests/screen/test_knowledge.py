"""The screen gives away nothing that the party has not perceived."""

import pygame
import pytest

from game.animal.sight_preview import Seen
from game.basics.grid import Place
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.session import PlayerSession
from game.presenting.commands import COMMANDS
from game.presenting.notices import collect_notices
from game.presenting.step_risks import RiskEstimator
from game.screen.keys import KeyPress
from game.screen.startup import render_screenshot

CONTENT = load_content()
WALLED = '''
wind = { from = "w", speed = "breeze" }
weather = "rain"
surface = """
##############
#.....#......#
#.....#......#
#.....#......#
##############
"""
'''
DEAF_AND_NOSELESS = 'lacks = ["hearing", "smell"]\n'
KILLER = """
health = 1
[[creature]]
kind = "fox"
at = [6, 2]
facing = "w"
agility = 1000
script = ["wait", "move w", "move w", "move w", "bite w"]
"""


def fox_at(x, y):
    return f'[[creature]]\nkind = "fox"\nat = [{x}, {y}]\nfacing = "w"\nscript = []\n'


def all_that_is_shown(player):
    """Return the pixels, sounds, prompts, odds and actions of a fixed series of inputs."""
    shown = []
    for name in ("up", "s", "q", "S", "Q", "a", "G", "M", "R", "C", "P", "v", "X"):
        player.press(name)
        shown += [player.scene.caption, player.frame_hash(), player.scene.sounds()]
        if not hasattr(player.scene, "renderer"):
            player.press("escape")
    for x, y in ((5, 3), (9, 2)):
        player.point(player.pixel_of(x, y))
        shown.append(player.frame_hash())
        player.click(player.pixel_of(x, y))
        shown += [player.scene.caption, player.frame_hash(), player.scene.sounds()]
    return shown, player.actions


def test_what_is_unperceived_changes_nothing(player_at):
    snare = '[[item]]\nkind = "snare"\nat = [1, 3]\nperfectly_hidden = true\n'
    ploughed = WALLED.replace("#......#", "#.,~~T.#")
    worlds = [("", WALLED), (fox_at(8, 1), WALLED), (fox_at(12, 3) + snare, ploughed)]
    empty, *others = (all_that_is_shown(player_at(more, ground)) for more, ground in worlds)
    assert others == [empty, empty]
    assert all_that_is_shown(player_at(fox_at(5, 1), WALLED)) != empty


def test_only_a_hunter_that_is_heard_changes_the_sounds(player_at):
    def played(hearing, more):
        player = player_at(f'hearing = {hearing}\nlacks = ["smell"]\n{more}', WALLED)
        return [player.press(key) or player.scene.sounds() for key in ["space", "up"] * 3]

    pacing = fox_at(8, 1).replace("[]", '["call", "run e", "run w", "call", "move s", "call"]')
    assert played(-1000, pacing) == played(-1000, "") == played(1000, "")
    heard = played(1000, pacing)
    assert {"yap", "fox_step"} <= {cue.sound_name for cues, _ in heard for cue in cues}
    assert heard[-1][1].music != "music_calm"


def test_a_hunter_that_is_not_noticed_brings_no_warning(player_at):
    hiding = fox_at(10, 3) + "hidden = true\n"
    player = player_at(DEAF_AND_NOSELESS + hiding)
    player.click(player.pixel_of(8, 3))
    assert player.session.view.me.place == Place(8, 3)


@pytest.mark.parametrize("cancel", ["escape", "right click"])
def test_cancelling_anything_changes_nothing(player_at, cancel):
    friend = '[[creature]]\nkind = "rabbit"\nat = [1, 4]\nplayer = true\n'
    cancelled = 0
    for command_id in (*COMMANDS, "pause"):
        player = player_at(friend + fox_at(4, 2))
        playing, digest = player.scene, player.session._match.digest()
        player.window.scene = playing.press(KeyPress(command_id=command_id)).update()
        if player.scene is not playing and not player.actions:
            if cancel == "escape":
                player.press("escape")
            else:
                player.click((5, 5), button=3)
            assert (player.scene, player.actions) == (playing, []), command_id
            assert player.session._match.digest() == digest
            cancelled += 1
    assert cancelled >= 20


def test_the_preview_says_which_steps_a_watcher_would_see(session_on_map):
    session = session_on_map(fox_at(8, 2), WALLED.replace("#.....#......#", "#............#", 2))
    estimator = RiskEstimator(session.view, session.content)
    assert estimator.seen_along([Place(3, 2)], "walk") != [Seen.NO]
    # By leaning, it sees round the end of the wall.
    assert estimator.seen_along([Place(5, 3)], "walk") != [Seen.NO]
    assert estimator.seen_along([Place(11, 2)], "walk") == [Seen.NO]


def test_the_preview_makes_a_creep_safer_than_a_run(session_on_map):
    session = session_on_map(fox_at(8, 2))
    estimator = RiskEstimator(session.view, session.content)
    heard = {
        gait: [risk.serious for risk in estimator.risks(Place(3, 2), gait) if "hears" in risk.text]
        for gait in ("run", "creep")
    }
    assert heard == {"run": [True], "creep": [False]}


def test_the_hunters_story_is_kept_until_the_run_is_over(player_at):
    friend = '[[creature]]\nkind = "rabbit"\nat = [1, 4]\nplayer = true\nscript = []\n'
    player = player_at(KILLER + friend, top="goal = { survive = 9 }\n")
    for _ in range(7):
        player.session.act("wait")
    assert [member.alive for member in player.session.view.party] == [False, True]
    assert player.session.hunt_story is None
    for _ in range(2):
        player.session.act("wait")
    assert player.session.hunt_story.victim == "Teasel"


def test_the_hunters_story_tells_what_gave_you_away(player_at):
    player = player_at(KILLER)
    player.press(*["space"] * 5)
    hunt = player.session.hunt_story
    assert hunt.verdict.startswith("Teasel was seen from 4 m.")
    assert {moment.view.me.kind for moment in hunt.moments} == {"fox"}
    player.choose("See it as the fox did")
    first = player.frame_hash()
    player.press("space", *["right"] * 9)
    assert hunt.moments[player.scene.index].text == "The fox kills Teasel."
    assert player.frame_hash() != first


def test_the_hunters_story_tells_of_scent_and_of_losing_you(player_at):
    script = (
        '["wait", "move e", "move e", "wait", "move w", "move w", "move w", "move w", "move w",'
    )
    blind = 'lacks = ["sight", "hearing"]\nsmelling = 500\nwit = 9\nkeen_nose = false\nat = [4, 2]'
    killer = KILLER.replace("at = [6, 2]", blind).partition("script")[0]
    player = player_at(f'{killer}script = {script} "bite w"]\n')
    player.press(*["space"] * 10)
    story = " ".join(moment.text for moment in player.session.hunt_story.moments)
    assert story.index("has the scent") < story.index("has lost") < story.rindex("has the scent")
    assert player.session.hunt_story.verdict.startswith("Scent gave Teasel away")


def pixels_and_view(creatures, surface, actions):
    tables = {"surface": surface, "creature": creatures, "wind": {"speed": "calm"}}
    session = PlayerSession(level_from_tables(tables, CONTENT, ""), CONTENT, seed=0)
    for action in actions:
        session.act(action)
    return pygame.image.tobytes(render_screenshot(session, (1024, 640)), "RGB"), session.view


def test_whether_two_noses_smell_one_fox_or_two_is_not_shown():
    def shown(*foxes):
        nose = {"kind": "rabbit", "player": True, "smelling": 1000, "knows": ["fox"]}
        nose["lacks"] = ["sight"]
        party = [
            nose | {"name": "Teasel", "at": [12, 0]},
            nose | {"name": "Pip", "at": [16, 0], "script": ["sniff"]},
        ]
        others = [{"kind": "fox", "at": [x, 0], "script": []} for x in foxes]
        pixels, view = pixels_and_view(party + others, "." * 30, ["wait"])
        return pixels, view.contacts, view.percepts

    # A fox is smelled within 10 m: by both noses at 21, and by one each at 4 and 24.
    one_fox = shown(21)
    assert [contact.direction for contact in one_fox[1]] == ["e"]
    assert shown(4, 24) == one_fox != shown(4)


def test_an_animal_that_is_out_of_sight_is_shown_only_by_its_contact(session_on_map):
    session = session_on_map('[[creature]]\nkind = "fox"\nat = [6, 2]\nscript = []\n')
    seen = tuple(percept for percept in session.view.percepts if percept.kind == "fox")
    assert seen
    # A glimpse ends when the same fox is seen again, and so would tell one fox from another.
    assert not collect_notices(session.view._replace(percepts=(), glimpses=seen), CONTENT)
