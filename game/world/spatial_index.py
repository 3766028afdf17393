"""Finds things and animals by position. They are indexed by tile, and by larger square cells."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse, product
from operator import attrgetter
from typing import TypeVar

from game.basics.dice import Key
from game.basics.grid import Place
from game.world.components import Animal, Thing

OTHER_LAYER_METRES = 10_000
"""Added to a distance between the layers, which puts it out of any range."""
_THING_CELL_METRES, _ANIMAL_CELL_METRES = 11, 32
"""The sides of the cells by which visible things, and animals, are indexed."""
Contents = TypeVar("Contents")
_Cells = dict[tuple[int, int], Contents]
creation_order = attrgetter("entity")
"""A sort key. The order of arrival on a tile is not used, since a save would have to store it."""


class SpatialIndex:
    """Places are kept as complex numbers, since `abs` is Python's quickest way to a distance."""

    def __init__(self) -> None:
        self._animals_by_tile: dict[Place, list[Animal]] = {}
        self._animals_by_cell: _Cells[dict[Animal, complex]] = {}
        self._things_near_tile: dict[Place, list[Thing]] = {}
        self._visible_by_cell: tuple[_Cells[dict[Key, tuple[Thing, complex]]], ...] = ({}, {})

    def add_animal(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        others = self._animals_by_tile.get(place)
        self._animals_by_tile[place] = (
            sorted([*others, animal], key=creation_order) if others else [animal]
        )
        self._animals_by_cell.setdefault((x // _ANIMAL_CELL_METRES, y // _ANIMAL_CELL_METRES), {})[
            animal
        ] = complex(x, y)

    def remove_animal(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        here = self._animals_by_tile.pop(place)
        if len(here) > 1:
            self._animals_by_tile[place] = [other for other in here if other is not animal]
        del self._animals_by_cell[x // _ANIMAL_CELL_METRES, y // _ANIMAL_CELL_METRES][animal]

    def add_thing(self, thing: Thing, visible: bool) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            self._things_near_tile[place] = [*self._things_near_tile.get(place, ()), thing]
        if visible:
            cell = self._visible_by_cell[layer].setdefault(
                (x // _THING_CELL_METRES, y // _THING_CELL_METRES), {}
            )
            cell[thing.key] = thing, complex(x, y)

    def remove_thing(self, thing: Thing) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            if others := [
                other for other in self._things_near_tile.pop(place) if other is not thing
            ]:
                self._things_near_tile[place] = others
        self._visible_by_cell[layer].get(
            (x // _THING_CELL_METRES, y // _THING_CELL_METRES), {}
        ).pop(thing.key, None)

    def animals_at(self, place: Place) -> Sequence[Animal]:
        return self._animals_by_tile.get(place, ())

    def animals_within(self, place: Place, metres: int) -> dict[Animal, int]:
        """Return the distance to each animal in range, on either layer, in no particular order.

        `OTHER_LAYER_METRES` is added to the distances of those on the other layer.
        """
        x, y, layer = place
        here, limit, found = complex(x, y), metres + 0.5, {}
        for cell in _cells_in_range(self._animals_by_cell, _ANIMAL_CELL_METRES, x, y, metres):
            for animal, point in cell.items():
                if (gap := abs(point - here)) < limit:
                    found[animal] = int(
                        gap + (0.5 if animal.place[2] == layer else OTHER_LAYER_METRES + 0.5)
                    )
        return found

    def animals_near(self, place: Place, metres: int) -> list[Animal]:
        """Return the animals in range on the same layer, in the order of creation."""
        found = self.animals_within(place, metres)
        return sorted(
            [animal for animal in found if found[animal] < OTHER_LAYER_METRES], key=creation_order
        )

    def things_beside(self, place: Place) -> Sequence[Thing]:
        """Return the things on this tile and the eight round it, leaving out animals."""
        return self._things_near_tile.get(place, ())

    def visible_near(
        self, place: Place, metres: int, skip: Container[Key] = ()
    ) -> list[tuple[Thing, int]]:
        """Return the `Visible` things in range, with their distances. Sight lines are ignored."""
        x, y, layer = place
        here, limit, found = complex(x, y), metres + 0.5, []
        for cell in _cells_in_range(self._visible_by_cell[layer], _THING_CELL_METRES, x, y, metres):
            for key in filterfalse(skip.__contains__, cell):
                thing, point = cell[key]
                if (gap := abs(point - here)) < limit:
                    found.append((thing, int(gap + 0.5)))
        return found


def _cells_in_range(
    cells: _Cells[Contents], side: int, x: int, y: int, metres: int
) -> Iterator[Contents]:
    """Return the contents of each non-empty cell that overlaps the square around a point."""
    left, right = (x - metres) // side, (x + metres) // side
    top, bottom = (y - metres) // side, (y + metres) // side
    return filter(None, map(cells.get, _cells_between(left, right, top, bottom)))


@lru_cache(maxsize=4096)
def _cells_between(left: int, right: int, top: int, bottom: int) -> tuple[tuple[int, int], ...]:
    return tuple(product(range(left, right + 1), range(top, bottom + 1)))
