"""Rectangles are a story's areas, and the rest of a story is in the map's properties."""

import pytest

from game.commands.main import main
from game.content.maps import load_level
from game.content.mods import load_content

BOX = 'x="10" y="10" width="30" height="20"'
POND = {"name": "pond", "from": [1, 1], "to": [3, 2]}
STORY = """
surface = "....\\n....\\n...."
creature = [{ kind = "rabbit", at = [0, 0], player = true }]
area = [
    { name = "far side", from = [2, 0], to = [3, 2] },
    { name = "cellar", from = [1, 1], to = [1, 1], layer = "burrow" },
]
objective = [{ name = "go", area = "far side", when = { who = "leader", in_area = "far side" } }]
trigger = [
    { when = { turn_at_least = 1 }, do = [{ say = "<b>{a}</b> & \\"$b\\"\\nTwo." }] },
    { on = { type = "say" }, when = { not = { flag = "no" } }, do = [{ ask = "way" }] },
]
choice.way = { text = "Well?", options = [{ name = "no", do = [{ set = "no" }] }] }
"""


@pytest.mark.parametrize("role", ['type="area"', 'class="Area"', ""])
def test_a_named_rectangle_is_an_area(draw, read, role):
    data, errors, notes = read(draw(f'<object id="1" name="pond" {role} {BOX}/>'))
    assert (data["area"], errors, notes) == ([POND], [], [])


def test_an_area_is_cut_to_the_map_and_lies_on_its_layer(draw, read):
    box = '<object id="1" name="pond" x="40" y="-10" width="90" height="20"/>'
    data = read(draw(layers=f'<objectgroup name="burrow">{box}</objectgroup>')).data
    assert data["area"] == [{"name": "pond", "from": [4, 0], "to": [5, 0], "layer": "burrow"}]


@pytest.mark.parametrize(
    "objects",
    [
        f'<object id="7" type="area" {BOX}/>',
        '<object id="7" name="pond" x="900" y="0" width="10" height="10"/>',
        f'<object id="1" name="pond" {BOX}/><object id="7" name="pond" {BOX}/>',
    ],
)
def test_an_area_with_no_name_off_the_map_or_named_twice_is_refused(draw, read, objects):
    errors = read(draw(objects)).errors
    assert errors and all("object 7" in error for error in errors)


def test_a_rectangle_that_is_only_pointed_at_is_no_area(draw, read):
    home = '<properties><property name="home" type="object" value="1"/></properties>'
    fox = f'<object id="2" gid="2" x="0" y="10">{home}</object>'
    data = read(draw(f'<object id="1" name="den" {BOX}/>{fox}')).data
    assert data["creature"][0]["home"] == [2, 2] and "area" not in data


@pytest.mark.parametrize("name", ["area", "objective", "objectives", "trigger", "choice"])
def test_plain_words_in_a_property_named_like_a_story_block_are_ignored(draw, read, name):
    data, errors, [note] = read(draw(properties=f'<property name="{name}" value="North, wet"/>'))
    assert not errors and name not in data and "is ignored" in note


def test_a_misspelt_story_block_is_refused(draw, read):
    [error] = read(draw(properties='<property name="triggers" value="[{ do = [] }]"/>')).errors
    assert "'trigger'" in error


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_story_survives_export_and_the_real_tiled(write, through_tiled, tmp_path, suffix):
    path, content = write(STORY), load_content()
    assert main(["export", str(path), "--out", str(tmp_path / f"out{suffix}")]) == 0
    saved = through_tiled(tmp_path / f"out{suffix}", suffix)
    assert main(["export", str(saved), "--out", str(tmp_path / "back.toml")]) == 0
    before, after = (load_level(each, content).file for each in (path, tmp_path / "back.toml"))
    for block in ("area", "objective", "trigger", "choice"):
        assert getattr(after, block) == getattr(before, block)
