"""Keeps the contacts of the player's party up to date, after each turn and each quick action."""

from game.systems.views import update_contacts
from game.world.queries import System
from game.world.world import World


class ContactSystem(System):
    def process(self, world: World) -> None:
        for animal in world.animals.values():
            if animal.memory.journal:
                update_contacts(world, animal, world.turn)
