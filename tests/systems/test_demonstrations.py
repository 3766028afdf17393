"""The maps in maps/rules meet their own expectations, and their stories' advice works."""

import pytest

from game import Game
from game.commands.main import main
from game.content.catalogue import MAPS
from game.play.match import open_map
from tests.systems.conftest import ManualGame

DEMONSTRATIONS = sorted((MAPS / "rules").glob("*.toml"))


def play(name, seed=0):
    return ManualGame(Game.new(f"rules/{name}", seed))


def test_there_is_one_for_each_group_of_rules():
    groups = "hearing loudness smell masking trails burrows marks food sight knowledge"
    assert {path.stem for path in DEMONSTRATIONS} >= set(groups.split())


@pytest.mark.parametrize("path", DEMONSTRATIONS, ids=lambda path: path.stem)
@pytest.mark.parametrize("seed", range(3))
def test_its_expectations_hold(path, seed):
    level, _ = open_map(path)
    assert level.file.story
    assert level.file.expect
    assert any(creature.where.player for creature in level.creatures)
    assert main(["test", str(path), "--seed", str(seed)]) == 0


@pytest.mark.parametrize("name", ["trails", "burrows"])
def test_keeping_to_sorrels_trail_wins(name):
    played = play(name)
    while not played.game.outcome and played.game.turn < 200:
        action = "search" if played.view.lost_trail else "track"
        if played.act(action).of("refused", who="Teasel"):
            assert not played.act("enter").of("refused", who="Teasel")
    assert played.game.outcome == "won"


def test_only_the_hole_shelters_from_the_gas_gun():
    above, below = play("loudness"), play("loudness")
    above.act(*["wait"] * 25)
    below.act("move s", "move sw", "enter", *["wait"] * 22)
    assert (above.view.me.condition.deafness, below.view.me.condition.deafness) == (25, 0)


def test_circling_downwind_of_the_stoat_finds_it():
    played = play("smell")
    assert not played.act("wait").percepts("smell", about="Slink")
    played.act(*["move ne"] * 3, *["move e"] * 8, "move se", "move se", "move s")
    assert played.log.checks("smell", about="Slink")


def test_the_stream_washes_off_the_muck():
    played = play("masking")
    played.act(*["move w"] * 3, "roll")
    assert played.view.me.mask == "muck"
    played.act("move ne", *["move e"] * 19)
    assert "mask_washed" in played.happenings


def test_the_narrow_gap_can_be_slipped():
    played = play("sight")
    log = played.act("wait", "move se", "wait", "run e", "run e", "run e", "wait")
    assert log.checks("slip", about="Keeper")


def test_the_hutch_rabbit_learns_what_a_fox_is():
    played = play("knowledge")
    assert played.act("recall fox").of("refused")
    played.act(*["move e"] * 8)
    assert not played.act("recall fox").of("refused")
