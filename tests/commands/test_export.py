"""`export`: a map is the same game in each form."""

import json

import pytest

from game.content.catalogue import ASSETS
from game.content.maps import load_level
from game.content.mods import load_content


def ending(downwind, name, *more):
    done = downwind("sim", name, "--json", "--turns", 12, *more)
    assert done.status == 0, done.err
    return done.out


@pytest.mark.parametrize("source", [["high_meadow"], ["--region", "farm", "--seed", "3"]])
def test_a_map_exported_to_tiled_and_back_plays_the_same(downwind, tmp_path, source):
    mod = ("--mod", "pika")
    downwind("export", *source, "--out", "first.toml", *mod)
    downwind("export", "first.toml", "--out", "out/map.tmx", *mod)
    downwind("export", "out/map.tmx", "--out", "back.toml", *mod)
    original = source[0] if len(source) == 1 else "first.toml"
    assert ending(downwind, "back.toml", *mod) == ending(downwind, original, *mod)
    [picture] = (tmp_path / "out").glob("*.png")
    assert picture.name in (tmp_path / "out/map.tmx").read_text()


@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
def test_a_rectangular_goal_is_kept(downwind, write, tmp_path, suffix):
    path = write('goal = { from = [1, 0], to = [3, 1] }\nsurface = """\n....\n....\n"""')
    downwind("export", path, "--out", f"out{suffix}")
    downwind("export", f"out{suffix}", "--out", "back.toml")
    assert "goal = { from = [1, 0], to = [3, 1] }" in (tmp_path / "back.toml").read_text()


@pytest.mark.parametrize("suffix", [".toml", ".tmx", ".tmj"])
@pytest.mark.parametrize("letter", ["\x00", "\x1b", "\x1f", "\x7f", "\x85", "\r", "\uffff", "<&😀"])
def test_any_text_in_a_table_reads_back(downwind, write, tmp_path, letter, suffix):
    text = json.dumps(f"a{letter}b").replace("\\ud83d\\ude00", "😀").replace("\x7f", "\\u007f")
    block = f'[[expect]]\nevent = {{ type = "refused", why = {text} }}'
    path = write(f'surface = "."\n{block}')
    assert downwind("export", path, "--out", f"out{suffix}").status == 0
    [expected] = load_level(tmp_path / f"out{suffix}", load_content()).file.expect
    assert expected.event["why"] == f"a{letter}b"


@pytest.mark.parametrize(("code", "name"), [("FFFF", "a\uffffb"), ("001F", "a b")])
def test_a_name_that_xml_cannot_hold_is_refused_with_advice(downwind, write, tmp_path, code, name):
    path = write(f'name = "a\\u{code}b"\nsurface = "."')
    done = downwind("export", path, "--out", "out.tmx")
    assert done.status == 2 and f"U+{code}" in done.err and ".tmj" in done.err
    assert not (tmp_path / "out.tmx").exists()
    downwind("export", path, "--out", "out.tmj")
    assert load_level(tmp_path / "out.tmj", load_content()).file.name == name


def test_a_control_character_as_a_sign_reads_back(downwind, write, tmp_path):
    path = write('surface = ".\\u0001"\nlegend = { "\\u0001" = "mud" }')
    downwind("export", path, "--out", "out.toml")
    content = load_content()
    assert load_level(tmp_path / "out.toml", content).chart == load_level(path, content).chart


def test_a_map_that_would_be_over_a_limit_is_not_written(downwind, tmp_path, monkeypatch):
    monkeypatch.setattr("game.content.tiled.parsing.MAX_NODES", 10)
    done = downwind("export", "meadow", "--out", "out.tmx")
    assert "out.tmx: not written, since it would not load: the file is over" in done.err
    assert not (tmp_path / "out.tmx").exists()


def test_what_is_left_out_of_the_new_file_is_noted(downwind, write):
    text = (ASSETS / "tiled/starter.tmx").read_text()
    text = text.replace("<properties>", '<properties><property name="author" value="me"/>', 1)
    done = downwind("export", write(text, "map.tmx"), "--out", "out.toml")
    assert "note: the property 'author' of the map is ignored" in done.out
