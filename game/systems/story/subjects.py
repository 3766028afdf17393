"""Finds the animals that a story's `who` refers to."""

from game.content.field_types import normalise_name
from game.content.stories.parts import ANYONE, LEADER, PARTY
from game.world.components import Animal
from game.world.world import World


def animals_called(world: World, who: str) -> list[Animal]:
    """Return the living animals that a name or a group's word stands for, the leader first."""
    name, leader = normalise_name(who), world.leader
    if name in (PARTY, ANYONE):
        return sorted(world.party_of(), key=lambda member: member is not leader)
    animal = leader if name == LEADER else _by_name(world).get(name)
    return [animal] if animal and animal.body.health and animal.key in world.animals else []


def life_states(world: World, who: str) -> list[bool]:
    """Return whether each animal that `who` stands for is alive. One yet to come is left out."""
    name = normalise_name(who)
    living = [True] * len(animals_called(world, name))
    if name == ANYONE:
        return living + [False] * len(world.progress.fates)
    if living:
        return living
    lost = (normalise_name(fate.name) for fate in world.progress.fates)
    known = name in (LEADER, PARTY) or name in world.names.animal_names() or name in lost
    return [False] if known else []


def _by_name(world: World) -> dict[str, Animal]:
    index = world.story_index
    if index.animals_cached != len(world.names.all_animals):
        index.animals_cached = len(world.names.all_animals)
        index.animals = {animal.normalised_name: animal for animal in world.animals.values()}
    return index.animals
