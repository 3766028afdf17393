"""What one animal's eyes can reach at this moment."""

from game.basics.directions import DIRECTIONS, alignment, within_angle
from game.basics.grid import BURROW, Place, distance
from game.basics.lines import walk
from game.rules.movement import at_home_below, can_step
from game.rules.sight import NOTHING, PITCH_DARK, sight_range
from game.world.components import Animal, Secret
from game.world.world import World, part


def reach_of(world: World, animal: Animal, light: str) -> int:
    if animal.doing == "sleeping":
        return NOTHING
    light = PITCH_DARK if animal.place.layer == BURROW else light
    return sight_range(world.rules, animal.traits, light, world.weather.fog)


def is_blind(world: World, animal: Animal) -> bool:
    """Whether `blind` hinders it. Whiskers serve a burrower below."""
    if at_home_below(animal.traits, animal.place.layer):
        return False
    return animal.place.layer == BURROW or "sight" in animal.traits.lacks


class Gaze:
    __slots__ = ("_leanings", "animal", "lean_range", "reach", "world")

    def __init__(self, world: World, animal: Animal, light: str) -> None:
        self.world, self.animal = world, animal
        self.reach = reach_of(world, animal, light)
        self.lean_range = world.rules.metres(world.rules.sight.lean)
        self._leanings: list[Place] | None = None

    @property
    def leanings(self) -> list[Place]:
        """The open tiles beside it."""
        if self._leanings is None:
            world, here = self.world, self.animal.place
            self._leanings = [
                place
                for place in map(here.step, DIRECTIONS)
                if not world.ground.at(place).opaque
                and can_step(world.content, world.ground.chart, self.animal.traits, here, place)
            ]
        return self._leanings

    def reaches(self, place: Place, metres: int, target: Animal | None = None) -> bool:
        """Whether a tile, or an animal on it, is in range, in front and in line of sight."""
        animal = self.animal
        here, angle = animal.place, animal.traits.view_angle
        if metres > self.reach or place.layer != here.layer:
            return False
        if angle < 360 and metres:
            ahead = alignment(animal.facing, place.x - here.x, place.y - here.y)
            if not within_angle(ahead, angle / 2):
                return False
        if animal.traits.soars or (target and target.traits.soars):
            ground = self.world.ground
            return metres <= 1 or not ground.at(place if animal.traits.soars else here).roof
        if self._clear(here, place, target):
            return True
        if metres > self.lean_range:
            return False
        return any(self._clear(eye, place, target) for eye in self.leanings)

    def reaches_tile(self, place: Place) -> bool:
        return self.reaches(place, distance(self.animal.place, place))

    def _clear(self, eye: Place, place: Place, target: Animal | None) -> bool:
        if not self.world.ground.in_view(eye, place):
            return False
        if target is None or target.traits.flies or self.animal.traits.flies:
            return True
        for tile in walk(eye, place)[:-1]:
            for other in self.world.things_at(tile):
                if isinstance(other, Animal) and self._screens(other, target):
                    return False
        return True

    def _screens(self, other: Animal, target: Animal) -> bool:
        if other is self.animal or other is target or other.traits.flies:
            return False
        return other.traits.size >= target.traits.size and not part(other, Secret)
