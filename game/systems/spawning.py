"""Brings new animals to a map's `[[spawn]]` points."""

import esper

from game.content.field_types import normalise_name
from game.world.components import Spawner, Thing
from game.world.factories import make_animal, unused_name
from game.world.queries import query
from game.world.world import World


class Spawning(esper.Processor):
    def process(self, world: World) -> None:
        for thing, spawner in query(Thing, Spawner):
            schedule, place = spawner.schedule, thing.place
            if world.turn == world.began or world.turn % schedule.every:
                continue
            spawner.brood = [key for key in spawner.brood if key in world.animals]
            if len(spawner.brood) < schedule.most and not world.where.animals_at(place):
                taken = {normalise_name(key.name) for key in world.roster}
                name = unused_name(world, thing.kind, taken)
                animal = make_animal(
                    world, name, thing.kind, spawner.traits, place, kin=schedule.kin
                )
                spawner.brood.append(animal.key)
