"""Digging tunnels, sinking new burrow mouths, digging them out, and blocking them."""

from game.basics.actions import Action
from game.basics.grid import BURROW, SURFACE, Place
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import refusal_or_failure, require
from game.systems.actions.targets import can_reach, knows_ground, knows_reach
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.views import knows_position_of
from game.world.components import PLAYER_PARTY, Animal, Task
from game.world.queries import attach
from game.world.world import World

MOUTH = "burrow_mouth"


def dig(world: World, animal: Animal, action: Action) -> int:
    """Start to dig earth into a tunnel, widen a tight burrow, or sink a hole in soft ground."""
    place = _target_tile(animal, action)
    require(world.ground.chart.holds(place), "edge")
    require(_digging_speed(animal), "cannot")
    sinks = _makes_new_mouth(world, place, action)
    dug = Place(place.x, place.y, SURFACE) if sinks else place
    ground, known = world.ground.at(dug), knows_ground(world, animal, dug)
    if not ground.hardness:
        raise refusal_or_failure("cannot_dig", known)
    if not sinks and not ground.solid and animal.traits.size <= min(ground.fits, ground.fits_below):
        raise refusal_or_failure("wide_enough", known)
    return _start_task(world, animal, action, ground.hardness)


def finish_digging(world: World, animal: Animal, action: Action) -> None:
    """Change the terrain at the end of a `dig` or `burrow` task."""
    place = _target_tile(animal, action)
    ground = world.ground.at(place)
    if _makes_new_mouth(world, place, action) or not ground.dug:
        change_terrain(world, animal, MOUTH, place, place.flipped())
    elif ground.mouth:
        change_terrain(world, animal, ground.dug, place, place.flipped())
    else:
        change_terrain(world, animal, ground.dug, place)
    narrate(world, animal, "dug")


def block(world: World, animal: Animal, action: Action) -> int:
    """Start to block a tunnel with loose earth."""
    place = _target_tile(animal, action)
    require(place.layer == BURROW, "cannot_block")
    require(_digging_speed(animal), "cannot")
    heap = world.ground.at(place).blocked
    if not heap or not can_reach(world, animal, place):
        raise refusal_or_failure("cannot_block", knows_reach(world, animal, place))
    for other in world.positions.animals_at(place):
        raise refusal_or_failure("occupied", knows_position_of(world, animal, other))
    # Loose earth is shoved into place in half the time that it takes to clear.
    return _start_task(world, animal, action, world.content.terrain[heap].hardness // 2)


def finish_blocking(world: World, animal: Animal, action: Action) -> None:
    place = _target_tile(animal, action)
    heap = world.ground.at(place).blocked
    if heap and not world.positions.animals_at(place):
        change_terrain(world, animal, heap, place)
        narrate(world, animal, "blocked")


def _makes_new_mouth(world: World, place: Place, action: Action) -> bool:
    """Return whether the digging makes a new burrow mouth. `burrow` at a mouth only widens it."""
    return (action.verb == "burrow" or place.layer == SURFACE) and not world.ground.at(place).mouth


def _target_tile(animal: Animal, action: Action) -> Place:
    return animal.place.step(action.direction)


def _digging_speed(animal: Animal) -> int:
    return animal.traits.digging + animal.profession.digging


def _start_task(world: World, animal: Animal, action: Action, work: int) -> int:
    """Start a task that lasts for `work` divided by the digging speed, and return its ticks."""
    attach(animal, Task(action, world.turn + max(work // _digging_speed(animal), 1) - 1))
    animal.activity.facing = action.direction or animal.activity.facing
    make_noise(world, animal, "digging")
    return TICKS_PER_TURN


def change_terrain(world: World, animal: Animal, terrain: str, *places: Place) -> None:
    """Set the terrain of these tiles, in the world and in the digger's chart."""
    for place in places:
        world.ground.set_terrain(place, terrain)
        if animal.affiliation.party == PLAYER_PARTY and place not in world.story.dug:
            world.story.dug.append(place)
        animal.memory.chart = animal.memory.chart.with_code(place, world.ground.chart.code(place))
