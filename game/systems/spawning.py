"""Brings new animals to a map's `[[spawn]]` points."""

from game.rules.knacks import with_knacks
from game.world.components import Spawner, Thing
from game.world.factories import make_animal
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
                name = world.names.new_name(thing.kind, taken)
                traits = with_knacks(world.content, spawner.traits, spawner.traits.knacks)
                animal = make_animal(world, name, thing.kind, traits, place, kin=schedule.kin)
                spawner.spawned.append(animal.key)
