"""What one animal's eyes can reach at this moment."""

from game.basics.directions import in_front
from game.basics.grid import BURROW, Place
from game.rules.movement import at_home_below
from game.rules.sight import NOTHING, sight_range
from game.world.components import Animal, Secret
from game.world.parts import has
from game.world.world import World


def reach_of(world: World, animal: Animal, light: str) -> int:
    """It is pitch dark below, and a sleeper's eyes are shut."""
    if animal.place[2] == BURROW or animal.doing == "sleeping":
        return NOTHING
    seen_in, weather, metres = animal.eyesight
    if seen_in != light or weather != world.air.weather:
        metres = sight_range(world.rules, animal.traits, light, world.weather.fog)
        animal.eyesight = light, world.air.weather, metres
    return metres


def is_blind(world: World, animal: Animal) -> bool:
    """Whether `blind` hinders it. Whiskers serve a burrower below."""
    if at_home_below(animal.traits, animal.place.layer):
        return False
    return animal.place.layer == BURROW or "sight" in animal.traits.lacks


class Gaze:
    __slots__ = ("_angle", "_facing", "_here", "_soars", "aloft", "animal", "reach", "world")

    def __init__(self, world: World, animal: Animal, light: str) -> None:
        self.world, self.animal, self.reach = world, animal, reach_of(world, animal, light)
        self._here, self._facing = animal.place, animal.facing
        self._angle, self._soars = animal.traits.view_angle, animal.traits.soars
        self.aloft = animal.traits.flies
        """No animal can get in its way."""

    def reaches(self, place: Place, metres: int, target: Animal | None = None) -> bool:
        """Whether a tile, or an animal on it, is in range, in front and in line of sight."""
        here, ground = self._here, self.world.ground
        if metres > self.reach or place[2] != here[2]:
            return False
        if self._angle < 360 and not in_front(
            self._facing, self._angle, place[0] - here[0], place[1] - here[1]
        ):
            return False
        if self._soars or (target and target.traits.soars):
            return metres <= 1 or not ground.at(place if self._soars else here).roof
        in_between = ground.sight_line(here, place)
        if in_between == () or self._sees_past(in_between, target):
            return True
        rules = self.world.rules
        return metres <= rules.metres(rules.sight.lean) and any(
            self._sees_past(ground.sight_line(eye, place), target) for eye in ground.leanings(here)
        )

    def _sees_past(self, occupied: tuple[Place, ...] | None, target: Animal | None) -> bool:
        if not occupied or not target or target.traits.flies or self.aloft:
            return occupied is not None
        return not any(
            other.traits.size >= target.traits.size
            and other is not self.animal
            and not other.traits.flies
            and not has(other, Secret)
            for tile in occupied
            for other in self.world.where.animals_at(tile)
        )
