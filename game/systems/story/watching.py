"""Finds the conditions whose result may have changed, so that the rest need no evaluating."""

from collections.abc import Iterable
from typing import Any

from game.content.stories.conditions import Condition
from game.systems.story.conditions import Reading, holds
from game.world.world import World


class ConditionWatcher:
    """A cache over numbered conditions. Without it the story would be the same, but slower."""

    def __init__(self, numbers: Iterable[int]) -> None:
        self.dirty = set(numbers)
        """The numbers that need evaluating. The caller removes those that it finds false."""
        self._watched: dict[Reading, tuple[Any, set[int]]] = {}
        """Each reading's last value, and the numbers whose result came from it."""

    def holds(self, world: World, number: int, condition: Condition | None) -> bool:
        """Evaluate a condition, and watch what it read. Call `refresh` first, after any change."""

        def take(reading: Reading) -> Any:
            if (entry := self._watched.get(reading)) is None:
                entry = self._watched[reading] = (reading.take(world), set())
            entry[1].add(number)
            return entry[0]

        return holds(world, condition, take)

    def refresh(self, world: World) -> None:
        """Take the watched readings again, and mark as dirty what came from one that changed."""
        for reading, (value, numbers) in list(self._watched.items()):
            if reading.take(world) != value:
                self.dirty |= numbers
                del self._watched[reading]
