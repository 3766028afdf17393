"""What one animal can see from where it stands."""

from game.basics.grid import BURROW, Place
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.rules.movement import is_burrower_below
from game.rules.sight import NO_SIGHT, sight_range
from game.rules.viewpoint import Viewpoint
from game.world.components import Animal, Secret
from game.world.queries import has_component
from game.world.world import World


def current_sight_range(world: World, animal: Animal, light: str) -> int:
    """Return how many metres the animal can see, or `NO_SIGHT` if it is underground or asleep."""
    if animal.place[2] == BURROW or animal.activity.doing == "sleeping":
        return NO_SIGHT
    cached_light, weather, metres = animal.sight_range_cache
    if cached_light != light or weather != world.air.weather:
        metres = sight_range(world.rules, animal.traits, light, world.weather.fog)
        animal.sight_range_cache = light, world.air.weather, metres
    return metres


def is_blind(world: World, animal: Animal) -> bool:
    """Return whether the animal's actions need a `blind` check. A burrower below has whiskers."""
    if is_burrower_below(animal.traits, animal.place.layer):
        return False
    return animal.place.layer == BURROW or SIGHT in animal.traits.lacks


class Gaze(Viewpoint):
    """The viewpoint of one animal in the true world, in which other animals can block its view."""

    __slots__ = ("animal", "world")

    def __init__(self, world: World, animal: Animal, light: str) -> None:
        self.world, self.animal, reach = world, animal, current_sight_range(world, animal, light)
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
        """Return the traits of the other animals on these tiles, leaving out hidden ones."""
        return [
            other.traits
            for tile in tiles
            for other in self.world.positions.animals_at(tile)
            if other is not self.animal and not has_component(other, Secret)
        ]
