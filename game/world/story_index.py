"""Look-up tables for a map's story. They are not saved, and loading builds them again."""

from typing import Any, NamedTuple

from game.basics.grid import Place, distance
from game.content.placements import MapFile
from game.content.source import Location
from game.content.stories.blocks import story_parts
from game.content.stories.conditions import Condition
from game.content.stories.parts import GOAL, parts_in
from game.world.components import Animal


class StoryLoop(NamedTuple):
    """A loop that has been cut off: where in the map it is, and the error message."""

    location: Location
    message: str


class StoryIndex:
    def __init__(self, file: MapFile) -> None:
        self.areas = {area.name: area.corners for area in file.area}
        """The top left and bottom right tiles of each area."""
        self.hidden = {entry.name for entry in file.objective if entry.hidden}
        """The objectives that start hidden."""
        self.required = [
            entry.name for entry in file.objective if entry.when and not entry.optional
        ] + [GOAL] * bool(file.goal and file.objective)
        """The objectives that must be done to win."""
        self.wanting_mate = [
            entry.name
            for entry in file.objective
            if any(getattr(part, "has_mate", None) for _, part in parts_in(entry.when))
        ]
        """The objectives that wait for the party to have a mate."""
        self.timed = [(index, entry) for index, entry in enumerate(file.trigger) if entry.during]
        """The triggers that fire during an objective, with their positions."""
        self.loops: list[StoryLoop] = []
        """The loops that have been cut off, until the caller of the turn reports them."""
        conditions = [part for _, part in story_parts(file) if isinstance(part, Condition)]
        firsts = {part.turn_at_least or 0 for part in conditions}
        lasts = {part.turn_at_most + 1 for part in conditions if part.turn_at_most is not None}
        self.key_turns = sorted({0, *firsts, *lasts})
        """The turns on which a condition about the turn can change."""
        self.animals: dict[str, Animal] = {}
        """A cache of animals by normalised name. Some may have died."""
        self.animals_cached = 0
        """How many animals there had ever been when that cache was filled."""
        self.condition_tests: dict[int, list[Any]] = {}
        """A cache of what each condition tests, by its `id`, since hashing one is slow."""
        self._areas_at: dict[Place, frozenset[str]] = {}

    def areas_at(self, place: Place) -> frozenset[str]:
        """Return the names of the areas that contain a tile."""
        if (found := self._areas_at.get(place)) is None:
            x, y, layer = place
            found = self._areas_at[place] = frozenset(
                name
                for name, (first, last) in self.areas.items()
                if first[0] <= x <= last[0] and first[1] <= y <= last[1] and layer == first[2]
            )
        return found

    def set_area(self, area: str, tile: Place) -> None:
        self.areas[area] = (tile, tile)
        self._areas_at.clear()

    def is_within(self, place: Place, area: str, metres: int) -> bool:
        """Return whether a tile is so near to an area, on either layer, once that has been set."""
        if area not in self.areas:
            return False
        first, last = self.areas[area]
        x, y = min(max(place.x, first.x), last.x), min(max(place.y, first.y), last.y)
        return distance(place, Place(x, y)) <= metres

    def middle_of(self, area: str) -> Place:
        first, last = self.areas[area]
        return Place((first.x + last.x) // 2, (first.y + last.y) // 2, first.layer)

    def tiles_of(self, area: str) -> list[Place]:
        if area not in self.areas:
            return []
        first, last = self.areas[area]
        rows, columns = range(first.y, last.y + 1), range(first.x, last.x + 1)
        return [Place(x, y, first.layer) for y in rows for x in columns]
