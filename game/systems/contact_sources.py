"""Gathers the percepts from which an animal's contacts are fused."""

from collections.abc import Sequence

from game.animal.percepts import Percept
from game.basics.senses import ANIMAL_CHANNELS, SHARED_CHANNELS
from game.world.components import Animal

_SHARED_ANIMAL_CHANNELS = tuple(name for name in ANIMAL_CHANNELS if name in SHARED_CHANNELS)


def current_signs(animal: Animal, speakers: Sequence[Animal], turn: int) -> list[Percept]:
    """Return all that an animal and its companions perceive of animals, and this turn's sounds.

    Unlike a view's percepts, these include repeats, since only true identity could remove them.
    """
    signs: list[Percept] = []
    for member in (animal, *speakers):
        memory = member.memory
        for channel in ANIMAL_CHANNELS if member is animal else _SHARED_ANIMAL_CHANNELS:
            signs += memory.present[channel].values()
        for sound in reversed(memory.sounds):
            if sound.turn < turn:
                break
            signs.append(sound)
    return signs
