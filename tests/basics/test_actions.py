import pytest

from game.basics.actions import USAGE, Action, parse_action
from game.systems.actions.perform import VERBS


@pytest.mark.parametrize(
    ("text", "action"),
    [
        *((verb, Action(verb)) for verb in ("wait", "listen", "sniff", "search", "hide", "roll")),
        *((verb, Action(verb)) for verb in ("enter", "thump", "mark")),
        *((verb, Action(verb)) for verb in ("identify", "eat", "track", "examine")),
        *((f"{verb} sw", Action(verb, "sw")) for verb in ("identify", "eat", "track", "examine")),
        *((f"{verb} n", Action(verb, "n")) for verb in ("move", "creep", "run", "chin", "dig")),
        ("mark seeking a mate", Action("mark", word="seeking a mate")),
        ("mark this way ne", Action("mark", "ne", "this way")),
        ("order stay Old Burr", Action("order", word="stay", text="Old Burr")),
        ("note Fox earth", Action("note", text="Fox earth")),
        ("shoot 3 4", Action("shoot", target=(3, 4))),
    ],
)
def test_an_action_round_trips_through_its_text(text, action):
    assert parse_action(text) == action
    assert str(action) == text


@pytest.mark.parametrize(
    ("text", "words"), [("  MOVE  North-East ", "move ne"), ("mark this_way E", "mark this way e")]
)
def test_case_and_spacing_do_not_matter(text, words):
    assert str(parse_action(text)) == words


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "such as 'move e'"),
        (None, "such as 'move e'"),
        ("note " + "x" * 200, "1 to 200"),
        ("snif", "did you mean 'sniff'"),
        ("move", "move DIR"),
        ("move up", "not a direction"),
        ("wait e", "write it as 'wait'"),
        ("mark hello", "not a message"),
        ("mark this way", "needs a direction"),
        ("order dance", "follow|stay"),
        ("shoot -1 2", "shoot X Y"),
    ],
)
def test_invalid_text_is_refused_with_advice(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse_action(text)


def test_every_verb_that_parses_has_a_handler():
    assert set(USAGE) == set(VERBS)
