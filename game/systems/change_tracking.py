"""Finds a lower bound on each animal's distance from the nearest change.

Where nothing has changed that a sense could notice, that sense would only repeat itself, so its
system leaves the animal's percepts as they are. The rules are the same near and far.
"""

from game.basics.grid import Place, distance
from game.world.components import Animal, NearbyChanges
from game.world.neighbours import MAX_STEP_METRES
from game.world.queries import System
from game.world.spatial_index import OTHER_LAYER_METRES
from game.world.world import World

_VERBS_THAT_CHANGE_NO_SCENT = frozenset(("wait", "rest", "eat", "face", "listen", "call", "thump"))
_EXACT_WITHIN_METRES = 3
"""Within this distance every tile of a route is measured. Beyond it, a bound will do."""


class ChangeTrackingSystem(System):
    """Fills in every animal's `NearbyChanges`, and lists the animals that have moved."""

    def process(self, world: World) -> None:
        changes = world.changes
        conditions = (world.light, world.air, world.ground.version, changes.world_revision)
        all_changed, changes.last_conditions = conditions != changes.last_conditions, conditions
        changed_places, changes.places = changes.places, []
        out_of_range = world.neighbours.horizon - MAX_STEP_METRES + 1
        scent_changed: list[Animal] = []
        pose_changed: list[Animal] = []
        owners = changes.knack_owners = {
            animal
            for animal in world.animals.values()
            if animal.traits.knacks or animal.traits.lent_knacks
        }
        for animal in world.animals.values():
            near, activity, distracted = animal.changes, animal.activity, animal.body.distracted
            before, strides, verbs = near.last_pose, activity.strides, activity.verbs_done
            near.last_pose = pose = (distracted, activity.doing, activity.facing, not strides)
            # The party's percepts are always made afresh, since the player is told their age.
            # A knack may reach farther than changes are tracked.
            is_fresh = all_changed or animal.memory.journal or animal in owners
            near.metres_to_thing_change = near.metres_to_scent_change = near.metres_to_change = (
                0 if is_fresh else out_of_range
            )
            if strides or (verbs and verbs[0] not in _VERBS_THAT_CHANGE_NO_SCENT):
                scent_changed.append(animal)
            elif before != pose:
                # With a knack, stopping may change its smell.
                only_pose = before and before[0] == distracted and animal not in owners
                (pose_changed if only_pose else scent_changed).append(animal)
        changes.movers = [animal for animal in scent_changed if animal.activity.strides]
        for place in changed_places:
            for animal, metres in world.positions.animals_within(place, out_of_range).items():
                near = animal.changes
                near.metres_to_thing_change = min(near.metres_to_thing_change, metres)
                _record_scent_change(near, metres)
        for animal in scent_changed:
            _spread_scent_change(world, animal)
        for animal in pose_changed:
            animal.changes.metres_to_change = 0
            for other, metres in world.neighbours.of(animal).items():
                if metres < other.changes.metres_to_change:
                    other.changes.metres_to_change = metres


def _spread_scent_change(world: World, animal: Animal) -> None:
    """Record, for an animal and those near its route in this turn, that its scent has changed."""
    animal.changes.metres_to_scent_change = animal.changes.metres_to_change = 0
    here, activity = animal.place, animal.activity
    slack = MAX_STEP_METRES * len(activity.strides)
    route = [activity.run_up[-1], *[step.place for step in activity.strides]] if slack else [here]
    if slack <= MAX_STEP_METRES and route[0][2] == here[2]:
        others = world.neighbours.of(animal)
    else:
        others = world.positions.animals_within(here, world.neighbours.horizon + slack)
        if any(place[2] != here[2] for place in route):
            others = {other: metres % OTHER_LAYER_METRES for other, metres in others.items()}
    for other, metres in others.items():
        metres -= slack
        if metres < other.changes.metres_to_scent_change:
            if metres <= _EXACT_WITHIN_METRES:
                metres = _metres_to_route(other.place, route)
            _record_scent_change(other.changes, metres)


def _metres_to_route(place: Place, route: list[Place]) -> int:
    return min(
        [distance(place, step) if step[2] == place[2] else OTHER_LAYER_METRES for step in route]
    )


def _record_scent_change(near: NearbyChanges, metres: int) -> None:
    """Lower an animal's distances to allow for a change of scent this far away."""
    if metres < near.metres_to_scent_change:
        near.metres_to_scent_change = metres
        if metres < near.metres_to_change:
            near.metres_to_change = metres
