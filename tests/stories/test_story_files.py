"""What `check` says of stories, how they are exported, and the guide's examples."""

import re
import shlex
from pathlib import Path

import pytest

from game import Game
from game.basics.grid import Place
from game.commands.check import findings
from game.content.stories.conditions import Condition
from game.content.stories.effects import EFFECT_FIELDS
from game.content.validation import fields_of
from game.play.match import open_map
from game.play.sandbox import Sandbox

GUIDE = (Path(__file__).parents[2] / "docs/stories.md").read_text("utf-8")
BLOCKS = re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.S)
RESCUE = BLOCKS[0][1]


def test_the_guide_runs(downwind, write):
    (_, rescue), (_, commands), (_, program), (_, pond), (_, mod), (_, ending) = BLOCKS
    write(rescue, "rescue.toml")
    checked, played, tested = (
        downwind(*shlex.split(line)[1:]) for line in commands.splitlines()[:3]
    )
    assert checked == (0, "rescue.toml: no errors\n")
    assert "Pip sleeps in the middle of the heap tonight.\nSeed 0: won" in played[1]
    assert tested[0] == 0 and "3 passed, 0 failed" in tested[1]
    assert "You come home alone." in downwind("sim", "rescue.toml", "--answer", "take_pip=leave")[1]
    exec(program, {})
    write(pond, "pond.toml")
    assert downwind("check", "pond.toml") == (0, "pond.toml: no errors\n")
    game = Game.new("pond.toml")
    game.act("way the far bank")
    assert game.view().me.place[:2] == (2, 4)
    write(mod, "tolls/tolls.toml")
    assert downwind("check", "rescue.toml", "--mod", "tolls") == checked
    write(ending, "nap/nap.toml")
    assert downwind("check", "rescue.toml", "--mod", "nap") == checked


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('take_pip = "leave"', 'take_pip = "leve"', "unknown option 'leve'; did you mean 'leave'"),
        ('take_pip = "leave"', 'take_pop = "leave"', "unknown choice 'take_pop'"),
        ('"end", text = "You come', '"end", text = "You came', "unknown ending"),
        ("player = true", 'player = true\nscript = ["choose leve"]', "unknown option 'leve'"),
        ('text = "Find Pip."', 'text = "Find Pip.', "a quote is not closed"),
        ('text = "Take him."', 'text = "Take him.', "a quote is not closed"),
        ('text = "Find Pip."', 'text = "Find "Pip"."', "write a quote inside text"),
        ('{ reveal = "rescue" }] },\n    {', '{ reveal = "rescue" }] }\n    {', "put a comma"),
        (
            'do = [{ end = "lost", text = "You come home alone." }]',
            'do = { end = "lost" }',
            "do = [{",
        ),
        ("[choice.take_pip]", "[[choice]]", "write [choice.NAME]"),
    ],
)
def test_a_slip_in_the_guides_story_is_explained(downwind, write, right, wrong, message):
    assert right in RESCUE
    assert message in downwind("check", write(RESCUE.replace(right, wrong)))[1]


def test_the_guide_names_every_condition_and_effect():
    names = (*fields_of(Condition), *EFFECT_FIELDS)
    assert [name for name in names if not re.search(rf"`{{[^`]* {name}\b", GUIDE)] == []


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('in_area = "home" }\nfails', 'in_area = "hom" }\nfails', "did you mean 'home'"),
        ('ask = "take_pip"', 'ask = "take_pop"', "choice 'take_pop'; did you mean 'take_pip'"),
        ('join = "Pip"', 'join = "Pipp"', "animal 'Pipp'; did you mean 'pip'"),
        ('join = "Pip"', 'give = "clovr"', "item 'clovr'; did you mean 'clover'"),
        ('join = "Pip"', 'terrain = "mudd", at = [1, 1]', "did you mean 'mud'"),
        ('join = "Pip"', 'spawn = { kind = "foxx", at = [1, 1] }', "did you mean 'fox'"),
        ('join = "Pip"', 'place = "apple", at = [99, 1]', "[99, 1] is off the map"),
        ('join = "Pip"', 'join = " "', "should have at least 1 character"),
        ('join = "Pip"', 'jion = "Pip"', "field 'jion'; did you mean 'join'"),
        ('join = "Pip"', 'join = "Pip", set = "x"', "are two effects"),
        ('reveal = "rescue"', 'reveal = "rescu"', "objective 'rescu'; did you mean 'rescue'"),
        ('name = "find", state', 'name = "fnd", state', "objective 'fnd'; did you mean 'find'"),
        ('option = "take"', 'option = "tak"', "option 'tak'; did you mean 'take'"),
        ('name = "leave"', 'name = "Take"', "two options are called 'take'"),
        ('flag = "refused"', 'flag = "refusd"', "note: the flag 'refusd' is read and never set"),
        ('flag = "refused"', 'counter = "n", at_least = 1', "note: the counter 'n' is read"),
        ('flag = "refused"', 'counter = "n"', "`counter` needs `at_least` or `at_most`"),
        ('flag = "refused"', 'any = [{ not = { flg = "x" } }]', "did you mean 'flag'"),
        ('flag = "refused"', "not = { " * 30 + "}" * 30, "the limit is 20 levels"),
        ("[[expect]]", '[choice.x]\noptions = [{ name = "y" }]\n[[expect]]', "never asked"),
        ('join = "Pip"', 'ask = "take_pip"', "a loop of choices would never end: take_pip"),
        (
            "[[expect]]",
            '[[trigger]]\non = { type = "say" }\nrepeat = true\ndo = [{ say = "x" }]\n[[expect]]',
            "a loop of triggers would never end: trigger 4",
        ),
    ],
)  # fmt: skip
def test_check_gives_the_line_of_a_mistake(downwind, write, right, wrong, message):
    line = RESCUE[: RESCUE.index(right)].count("\n") + 1
    status, printed = downwind("check", write(RESCUE.replace(right, wrong, 1)))
    assert re.search(rf"map.toml:{line}: .*{re.escape(message)}", printed), printed
    assert status == int("note: " not in printed.split("\n")[0])


def test_too_many_triggers_are_refused(story):
    with pytest.raises(ValueError, match="trigger is over the limit of 1,000"):
        story('[[trigger]]\nwhen = { flag = "x" }\ndo = []\n' * 1001)


@pytest.mark.parametrize("suffix", ["toml", "tmx", "tmj"])
def test_a_story_survives_export(downwind, write, suffix):
    path = write(RESCUE)
    assert downwind("export", path, "--out", f"copy.{suffix}")[0] == 0
    before, after = (open_map(name)[0].file for name in (path, f"copy.{suffix}"))
    for block in ("area", "objective", "trigger", "choice"):
        assert getattr(after, block) == getattr(before, block)


def test_the_sandbox_shows_a_story_and_saves_it(write):
    path = write(RESCUE)
    before, sandbox = open_map(path)[0].file, Sandbox(str(path), (), 0)
    sandbox.edit(sandbox.draft.with_entry("item", {"kind": "apple"}, Place(1, 4)))
    sandbox.edit(sandbox.draft.with_terrain([Place(0, 4)], "mud"))
    after = open_map(sandbox.save())[0].file
    assert (after.trigger, after.choice) == (before.trigger, before.choice) and after.item
    shown = sandbox.inspector.story()
    assert shown.areas[0] == ("home", Place(0, 0), Place(4, 4))
    assert shown.objectives == (("find", "open"), ("rescue", "hidden"))
    sandbox.go_to(100)
    fired = [name for name, turn in sandbox.inspector.story().triggers if turn is not None]
    assert fired == ["trigger 1", "trigger 2"]


def test_a_pursuer_that_is_in_no_journey_gets_a_note(write):
    mod = write('[pursuer.puss]\nname = "Puss"\nkind = "cat"\n', "cats/cats.toml").parent
    assert "puss follows nobody" in findings(mod, [], start_games=False)[1][0]


def test_an_answer_comes_after_its_question_and_on_the_same_turn(write):
    text = RESCUE.replace(
        'on = { type = "objective", name = "find", state = "done" }', "when.turn_at_least = 0"
    )
    events = Game.new(write(text)).act("choose leave")
    choices = [(event["turn"], event["option"]) for event in events if event["type"] == "choice"]
    assert choices == [(0, None), (0, "leave")]
