"""The patterns of `[[expect]]` blocks: typos are errors, and real events never are."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import game.rules
from game.commands.check import findings
from game.content.catalogue import MAPS
from game.content.expectations import Expectation
from game.content.files import map_files
from game.content.review.event_values import RULES
from game.content.review.expectations import review_expectations
from game.play.expectations import play_turns
from game.play.match import Match, open_map
from tests.tools.messages import line_of

MAP = """\
surface = "......"
creature = [
    { kind = "rabbit", name = "Teasel", at = [0, 0] },
    { kind = "fox", at = [1, 0] },
    { kind = "fox", at = [2, 0] },
]
spawn = [{ kind = "stoat", at = [3, 0], every = 9 }]
mark = [{ kind = "rabbit", by = "Sorrel", at = [4, 0] }]
[[expect]]
never = true
"""
LINE = MAP.count("\n") + 1


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ('type = "deth"', "did you mean 'death'"),
        ("type = 3", "unknown type of event"),
        ('rul = "hear"', "did you mean 'rule'"),
        ('type = "death", rule = "hear"', "check events have it"),
        ('rule = "hear", sense = "hearing"', "no type of event has all of rule, sense"),
        ('type = "death", by_turn = 3', "put it on a line of its own"),
        ('rule = "heer"', "did you mean 'hear'"),
        ('rule = "trail find"', "did you mean 'trail.find'"),
        ('sense = "hear"', "did you mean 'hearing'"),
        ('source = "odor"', "did you mean 'odour'"),
        ('sense = "hearing", source = "body"', "is 'sound'"),
        ('who = "Teazel"', "did you mean 'teasel'"),
        ('who = "fox 3"', "unknown animal"),
        ('who = "rabbit"', "unknown animal"),
        ('who = ["fox"]', "one name in quotes, not a list"),
        ('about = "Sorel"', "did you mean 'sorrel'"),
        ('about = "rabbit"', "this rabbit is called 'Teasel'"),
        ('name = "Teazel"', "did you mean 'teasel'"),
        ('kind = "clovr"', "did you mean 'clover'"),
        ('action = "thmup"', "did you mean 'thump'"),
        ('action = "move"', "write it as 'move DIR'"),
        ('action = "move east"', "events write this action as 'move e'"),
        ('action = "order hdie"', "follow|stay|hide"),
        ('action = "mark dangr"', "is not a message"),
        ('cause = "foxx"', "did you mean 'fox'"),
        ('cause = "hungr"', "did you mean 'hunger'"),
        ('outcome = "win"', "did you mean 'won'"),
        ('layer = "burow"', "did you mean 'burrow'"),
        ('direction = "west"', "did you mean 'w'"),
        ('why = "You do not fitt."', "such as 'You do not fit.'"),
        ('success = "true"', "true or false, with no quotes"),
        ('turn = "3"', "a whole number"),
        ("die = 20", "die is 6 or 100"),
        ("roll = 0", "roll is 1 to 100"),
        ("at = [1]", "as [x, y]"),
        ("at = [9, 0]", "off the map"),
        ('facts = "edible"', "should be a table"),
        ("facts = { edibel = true }", "did you mean 'edible'"),
        ('facts = { edible = "yes" }', "true or false"),
        ('facts = { means = "dangr" }', "did you mean 'danger'"),
        ('facts = { species = "rabit" }', "did you mean 'rabbit'"),
        ('facts = { sex = "femal" }', "did you mean 'female'"),
        ('facts = { use = "wounds" }', "did you mean 'wound'"),
        ("terms = { dificulty = {} }", "did you mean 'difficulty'"),
        ("terms = { bonus = { hearng = 1 } }", "did you mean 'hearing'"),
        ("terms = { difficulty = { strem = 1 } }", "did you mean 'stream'"),
    ],
)
def test_a_pattern_that_no_event_can_match_is_an_error(errors, pattern, words):
    [error] = errors(f"{MAP}event = {{ {pattern} }}")
    assert error.startswith(f"map.toml:{LINE}: ")
    assert words in error


def test_after_before_and_a_table_under_its_own_header_are_checked(errors):
    text = 'after = { rule = "heer" }\nbefore = { cause = "foxx" }\n[expect.event]\nsense = "smel"'
    lines = [line_of(error) for error in errors(MAP + text)]
    assert lines == [LINE, LINE + 1, LINE + 3]


@pytest.mark.parametrize(
    "pattern",
    [
        'Who = "FOX-2", action = "Mark This-Way NE"',
        'who = "stoat 7", about = "Sorrel"',
        'about = "grass", sense = "taste"',
        'why = "the long grass is in the way."',
        "success = 1, roll = 2.0",
        'facts = { animals = 2 }, type = "Percept"',
        'terms = { difficulty = { "along road" = 1 } }',
    ],
)
def test_a_pattern_that_can_match_is_accepted(write, pattern):
    assert findings(write(f"{MAP}event = {{ {pattern} }}"), []) == ([], [])


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ('never = true\nevent = { about = "owl" }', "there is no owl on this map"),
        ("never = true\nevent = { turn = 501 }", "only turns 0 to 500 count"),
        ("never = true\nevent = { turn = 1 }\nfrom_turn = 600", "no turn counts"),
        ("event = { turn = 1 }\nat_least = 0", "always holds"),
        ("event = { turn = 1 }\npercent = [0, 100]", "always holds"),
    ],
)
def test_a_block_that_is_spelt_rightly_but_cannot_fail_gets_a_note(write, block, words):
    errors, [note] = findings(write(MAP.replace("never = true", block)), [])
    assert not errors
    assert words in note


@pytest.mark.parametrize("path", map_files(MAPS / "rules"), ids=lambda path: path.stem)
def test_every_real_event_is_a_valid_pattern(path):
    """This fails when the game gains a rule, term or fact that `event_values` lacks."""
    level, content = open_map(path)
    events = (event for _, turn in play_turns(Match(level, content, 0), 25) for event in turn)
    patterns = [{key: value for key, value in e.items() if value is not None} for e in events]
    blocks = tuple(Expectation(event=pattern) for pattern in patterns)
    level = replace(level, file=level.file.model_copy(update={"expect": blocks}))
    found = []
    review_expectations(level, content, *[lambda _, message: found.append(message)] * 2)
    assert len(blocks) > 10
    assert found == []


def test_the_list_of_rules_has_every_check_that_the_rules_make():
    sources = (path.read_text("utf-8") for path in Path(game.rules.__file__).parent.glob("*.py"))
    calls = [node for text in sources for node in ast.walk(ast.parse(text))]
    checks = [node for node in calls if getattr(getattr(node, "func", None), "id", "") == "Check"]
    names = {node.args[0].value for node in checks if isinstance(node.args[0], ast.Constant)}
    # These two are named after an item's category.
    assert names | {"food", "herb"} == set(RULES)
