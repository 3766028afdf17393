"""Editing a map, and reading it again when its files change."""

import pytest

from game.basics.grid import BURROW, Place
from game.content.source import InputError
from game.play.sandbox import Sandbox

MAP = """\
# My own words.
Name = "Paddock"
Surface = '''
.....
..#..
'''

[[creature]]  # and these
kind = "rabbit"
at = [0, 0]
"""


@pytest.fixture
def sandbox(write, mods):
    return Sandbox(str(write(MAP)), mods("[creature.fox]\nhearing = 1"), seed=0)


def test_edits_are_saved_with_the_rest_of_the_file_as_it_was(sandbox):
    sandbox.edit(sandbox.draft.with_terrain([Place(1, 0)], "bramble"))
    sandbox.edit(sandbox.draft.with_terrain([Place(4, 1)], "burrow_mouth"))
    sandbox.edit(sandbox.draft.with_terrain([Place(3, 1, BURROW)], "tunnel"))
    sandbox.edit(sandbox.draft.with_entry("creature", {"kind": "fox"}, Place(4, 0)))
    sandbox.edit(sandbox.draft.with_entry("item", {"kind": "clover"}, Place(3, 0)))
    sandbox.edit(sandbox.draft.with_field("wind", {"from": "n", "speed": "high"}))
    assert not sandbox.is_saved
    text = sandbox.save().read_text(encoding="utf-8")
    assert text.startswith("# My own words.") and "# and these" in text
    assert ".&...\n..#.O\n" in text and "#####\n###.O\n" in text
    level = Sandbox(str(sandbox.path), (), 0).draft.level
    assert [placed.where.kind for placed in (*level.creatures, *level.items)] == [
        "rabbit",
        "fox",
        "clover",
    ]
    assert level.file.wind.speed == "high" and sandbox.is_saved and not sandbox.refresh()


def test_a_placement_is_kept_when_the_file_has_no_last_line_break(write):
    sandbox = Sandbox(str(write(MAP.rstrip())), (), seed=0)
    sandbox.edit(sandbox.draft.with_entry("creature", {"kind": "fox"}, Place(4, 0)))
    assert [placed.where.kind for placed in sandbox.draft.level.creatures] == ["rabbit", "fox"]


def test_an_edit_that_would_break_the_map_is_refused_and_any_other_can_be_undone(sandbox):
    with pytest.raises(InputError, match="inside wall"):
        sandbox.edit(sandbox.draft.with_entry("creature", {"kind": "fox"}, Place(2, 1)))
    sandbox.edit(sandbox.draft.without_entries_at(Place(0, 0)))
    assert sandbox.inspector.names() == []
    sandbox.undo()
    assert sandbox.draft.text == MAP and sandbox.inspector.names() == ["rabbit"]


def test_a_file_that_changes_is_read_again_and_errors_leave_the_last_good_map(sandbox, write):
    write(MAP.replace('"rabbit"', '"rabit"'))
    assert sandbox.refresh() and "map.toml:9:" in sandbox.errors
    assert sandbox.inspector.names() == ["rabbit"]
    write(MAP.replace('"rabbit"', '"fox"'))
    assert sandbox.refresh() and not sandbox.errors
    write("[creature.fox]\nhearing = 222", "mod/data.toml")
    assert sandbox.refresh() and sandbox.inspector.inspect("fox").view.me.traits.hearing == 222


@pytest.mark.parametrize("name", ["meadow", "starter"])
def test_a_shipped_map_is_saved_as_the_players_own(home, name):
    sandbox = Sandbox(name, (), 0)
    assert sandbox.save() == home / f"maps/{name}.toml"
    assert Sandbox(name, (), 0).save() == home / f"maps/{name}-2.toml"


def test_inspecting_an_animal_gives_its_beliefs_its_behaviour_and_its_checks(sandbox):
    sandbox.edit(sandbox.draft.with_entry("creature", {"kind": "fox", "facing": "w"}, Place(4, 0)))
    sandbox.go_to(1)
    fox = sandbox.inspector.inspect("fox")
    assert fox.behaviour == "chase" and fox.checks
    assert fox.beliefs[0][:2] == ("quarry", "rabbit")
    sandbox.go_to(0)
    assert {percept.name for percept in sandbox.inspector.inspect(None).view.percepts} == {
        "rabbit",
        "fox",
    }
