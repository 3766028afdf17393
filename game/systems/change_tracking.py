"""Works out how far, at the least, each animal is from the nearest change.

Where nothing has changed that a sense could notice, that sense would only repeat itself, so its
system leaves the animal's percepts as they are. The rules are the same near and far.
"""

import esper

from game.basics.grid import Place, distance
from game.world.components import Animal
from game.world.neighbours import STEP
from game.world.spatial_index import APART
from game.world.world import World

_SCENTLESS = frozenset(("wait", "rest", "eat", "face", "listen", "call", "thump"))
_EXACT = 3
"""Metres within which every tile of a route is measured. Beyond that, a bound will do."""


class ChangeTracking(esper.Processor):
    def process(self, world: World) -> None:
        setting = (world.light, world.air, world.ground.version, world.world_revision)
        upheaval, world.setting = setting != world.setting, setting
        disturbances, world.disturbances = world.disturbances, []
        beyond = world.neighbours.horizon - STEP + 1
        stirred: list[Animal] = []
        posed: list[Animal] = []
        for animal in world.animals.values():
            before = animal.bearing
            animal.bearing = (animal.distracted, animal.doing, animal.facing, not animal.strides)
            # The party's percepts are always made afresh, since the player is told their age.
            calm = 0 if upheaval or animal.memory.journal else beyond
            animal.things_calm = animal.scents_calm = animal.calm = calm
            if animal.strides or (animal.done and animal.done[0] not in _SCENTLESS):
                stirred.append(animal)
            elif before != animal.bearing:
                (posed if before and before[0] == animal.distracted else stirred).append(animal)
        world.movers = [animal for animal in stirred if animal.strides]
        for place in disturbances:
            for animal, metres in world.where.animals_within(place, beyond).items():
                animal.things_calm = min(animal.things_calm, metres)
                _stir(animal, metres)
        for animal in stirred:
            _spread_stir(world, animal)
        for animal in posed:
            animal.calm = 0
            for other, metres in world.neighbours.of(animal).items():
                if metres < other.calm:
                    other.calm = metres


def _spread_stir(world: World, animal: Animal) -> None:
    animal.scents_calm = animal.calm = 0
    here, slack = animal.place, STEP * len(animal.strides)
    route = [animal.run_up[-1], *[stride.place for stride in animal.strides]] if slack else [here]
    if slack <= STEP and route[0][2] == here[2]:
        near = world.neighbours.of(animal)
    else:
        near = world.where.animals_within(here, world.neighbours.horizon + slack)
        if any(place[2] != here[2] for place in route):
            near = {other: metres % APART for other, metres in near.items()}
    for other, metres in near.items():
        metres -= slack
        if metres < other.scents_calm:
            _stir(other, metres if metres > _EXACT else _nearest(other.place, route))


def _nearest(place: Place, route: list[Place]) -> int:
    return min([distance(place, step) if step[2] == place[2] else APART for step in route])


def _stir(animal: Animal, metres: int) -> None:
    if metres < animal.scents_calm:
        animal.scents_calm = metres
        if metres < animal.calm:
            animal.calm = metres
