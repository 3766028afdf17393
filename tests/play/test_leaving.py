"""No one is left behind at a way out in silence."""

import pytest

from game import Game
from game.animal.ways_on import WayOn
from game.world.factories import spawn_item
from game.world.travellers import free_tiles

WAIT_TURNS = 5
MOD = f"""
[difficulty.normal]
danger = 0
[journey.main]
hunger = 100
wait_turns = {WAIT_TURNS}
[item.snare]
snare = 1000
"""


@pytest.fixture
def at_the_exit(mods):
    """Return a journey with the party beside a way out, its world, and the step on to it."""
    game = Game.new(None, 1, mods(MOD))
    world = game._match.world
    party, way_out = world.party_of(), next(iter(world.progress.exits))
    free = free_tiles(world, way_out, party[0].traits)
    for member, place in zip(
        party, [tile for tile in free if tile not in world.progress.exits], strict=False
    ):
        world.move_animal(member, place)
    here = party[0].place
    return (
        game,
        world,
        next(here.towards(tile) for tile in here.around() if tile in world.progress.exits),
    )


def snare(world, animal):
    animal.body.held_by = spawn_item(world, "snare", animal.place).key


def happenings(game):
    return [
        (happening.key, dict(happening.words).get("name")) for happening in game.view().happenings
    ]


def test_the_leader_waits_for_a_snared_companion_and_is_told_of_leaving_it(at_the_exit):
    game, world, way = at_the_exit
    snare(world, friend := world.party_of()[-1])
    game.act(f"move {way}")
    assert ("exit_held", friend.name) in happenings(game)
    for _ in range(WAIT_TURNS):
        assert game._match.world is world
        assert not game.view().choice
        game.act("wait")
    game.act(f"choose {game.view().choice.options[0].name}")
    assert ("left_behind", friend.name) in happenings(game)
    assert friend.name not in [member.name for member in game.view().party]


def test_a_leader_that_is_held_does_not_leave(at_the_exit):
    game, world, way = at_the_exit
    world.move_animal(world.leader, world.leader.place.step(way))
    snare(world, world.leader)
    for _ in range(WAIT_TURNS + 2):
        game.act("wait")
    assert game._match.world is world and not game.view().choice


def test_the_party_can_leave_while_a_hunter_holds_a_companion():
    game = Game.new(None, 1)
    world = game._match.world
    friend = world.party_of()[-1]
    hunter = next(animal for animal in world.animals.values() if animal.traits.hunts)
    friend.body.held_by, hunter.body.holding = hunter.key, friend.key
    game._match._move_party_to(world, WayOn("wood", "wood"))
    assert hunter.body.holding != friend.key
    assert friend.name not in [member.name for member in game.view().party]


def test_an_animal_is_freed_when_its_snare_is_removed(at_the_exit):
    _, world, _ = at_the_exit
    snare(world, world.leader)
    world.remove(world.things[world.leader.body.held_by])
    assert world.leader.body.held_by is None
