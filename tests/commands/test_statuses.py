"""Exit statuses, and one clear message for input that cannot be used."""

import os

import pytest

from game.content.catalogue import MAPS

BROKEN = 'surface = "..."\n[[creature]]\nkind = "rabit"\nat = [0, 0]\n'


@pytest.mark.parametrize(
    "command", ["play", "sim", "test", "screenshot --out a.png", "export --out a.tmx"]
)
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("map.toml", "map.toml:3: unknown creature 'rabit'; did you mean 'rabbit'?"),
        ("medow", "medow: there is no such file or map; did you mean 'meadow'?"),
        ("meadow --mod pica", "pica: there is no such folder; give a mod's folder, or did you"),
    ],
)
def test_a_broken_map_or_an_unknown_name_gets_a_clear_error(
    downwind, write, command, arguments, message
):
    write(BROKEN)
    done = downwind(*command.split(), *arguments.split())
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith(message)
    assert done.err.count("\n") == 1


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("fly", "invalid choice"),
        ("sim meadow --turns -1", "not a whole number"),
        ("sim meadow --seed x", "a seed must be a whole number"),
        ("sim meadow --bot carefull", "did you mean 'careful'"),
        ("check nowhere", "no such file"),
        ("check " + "x" * 300, "no such file" if os.name == "nt" else "cannot be read"),
        ("odds fox rabit", "did you mean 'rabbit'"),
        ("export meadow --out map.txt", "end the name in"),
        ("export --out map.tmx", "give either a map or --region"),
        ("export --region moon --out map.toml", "unknown region"),
        ("export meadow --out map.toml/inside.toml", "cannot be written"),
        ("screenshot meadow --out nowhere/frame.png", "cannot be written"),
        ("new-mod .", "something in this folder already"),
        ("new-mod map.toml", "cannot be written"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_argument_gets_a_clear_error(downwind, write, command, words):
    write(BROKEN)
    done = downwind(*command.split())
    assert done.status == 2
    assert words in done.err


def test_check_fails_with_1_and_goes_on_to_the_next_path(downwind, write):
    write(BROKEN)
    done = downwind("check", "map.toml", "meadow")
    assert (done.status, done.err) == (1, "")
    assert [line.split()[0] for line in done.out.splitlines()] == ["map.toml:3:", "meadow:"]


def test_all_that_is_shipped_passes_check(downwind):
    done = downwind("check", MAPS, "starter", "pika", "adder")
    assert done.status == 0, done.out
    assert "note" not in done.out


def test_the_example_mods_pass_their_tests(downwind):
    assert downwind("test", "pika", "adder")[:2] == (0, "7 passed, 0 failed\n")


def test_a_map_without_its_mod_says_which_to_give(downwind):
    downwind("new-mod", "woods")
    assert "add --mod woods" in downwind("sim", "woods/maps/paddock.toml").err
