"""Spreads the news of a death through the player's party, and changes those who learn of it."""

from game.animal.view import Member
from game.systems.perceiving import narrate
from game.systems.view_contacts import speakers_of
from game.world.components import Animal
from game.world.factories import scent_of
from game.world.queries import System
from game.world.world import World


class GriefSystem(System):
    def process(self, world: World) -> None:
        for animal in world.party_of() if world.progress.fates and individuals(world) else ():
            listeners = [animal, *speakers_of(world, animal)]
            for key, member in list(animal.memory.companions.items()):
                for listener in () if member.alive else listeners:
                    known = listener.memory.companions
                    if key in known and known[key].alive:
                        known[key] = member
                    if key in known and member.name not in listener.traits.mourns:
                        _bereave(world, listener, member)


def individuals(world: World) -> list[Animal]:
    """Return the members of the player's party that talk and grieve."""
    quest = world.progress.quest
    is_everyone = quest is not None and quest.journey.characters
    return [member for member in world.party_of() if is_everyone or member.traits.character]


def _bereave(world: World, animal: Animal, dead: Member) -> None:
    """Record a death in an animal's traits. The first one changes it, if it has a character."""
    content, traits = world.content, animal.traits
    character = content.character.get(traits.character or "")
    if character and character.grief and not traits.mourns:
        killer = content.creature.get(dead.killer or "")
        traits = character.bereaved(traits, content.creature[animal.kind], killer)
        narrate(world, animal, "bereaved", name=dead.name, change=character.grief.text)
    animal.traits = traits.model_copy(update={"mourns": (*traits.mourns, dead.name)})
    animal.profession = content.profession_of(traits)
    animal.body.health = min(animal.body.health, traits.health)
    groups = animal.affiliation.party, animal.affiliation.kin
    animal.scent = scent_of(animal.key, animal.kind, animal.traits, *groups)
    # Its senses must run afresh next turn, since they may have changed.
    world.changes.world_revision += 1
