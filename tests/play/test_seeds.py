"""A seed is either refused at once, or survives a save."""

import numpy as np
import pytest

from game import Game
from game.commands.main import main

LARGEST = 10**4300 - 1


@pytest.mark.parametrize("name", ["meadow", None])
@pytest.mark.parametrize(
    "seed",
    ["abc", "007", 1.5, 7.0, True, LARGEST + 1, -LARGEST - 1],
    ids=lambda seed: type(seed).__name__,
)
def test_a_seed_that_cannot_be_saved_is_refused(name, seed):
    with pytest.raises(ValueError, match="a seed must be a whole number of up to 4,300 digits"):
        Game.new(name, seed)


@pytest.mark.parametrize(
    "seed", [0, 2**64, LARGEST, -LARGEST, "7", np.int64(7)], ids=lambda seed: type(seed).__name__
)
def test_whatever_prints_as_a_whole_number_is_saved(seed, tmp_path):
    game = Game.new("meadow", seed)
    game.save(tmp_path / "save")
    assert Game.load(tmp_path / "save").digest() == Game.new("meadow", int(seed)).digest()


@pytest.mark.parametrize("command", ["sim meadow --json --turns 0", "survey"])
def test_runs_that_would_pass_the_limit_are_refused_before_the_first(command, capsys):
    assert main([*command.split(), "--seed", str(LARGEST), "--runs", "2"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and "--runs would take the seed past its limit" in err


def test_runs_may_end_on_the_limit(capsys):
    assert main(f"sim meadow --json --turns 0 --seed {LARGEST - 1} --runs 2".split()) == 0
    assert f'"seed": {LARGEST}' in capsys.readouterr().out


@pytest.mark.parametrize("option", ["--seed", "--runs"])
def test_a_huge_number_gets_a_short_message(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["sim", option, "9" * (4301 if option == "--seed" else 30)])
    assert len(capsys.readouterr().err.splitlines()[-1]) < 120
