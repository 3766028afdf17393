"""Learning a knack."""

from game.systems.perceiving import narrate
from game.world.components import Animal
from game.world.world import World


def can_learn(world: World, animal: Animal, knack: str) -> bool:
    return knack not in animal.traits.knacks


def learn_knack(world: World, animal: Animal, knack: str) -> None:
    animal.traits = animal.traits.model_copy(update={"knacks": (*animal.traits.knacks, knack)})
    narrate(world, animal, "learnt", thing=world.content.knack[knack].name)
