"""`export`: a map is the same game in each form."""

import pytest


def ending(downwind, name, *more):
    done = downwind("sim", name, "--json", "--turns", 12, *more)
    assert done.status == 0, done.err
    return done.out


@pytest.mark.parametrize("source", [["high_meadow"], ["--region", "farm", "--seed", "3"]])
def test_to_tiled_and_back(downwind, tmp_path, source):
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
