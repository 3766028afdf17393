"""Gathers the percepts from which an animal's contacts are fused."""

from collections.abc import Sequence

from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.basics.senses import ANIMAL_CHANNELS, SEEN_ANIMALS, SHARED_CHANNELS
from game.world.components import Animal
from game.world.world import World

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


def animal_seen_as(world: World, watchers: Sequence[Animal], contact: Contact) -> Animal | None:
    """Return the living animal that one of the watchers sees at a contact's place."""
    for watcher in watchers:
        for key, percept in watcher.memory.present[SEEN_ANIMALS].items():
            if percept.at == contact.at and percept.kind == contact.kind and key in world.animals:
                return world.animals[key]
    return None
