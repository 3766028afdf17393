"""What one animal's eyes can reach at this moment."""

from game.basics.grid import BURROW, Place
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.rules.movement import is_burrower_below
from game.rules.sight import NO_SIGHT, sight_range
from game.rules.viewpoint import Viewpoint
from game.world.components import Animal, Secret
from game.world.queries import has_component
from game.world.world import World


def reach_of(world: World, animal: Animal, light: str) -> int:
    """It is pitch dark below, and a sleeper's eyes are shut."""
    if animal.place[2] == BURROW or animal.activity.doing == "sleeping":
        return NO_SIGHT
    seen_in, weather, metres = animal.sight_range_cache
    if seen_in != light or weather != world.air.weather:
        metres = sight_range(world.rules, animal.traits, light, world.weather.fog)
        animal.sight_range_cache = light, world.air.weather, metres
    return metres


def is_blind(world: World, animal: Animal) -> bool:
    """Whether `blind` hinders it. Whiskers serve a burrower below."""
    if is_burrower_below(animal.traits, animal.place.layer):
        return False
    return animal.place.layer == BURROW or SIGHT in animal.traits.lacks


class Gaze(Viewpoint):
    __slots__ = ("animal", "world")

    def __init__(self, world: World, animal: Animal, light: str) -> None:
        self.world, self.animal, reach = world, animal, reach_of(world, animal, light)
        Viewpoint.__init__(
            self,
            world.rules,
            world.ground,
            animal.traits,
            animal.place,
            animal.activity.facing,
            reach,
        )

    def others_at(self, tiles: tuple[Place, ...]) -> list[Creature]:
        return [
            other.traits
            for tile in tiles
            for other in self.world.positions.animals_at(tile)
            if other is not self.animal and not has_component(other, Secret)
        ]
