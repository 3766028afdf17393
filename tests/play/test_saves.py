"""A save keeps everything, and no failure destroys one."""

import errno
import os
import shutil

import pytest

from game import Game
from game.content.catalogue import ASSETS
from game.measuring.trials.storage import compare_with_reloads
from game.play.storage import archive
from game.play.storage.packing import compress

ACTIONS = ("run e", "sniff", "note größer {0}", "run e", "search", "mark danger", "burrow", "enter")


@pytest.fixture
def saved(tmp_path):
    game = Game.new("meadow", seed=10**30)
    game.act("listen")
    game.save(tmp_path / "run.save")
    return game, tmp_path / "run.save"


def test_a_save_before_any_action_or_in_mid_turn_loses_nothing(tmp_path):
    plain, other = Game.new("meadow", 3), Game.new("meadow", 3)
    for action in ACTIONS:
        other.save(tmp_path / "run.save")
        other = Game.load(tmp_path / "run.save")
        assert (other.view(), other.digest()) == (plain.view(), plain.digest())
        assert other.act(action) == plain.act(action)


@pytest.mark.parametrize("name", [None, "wilds", "rules/masking", "rules/loudness"])
def test_loading_at_random_turns_changes_no_later_event(name):
    differs, loads = compare_with_reloads(name, (), turns=50, turns_per_reload=10, seed=1)
    assert differs is None and loads


def test_a_game_that_is_over_stays_over(new_game, tmp_path):
    game = new_game("""
        surface = ".."
        creature = [
            { kind = "rabbit", at = [0, 0], player = true },
            { kind = "fox", at = [1, 0], agility = 1000, bite = 1000, script = ["bite w"] },
        ]""")
    game.act("wait")
    game.save(tmp_path / "run.save")
    loaded = Game.load(tmp_path / "run.save")
    assert (loaded.outcome, loaded.view(), loaded.digest()) == ("lost", game.view(), game.digest())


def test_a_save_loads_without_its_map_or_mod(tmp_path):
    mod = shutil.copytree(ASSETS / "mods/pika", tmp_path / "pika")
    game = Game.new(mod / "maps/high_meadow.toml", 0, [mod])
    game.save(tmp_path / "run.save")
    shutil.rmtree(mod)
    loaded = Game.load(tmp_path / "run.save")
    assert [loaded.act("call") for _ in range(9)] == [game.act("call") for _ in range(9)]
    assert "creatures/pika" in loaded._match.content.pictures


def test_a_journey_keeps_the_set_pieces_of_its_mod(write, tmp_path):
    write('surface = "^^^"', "mod/maps/tor.toml")
    mod = write('[set_piece.tor]\nmap = "tor"', "mod/data.toml").parent
    Game.new(None, 0, [mod]).save(tmp_path / "run.save")
    shutil.rmtree(mod)
    assert Game.load(tmp_path / "run.save")._match.content.pieces["tor"] == {"surface": "^^^"}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda whole: b"", "not a Downwind save"),
        (lambda whole: whole[:-50], "damaged"),
        (lambda whole: whole[:99] + bytes([whole[99] ^ 1]) + whole[100:], "damaged"),
        (lambda whole: whole.replace(b"save 2", b"save 999", 1), "newer Downwind"),
        (lambda whole: whole.replace(b"save 2", b"recording 2", 1), "a recording, not a save"),
        (
            lambda whole: b"Downwind save 1\n" + compress(bytes(200_000_000)),
            "unpack to over",
        ),
    ],
)
def test_an_unloadable_save_gets_a_clear_error_and_is_not_changed(saved, damage, words):
    path = saved[1]
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(ValueError, match=words):
        Game.load(path)
    assert path.read_bytes() == damaged


def test_the_last_good_save_is_kept_and_a_damaged_one_never_replaces_it(saved):
    game, path = saved
    game.act("wait")
    game.save(path)
    assert Game.load(archive.backup_of(path)).turn == 1
    path.write_bytes(path.read_bytes()[:-9])
    game.save(path)
    assert (Game.load(path).turn, Game.load(archive.backup_of(path)).turn) == (2, 1)


def test_a_full_disk_destroys_nothing(saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game, path = saved
    game.act("wait")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ValueError, match="cannot be written: No space left"):
        game.save(path)
    assert Game.load(path).turn == 1 and list(path.parent.glob("*.new")) == []
