"""Brings new animals to a map's `[[spawn]]` points."""

from game.world.components import Spawner, Thing
from game.world.factories import make_animal
from game.world.populating import starting_traits
from game.world.queries import System, query
from game.world.world import World


class SpawningSystem(System):
    def process(self, world: World) -> None:
        for thing, spawner in query(Thing, Spawner):
            schedule, place = spawner.schedule, thing.place
            if world.turn == world.first_turn or world.turn % schedule.every:
                continue
            spawner.spawned = [key for key in spawner.spawned if key in world.animals]
            if len(spawner.spawned) < schedule.most and not world.positions.animals_at(place):
                taken = world.names.animal_names()
                name = world.content.character_name(spawner.traits.character, taken)
                name = name or world.names.new_name(thing.kind, taken)
                traits = starting_traits(world.content, spawner.traits)
                animal = make_animal(world, name, thing.kind, traits, place, kin=schedule.kin)
                spawner.spawned.append(animal.key)
