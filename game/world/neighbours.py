"""Caches which animals are near each other. One search per moved animal serves every sense."""

from game.world.components import Animal
from game.world.spatial_index import SpatialIndex, creation_order

MAX_STEP_METRES = 2
"""The most by which one step can change a distance, once that is rounded."""


class Neighbours:
    def __init__(self, positions: SpatialIndex, horizon: int) -> None:
        self._positions, self.horizon = positions, horizon
        self._distances: dict[Animal, dict[Animal, int]] = {}
        self._moved: dict[Animal, None] = {}

    def of(self, animal: Animal) -> dict[Animal, int]:
        """Return the distance to each other animal within `horizon` metres, in order of creation.

        As with `SpatialIndex.animals_within`, those on the other layer are included.
        """
        while self._moved:
            self._update_distances(self._moved.popitem()[0])
        return self._distances[animal]

    def mark_moved(self, animal: Animal) -> None:
        """Record that an animal has been added or has moved, so that its distances are stale."""
        self._moved[animal] = None
        self._distances.setdefault(animal, {})

    def remove(self, animal: Animal) -> None:
        self._moved.pop(animal, None)
        for other in self._distances.pop(animal):
            del self._distances[other][animal]

    def _update_distances(self, animal: Animal) -> None:
        table, found = self._distances, self._positions.animals_within(animal.place, self.horizon)
        known = table[animal]
        del found[animal]
        if found.keys() != known.keys():
            for other in known.keys() - found.keys():
                del table[other][animal]
            for other in found.keys() - known.keys():
                table[other] = sorted_by_creation(table[other] | {animal: 0})
            known = table[animal] = sorted_by_creation(found)
        known.update(found)
        for other, metres in found.items():
            table[other][animal] = metres


def sorted_by_creation(distances: dict[Animal, int]) -> dict[Animal, int]:
    return {animal: distances[animal] for animal in sorted(distances, key=creation_order)}
