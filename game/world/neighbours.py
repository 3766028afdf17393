"""Who is near whom. One search for each animal that has moved serves all the senses of all."""

from game.world.components import Animal
from game.world.spatial_index import SpatialIndex, by_age

STEP = 2
"""Metres: the most by which one step can change a distance, once that is rounded."""


class Neighbours:
    def __init__(self, where: SpatialIndex, horizon: int) -> None:
        self._where, self.horizon = where, horizon
        self._of: dict[Animal, dict[Animal, int]] = {}
        self._moved: dict[Animal, None] = {}

    def of(self, animal: Animal) -> dict[Animal, int]:
        """The others that `animals_within` would find as far as the horizon, eldest first."""
        while self._moved:
            self._look_round(self._moved.popitem()[0])
        return self._of[animal]

    def note(self, animal: Animal) -> None:
        """It has come, or moved."""
        self._moved[animal] = None
        self._of.setdefault(animal, {})

    def drop(self, animal: Animal) -> None:
        self._moved.pop(animal, None)
        for other in self._of.pop(animal):
            del self._of[other][animal]

    def _look_round(self, animal: Animal) -> None:
        table, found = self._of, self._where.animals_within(animal.place, self.horizon)
        known = table[animal]
        del found[animal]
        if found.keys() != known.keys():
            for other in known.keys() - found.keys():
                del table[other][animal]
            for other in found.keys() - known.keys():
                table[other] = in_order(table[other] | {animal: 0})
            known = table[animal] = in_order(found)
        known.update(found)
        for other, metres in found.items():
            table[other][animal] = metres


def in_order(distances: dict[Animal, int]) -> dict[Animal, int]:
    return {animal: distances[animal] for animal in sorted(distances, key=by_age)}
