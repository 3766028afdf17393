"""Tests that the narration has one line for each thing that matters."""

import pytest

from game.animal.percepts import Happening
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.narration.narrator import Narrator
from game.play.session import PlayerSession

PARTY = [
    {"kind": "rabbit", "name": name, "at": [1, y], "player": True, "hearing": 500}
    for y, name in enumerate(("Teasel", "Pip", "Ash"))
]


@pytest.fixture(scope="module")
def content():
    return load_content()


def start(content, *others, row="........", leader=None):
    creatures = [PARTY[0] | (leader or {}), *PARTY[1:], *others]
    wind = {"from": "e", "speed": "breeze"}
    tables = {"surface": "\n".join([row] * 3), "creature": creatures, "wind": wind}
    return PlayerSession(level_from_tables(tables, content, ""), content, seed=0)


def pacing_fox(x):
    return {"kind": "fox", "at": [x, 1], "script": ["move e", "move w"], "repeat": True}


def about_foxes(session):
    return [line.text for line in session.lines if "a fox" in line.text]


def test_a_hunter_that_three_rabbits_sense_in_three_ways_is_one_line(content):
    session = start(content, pacing_fox(5))
    for _ in range(4):
        session.act("wait")
    (fox,) = session.view.contacts
    assert set(fox.senses) == {"sight", "hearing", "smell"}
    assert about_foxes(session) == ["You see a fox, 4 m east."]


def test_an_unseen_hunter_is_told_again_only_when_it_is_placed_better(content):
    session = start(content, pacing_fox(5), row="...T....")
    for _ in range(6):
        session.act("listen")
    (fox,) = session.view.contacts
    assert set(fox.senses) == {"hearing", "smell"}
    assert [text.split()[:2] for text in about_foxes(session)] == [
        ["You", "smell"],
        ["You", "hear"],
    ]


def test_two_hunters_are_two_lines(content):
    assert len(about_foxes(start(content, pacing_fox(4), pacing_fox(6) | {"at": [6, 0]}))) == 2


def test_an_order_to_everyone_is_one_line(content):
    session = start(content)
    session.act("order stay")
    assert [line.text for line in session.lines] == ["Pip, Ash: stay here."]


def test_a_new_leader_does_not_recite_what_it_has_always_known(content):
    session = start(content, leader={"knows": []})
    session.act("switch Pip")
    assert [line.text for line in session.lines] == ["You are Pip now."]


def test_a_trick_is_one_triumph_however_many_saw_it_work(content):
    words = (("thing", "fox"),)
    seen = tuple(Happening(name, 0, 0, "trick_decoy", words) for name in ("Pip", "Teasel"))
    lines = Narrator(content).narrate(start(content).view._replace(happenings=seen))
    assert [(line.text, line.tone) for line in lines] == [
        (content.say("trick_decoy", thing="fox"), "triumph")
    ]


def texts(session):
    return [line.text for line in session.lines]


@pytest.mark.parametrize(
    ("script", "reaction"),
    [(["wait", "face w"], "turns towards the thump"), (["wait"], "pays the thump no heed")],
)
def test_a_thump_tells_its_range_and_what_a_hunter_in_sight_does(content, script, reaction):
    fox = {
        "kind": "fox",
        "at": [7, 0],
        "facing": "e",
        "script": script,
        "lacks": ["smell", "hearing"],
    }
    session = start(content, fox)
    for action in ("thump", "wait", "wait", "wait"):
        session.act(action)
    near, far = content.rules.bands.far, content.rules.bands.extreme
    assert [text for text in texts(session) if "thump" in text] == [
        f"You thump the ground. It carries up to {near} m, and {far} m to keen ears.",
        f"The fox {reaction}.",
    ]


@pytest.mark.parametrize(
    ("kind", "leader_x", "count"), [("stoat", 1, 1), ("stoat", 4, 0), ("fox", 1, 0)]
)
def test_a_stand_off_needs_enough_together(content, kind, leader_x, count):
    hunter = {
        "kind": kind,
        "at": [7, 1],
        "script": [],
        "facing": "e",
        "lacks": ["smell", "hearing"],
    }
    session = start(content, hunter, leader={"at": [leader_x, 0], "knows": [kind]})
    assert session.view.contacts[0].seen
    assert sum("dare not take on 3 of you" in text for text in texts(session)) == count
