"""What an action can reach in the world, and whether its animal could have known that."""

from collections.abc import Callable

from game.basics.actions import Action
from game.basics.chart import UNKNOWN
from game.basics.grid import Place
from game.basics.senses import ANIMAL_CHANNELS
from game.rules.reach import in_reach, target_tiles
from game.systems.actions.refusal import refusal_or_failure
from game.world.components import Animal
from game.world.world import World


def can_reach(world: World, animal: Animal, place: Place) -> bool:
    """Return whether the animal can touch a tile from where it stands."""
    return in_reach(world.content, world.ground.chart, animal.traits, animal.place, place)


def animals_aimed_at(
    world: World,
    animal: Animal,
    action: Action,
    refusal: str,
    suits: Callable[[Animal], bool] = lambda other: True,
) -> list[Animal]:
    """Return the suitable animals in reach that an action is aimed at, or fail if there is none."""
    chart = world.ground.chart
    places = target_tiles(world.content, chart, animal.traits, animal.place, action.direction)
    others = [other for place in places for other in world.positions.animals_at(place)]
    if found := [other for other in others if other is not animal and suits(other)]:
        return found
    # Views date from the end of the last turn. It sees its target move off, and may think again.
    moved_off = any(
        percept.at in places and key in world.animals and world.animals[key].place != percept.at
        for channel in ANIMAL_CHANNELS
        for key, percept in animal.memory.present[channel].items()
    )
    raise refusal_or_failure(refusal, known=moved_off and animal is not world.leader)


def knows_ground(world: World, animal: Animal, *places: Place) -> bool:
    """Return whether the animal can be sure of the terrain on all of these tiles."""
    return all(_knows_tile(world, animal, place) for place in places)


def knows_reach(world: World, animal: Animal, place: Place) -> bool:
    """Return whether the animal can be sure of a tile beside it, and of the corners between."""
    here = animal.place
    corners = (Place(here.x, place.y, here.layer), Place(place.x, here.y, here.layer))
    if not knows_ground(world, animal, *corners):
        return knows_ground(world, animal, place) and can_reach(world, animal, place)
    return knows_ground(world, animal, place) or not can_reach(world, animal, place)


def _knows_tile(world: World, animal: Animal, place: Place) -> bool:
    memory, chart = animal.memory, world.ground.chart
    if place == animal.place or not chart.holds(place):
        return True
    code = memory.chart.code(place)
    if code == UNKNOWN or code != chart.code(place):
        return False
    # Earth that it only remembers may have been dug out since.
    ground, journal = world.ground.at(place), memory.journal
    if not journal or not (ground.solid and ground.hardness):
        return True
    return journal.in_sight is not None and journal.in_sight.holds(place)
