"""Digging tunnels, sinking new burrow mouths, digging them out, and blocking them."""

from game.basics.actions import Action
from game.basics.grid import BURROW, SURFACE, Place
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import impossible, require
from game.systems.actions.targets import knows_ground, knows_reach, reaches
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.viewing import has_placed
from game.world.components import PLAYER_PARTY, Animal, Task
from game.world.queries import attach
from game.world.world import World

MOUTH = "burrow_mouth"


def dig(world: World, animal: Animal, action: Action) -> int:
    """Earth becomes tunnel, and a tight burrow a wide one. Soft ground above becomes a new hole."""
    place = _site(animal, action)
    require(world.ground.chart.holds(place), "edge")
    require(_speed(animal), "cannot")
    sinks = _sinks(world, place, action)
    dug = Place(place.x, place.y, SURFACE) if sinks else place
    ground, known = world.ground.at(dug), knows_ground(world, animal, dug)
    if not ground.hardness:
        raise impossible("cannot_dig", known)
    if not sinks and not ground.solid and animal.traits.size <= min(ground.fits, ground.fits_below):
        raise impossible("wide_enough", known)
    return _begin(world, animal, action, ground.hardness)


def finish_digging(world: World, animal: Animal, action: Action) -> None:
    place = _site(animal, action)
    ground = world.ground.at(place)
    if _sinks(world, place, action) or not ground.dug:
        _reshape(world, animal, MOUTH, place, place.flipped())
    elif ground.mouth:
        _reshape(world, animal, ground.dug, place, place.flipped())
    else:
        _reshape(world, animal, ground.dug, place)
    narrate(world, animal, "dug")


def block(world: World, animal: Animal, action: Action) -> int:
    place = _site(animal, action)
    require(place.layer == BURROW, "cannot_block")
    require(_speed(animal), "cannot")
    heap = world.ground.at(place).blocked
    if not heap or not reaches(world, animal, place):
        raise impossible("cannot_block", knows_reach(world, animal, place))
    for other in world.positions.animals_at(place):
        raise impossible("occupied", has_placed(world, animal, other))
    # Loose earth is shoved into place in half the time that it takes to clear.
    return _begin(world, animal, action, world.content.terrain[heap].hardness // 2)


def finish_blocking(world: World, animal: Animal, action: Action) -> None:
    place = _site(animal, action)
    heap = world.ground.at(place).blocked
    if heap and not world.positions.animals_at(place):
        _reshape(world, animal, heap, place)
        narrate(world, animal, "blocked")


def _sinks(world: World, place: Place, action: Action) -> bool:
    """`burrow` works on the animal's own tile: it sinks a mouth, or widens one."""
    return (action.verb == "burrow" or place.layer == SURFACE) and not world.ground.at(place).mouth


def _site(animal: Animal, action: Action) -> Place:
    return animal.place.step(action.direction)


def _speed(animal: Animal) -> int:
    return animal.traits.digging + animal.profession.digging


def _begin(world: World, animal: Animal, action: Action, work: int) -> int:
    attach(animal, Task(action, world.turn + max(work // _speed(animal), 1) - 1))
    animal.activity.facing = action.direction or animal.activity.facing
    make_noise(world, animal, "digging")
    return TICKS_PER_TURN


def _reshape(world: World, animal: Animal, terrain: str, *places: Place) -> None:
    for place in places:
        world.ground.set_terrain(place, terrain)
        if (
            world.progress.quest
            and animal.affiliation.party == PLAYER_PARTY
            and place not in world.progress.quest.dug
        ):
            world.progress.quest.dug.append(place)
        animal.memory.chart = animal.memory.chart.with_code(place, world.ground.chart.code(place))
