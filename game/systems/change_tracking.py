"""Works out how far, at the least, each animal is from the nearest change.

Where nothing has changed that a sense could notice, that sense would only repeat itself, so its
system leaves the animal's percepts as they are. The rules are the same near and far.
"""

from game.basics.grid import Place, distance
from game.world.components import Animal
from game.world.neighbours import STEP
from game.world.queries import System
from game.world.spatial_index import APART
from game.world.world import World

_SCENTLESS = frozenset(("wait", "rest", "eat", "face", "listen", "call", "thump"))
_EXACT = 3
"""Metres within which every tile of a route is measured. Beyond that, a bound will do."""


class ChangeTracking(System):
    def process(self, world: World) -> None:
        setting = (world.light, world.air, world.ground.version, world.changes.world_revision)
        upheaval, world.changes.last_conditions = setting != world.changes.last_conditions, setting
        disturbances, world.changes.places = world.changes.places, []
        beyond = world.neighbours.horizon - STEP + 1
        stirred: list[Animal] = []
        posed: list[Animal] = []
        for animal in world.animals.values():
            before = animal.changes.last_pose
            animal.changes.last_pose = (
                animal.body.distracted,
                animal.activity.doing,
                animal.activity.facing,
                not animal.activity.strides,
            )
            # The party's percepts are always made afresh, since the player is told their age.
            calm = 0 if upheaval or animal.memory.journal else beyond
            animal.changes.metres_to_thing_change = animal.changes.metres_to_scent_change = (
                animal.changes.metres_to_change
            ) = calm
            if animal.activity.strides or (
                animal.activity.verbs_done and animal.activity.verbs_done[0] not in _SCENTLESS
            ):
                stirred.append(animal)
            elif before != animal.changes.last_pose:
                (posed if before and before[0] == animal.body.distracted else stirred).append(
                    animal
                )
        world.changes.movers = [animal for animal in stirred if animal.activity.strides]
        for place in disturbances:
            for animal, metres in world.positions.animals_within(place, beyond).items():
                animal.changes.metres_to_thing_change = min(
                    animal.changes.metres_to_thing_change, metres
                )
                _stir(animal, metres)
        for animal in stirred:
            _spread_stir(world, animal)
        for animal in posed:
            animal.changes.metres_to_change = 0
            for other, metres in world.neighbours.of(animal).items():
                if metres < other.changes.metres_to_change:
                    other.changes.metres_to_change = metres


def _spread_stir(world: World, animal: Animal) -> None:
    animal.changes.metres_to_scent_change = animal.changes.metres_to_change = 0
    here, slack = animal.place, STEP * len(animal.activity.strides)
    route = (
        [animal.activity.run_up[-1], *[stride.place for stride in animal.activity.strides]]
        if slack
        else [here]
    )
    if slack <= STEP and route[0][2] == here[2]:
        near = world.neighbours.of(animal)
    else:
        near = world.positions.animals_within(here, world.neighbours.horizon + slack)
        if any(place[2] != here[2] for place in route):
            near = {other: metres % APART for other, metres in near.items()}
    for other, metres in near.items():
        metres -= slack
        if metres < other.changes.metres_to_scent_change:
            _stir(other, metres if metres > _EXACT else _nearest(other.place, route))


def _nearest(place: Place, route: list[Place]) -> int:
    return min([distance(place, step) if step[2] == place[2] else APART for step in route])


def _stir(animal: Animal, metres: int) -> None:
    if metres < animal.changes.metres_to_scent_change:
        animal.changes.metres_to_scent_change = metres
        if metres < animal.changes.metres_to_change:
            animal.changes.metres_to_change = metres
