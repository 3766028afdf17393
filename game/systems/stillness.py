"""Works out how far each animal is from the nearest change.

Where nothing has changed that a sense could notice, that sense would only repeat itself, so its
system leaves the animal's percepts as they are. The rules are the same near and far.
"""

import esper

from game.basics.grid import Place, nearest_distances
from game.world.world import World

_SCENTLESS = ("wait", "rest", "eat", "face", "listen", "call", "thump")


class Stillness(esper.Processor):
    def process(self, world: World) -> None:
        setting = (world.light, world.air, world.ground.version, world.upheavals)
        upheaval, world.setting = setting != world.setting, setting
        animals = list(world.animals.values())
        steps: list[Place] = []
        poses: list[Place] = []
        for animal in animals:
            before, strides = animal.bearing, animal.strides
            animal.bearing = (animal.distracted, animal.doing, animal.facing, bool(strides))
            if strides:
                steps += [animal.run_up[-1], *[stride.place for stride in strides]]
            elif animal.done and animal.done[0] not in _SCENTLESS:
                steps.append(animal.place)
            elif before != animal.bearing:
                (poses if before and before[0] == animal.distracted else steps).append(animal.place)
        changes, world.disturbances = (world.disturbances, steps, poses), []
        distances = nearest_distances([animal.place for animal in animals], changes)
        for animal, metres in zip(animals, distances, strict=True):
            # The party's percepts are always made afresh, since the player is told their age.
            if upheaval or animal.memory.journal:
                animal.unsettle()
            else:
                animal.things_calm, animal.scents_calm, animal.calm = metres
