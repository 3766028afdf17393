"""The table of who is near whom must say what measuring every pair would."""

from random import Random

import pytest

from game.basics.grid import Place, distance
from game.play.factories import match_factory
from game.world.spatial_index import OTHER_LAYER_METRES


def distances_by_brute_force(world, animal, metres):
    """Return the other animals in range with their distances, in the order of creation."""
    return [
        (
            other,
            distance(animal.place, other.place)
            + OTHER_LAYER_METRES * (other.place[2] != animal.place[2]),
        )
        for other in world.animals.values()
        if other is not animal and distance(animal.place, other.place) <= metres
    ]


@pytest.mark.parametrize("seed", range(3))
def test_it_keeps_up_as_animals_move_and_go(seed):
    world, dice = match_factory("wilds")(0, "idle", False).world, Random(seed)
    for _ in range(20):
        for animal in dice.sample(list(world.animals.values()), 8):
            world.move_animal(
                animal, Place(dice.randrange(70), dice.randrange(70), dice.randrange(2))
            )
        world.remove(dice.choice(list(world.animals.values())))
        for animal in world.animals.values():
            listed = list(world.neighbours.of(animal).items())
            assert listed == distances_by_brute_force(world, animal, world.neighbours.horizon)


@pytest.mark.parametrize(("offset", "found"), [((30, 0), True), ((30, 5), True), ((30, 6), False)])
def test_a_range_includes_its_bound_once_rounded(offset, found):
    world = match_factory("wilds")(0, "idle", False).world
    animal = next(iter(world.animals.values()))
    world.move_animal(animal, Place(31 + offset[0], 31 + offset[1]))
    assert (animal in world.positions.animals_near(Place(31, 31), 30)) == found
    assert animal not in world.positions.animals_near(Place(31, 31, 1), 30)
