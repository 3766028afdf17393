"""What each typed line does, and what is said after it."""

import random

import pytest

from game.basics.actions import LONG_USAGE, USAGE
from game.presenting.commands import ACTION_COMMANDS
from game.text.interpreter import QUERIES
from game.text.verbs import VERBS
from game.text.words import typed_name, without_keys


def creature(kind, x, y, more=""):
    return f'\n[[creature]]\nkind = "{kind}"\nat = [{x}, {y}]\n{more}\n'


PIP = creature("rabbit", 2, 4, 'name = "Zoë"\nplayer = true')
STILL_FOX = creature("fox", 8, 4, 'facing = "w"\nscript = ["wait"]')
CHOICE = """
[[trigger]]
when = { turn_at_least = 0 }
do = [{ ask = "fork" }]

[choice.fork]
text = "Which is it to be?"
options = [
    { name = "high_road", text = "Over the hill.", do = [{ say = "Up you go." }] },
    { name = "low_road", text = "By the brook.", do = [{ say = "Down you go." }] },
]
"""


def test_case_spaces_and_spelling_of_a_direction_make_no_difference(typist):
    type_ = typist()
    type_("ne", "  NORTH-EAST ", "move  North East", "go northeast", "Walk NE.")
    assert type_.actions == ["move ne"] * 5


def test_a_misspelt_question_is_answered_and_a_misspelt_action_is_offered(typist):
    type_ = typist()
    assert "Teasel, you" in type_("prty")
    assert 'Did you mean "sniff"?' in type_("snif")
    assert not type_.actions
    type_("yes", "lisen", "n", "yes")
    assert type_.actions == ["sniff"]


def test_every_action_and_command_of_the_window_can_be_typed(typist):
    names = {*USAGE, *LONG_USAGE, *(typed_name(each.command_id) for each in ACTION_COMMANDS)}
    assert {name.replace(" ", "_") for name in names} <= set(VERBS)
    type_ = typist()
    type_("leap e", "Mark This-Way North", "note Mind  the Gap", "creep s", "pluck", "lie low")
    assert type_.actions[:6] == [
        "leap e", "mark this way n", "note Mind the Gap", "creep s", "pluck", "wait",
    ]  # fmt: skip


def test_asking_takes_no_time(typist):
    type_ = typist(PIP + STILL_FOX)
    for name in QUERIES:
        assert type_(name) and type_(f"{name} fox")
    assert not type_.actions


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("go to the hole", (3, 6)),
        ("go gap", (11, 4)),
        ("go watr", (18, 4)),
        ("east 5", (8, 4)),
        ("go 4 east 2 north", (7, 2)),
        ("travel 6 7", (6, 7)),
    ],
)
def test_go_takes_things_and_distances(typist, words, place):
    type_ = typist()
    type_(words)
    assert type_.place == place


def test_where_gives_distance_and_direction_but_nothing_that_is_not_known(typist):
    type_ = typist(creature("stoat", 14, 1, 'script = ["wait"]'), 'wind = { from = "w" }\n')
    assert type_("where hole").startswith("Burrow mouth, 2 m south.")
    assert type_("where gap").startswith("A gap in the wall, 8 m east.")
    assert type_("where stoat").startswith('You know of no "stoat".')
    assert "stoat" not in type_("look", "places", "look around").lower()


def test_a_threat_comes_first_with_its_distance_and_direction(typist):
    assert typist(STILL_FOX)("west").startswith("Fox, 6 m east, ")


def test_a_step_into_reach_is_asked_about(typist):
    type_ = typist(creature("fox", 5, 4, 'script = ["wait"]'))
    assert "within reach of a fox" in type_("east")
    assert type_.place == (3, 4)
    type_("yes")
    assert type_.place == (4, 4)


def test_a_strike_offers_numbered_dodges_and_a_long_command_does_not_waste_them(typist):
    type_ = typist(creature("fox", 4, 4, 'script = ["pounce w"]'))
    told = type_("wait")
    assert told.startswith("Fox, 1 m east, strikes at you!")
    verb = told.partition("\n1. ")[2].split()[0].lower()
    assert "about to be struck" in type_("go hole")
    type_("1")
    assert [action.split()[0] for action in type_.actions] == ["wait", verb]


@pytest.mark.parametrize("answer", ["2", "choose 2", "Low Road", "by the brook", "choose low_raod"])
def test_a_choice_waits_for_its_answer(typist, answer):
    type_ = typist(CHOICE)
    assert "Which is it to be?\n1. Over the hill." in type_.opening
    assert "First, choose." in type_("east", "3")
    assert "Down you go." in type_(answer)
    assert type_.actions == ["choose low_road"]


def test_orders_and_errands_take_names_and_places_in_any_form(typist):
    type_ = typist(PIP)
    type_("order stay", "tell ZOE to hide", "order watch zoë at the gap", "order dig at 2 north")
    assert type_.actions == [
        "order stay", "order hide Zoë", "order watch Zoë at 11 4", "order dig Zoë at 3 2",
    ]  # fmt: skip


def test_a_storys_keys_become_commands():
    story = "Listen (q), break out (Shift o), rush (Shift), and use the ] key (twice)."
    told = "Listen, break out (type burrow), rush (type run), and use the pluck command (twice)."
    assert without_keys(story) == told


def test_any_words_get_an_answer(typist):
    type_, dice = typist(PIP + STILL_FOX), random.Random(0)
    first = [*VERBS, *QUERIES, "again", "yes", "0", "9" * 30, "²", "?", "é", "n"]
    more = [
        "",
        "",
        "",
        "e",
        "fox",
        "zoe",
        "at",
        "5",
        "999999",
        "0",
        "hole",
        "²",
        "-",
        "dig",
        "\x1b",
    ]
    for _ in range(250):
        line = " ".join((dice.choice(first), *dice.choices(more, k=dice.randrange(4))))
        assert type_(line), line


def test_a_forks_ways_are_listed_with_their_course_and_taken_by_number(typist):
    type_ = typist("""
[[fork]]
way = [
    { name = "High", text = "Dry.", points = [{ at = [6, 1] }, { at = [9, 1], gait = "creep" }] },
    { name = "Côté", points = [{ at = [3, 6], pause = "Look round." }] },
]
""")
    listed = "1. High, 9 turns, some creeping, passing 5 m north-east. Dry."
    assert listed in type_.opening and listed in type_("follow") and listed in type_("ways")
    assert "3. Your own way." in type_.opening and not type_.actions
    assert "Look round." in type_("2")
    assert type_.place == (3, 6)
    assert "Look round." in type_("way cote")
