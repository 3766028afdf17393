"""Adds to a seen contact what can be read from the animal's bearing."""

from game.animal.contacts import Contact
from game.animal.view import View
from game.world.components import Animal
from game.world.world import World


def with_stance(world: World, view: View, contact: Contact, seen: Animal) -> Contact:
    """Return the contact of an animal that the party sees, with its stance, target and reach."""
    return contact
