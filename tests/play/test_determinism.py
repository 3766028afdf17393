"""The same map, mods, seed and actions give the same bytes."""

import os
import subprocess
import sys
from pathlib import Path

from game import Game

RUN = [sys.executable, Path(__file__).parents[2] / "run.py"]
ACTIONS = ["sniff", "move e", "run se", "run s", "listen", "creep n", "mark food", "eat"] * 4


def test_the_output_is_the_same_under_any_hash_seed():
    command = [*RUN, "sim", "wilds", "--json", "--turns", "25", "--mod", "pika", "--mod", "adder"]
    first, *others = (
        subprocess.check_output(
            command, env=os.environ | {"PYTHONHASHSEED": seed, "LC_ALL": locale}
        )
        for seed, locale in (("0", "C.UTF-8"), ("1", "C"), ("4242", "C.UTF-8"))
    )
    assert first.count(b"\n") > 1000
    assert others == [first, first]


def test_two_games_in_one_process_do_not_affect_each_other():
    def steps(name, seed, mods):
        game = Game.new(name, seed, mods)
        for action in ACTIONS:
            yield game.act(action), game.view(), game.digest()

    games = [("meadow", 1, []), ("high_meadow", 2, ["pika"]), ("meadow", 1, [])]
    apart = [tuple(steps(*game)) for game in games]
    together = zip(*(steps(*game) for game in games), strict=True)
    assert list(zip(*together, strict=True)) == apart


def test_another_seed_is_another_game():
    first, second = (Game.new("meadow", seed) for seed in (1, 2))
    assert [first.act(action) for action in ACTIONS] != [second.act(action) for action in ACTIONS]
