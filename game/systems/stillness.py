"""Works out how far each animal is from the nearest change.

Where nothing has changed within a sense's range, that sense would only repeat itself, so its
system leaves the animal's percepts as they are. The rules are the same near and far.
"""

import esper

from game.basics.grid import nearest_distances
from game.world.world import World

_UNEVENTFUL = ("wait", "rest", "eat")


class Stillness(esper.Processor):
    _setting: tuple[object, ...] = ()

    def process(self, world: World) -> None:
        setting = (world.light, world.air, world.ground.version, world.upheavals)
        upheaval, self._setting = setting != self._setting, setting
        changes, animals = world.disturbances, list(world.animals.values())
        world.things_changed = bool(changes)
        for animal in animals:
            bearing = (animal.doing, animal.distracted, bool(animal.strides))
            eventful = bool(animal.done) and animal.done[0] not in _UNEVENTFUL
            if eventful or animal.strides or bearing != animal.bearing:
                animal.bearing = bearing
                changes += [animal.place, *(stride.place for stride in animal.strides[:-1])]
                if animal.strides:
                    changes.append(animal.run_up[-1])
        distances = nearest_distances([animal.place for animal in animals], changes)
        for animal, metres in zip(animals, distances, strict=True):
            # The party's percepts are always made afresh, since the player is told their age.
            animal.calm = 0 if upheaval or animal.memory.journal else metres
        world.disturbances = []
