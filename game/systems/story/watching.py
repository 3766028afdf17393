"""Finds the conditions whose result may have changed, so that the rest need no evaluating."""

from collections.abc import Iterable
from typing import Any

from game.content.stories.conditions import Condition
from game.systems.story.conditions import Reading, readings_of
from game.world.world import World


class ConditionWatcher:
    """A cache over numbered conditions. Without it the story would be the same, but slower."""

    def __init__(self, conditions: Iterable[tuple[int, Condition | None]]) -> None:
        self.dirty: set[int] = set()
        """The numbers that need evaluating. The caller removes those that it finds false."""
        self._readers: dict[Reading, set[int]] = {}
        self._values: dict[Reading, Any] = {}
        for number, condition in conditions:
            self.dirty.add(number)
            for reading in readings_of(condition):
                self._readers.setdefault(reading, set()).add(number)

    def refresh(self, world: World) -> None:
        """Take every reading, and mark as dirty the conditions of those that have changed."""
        values = self._values
        for reading, readers in self._readers.items():
            if (value := reading.take(world)) != values.get(reading):
                values[reading] = value
                self.dirty |= readers
