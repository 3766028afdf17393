"""What is where: things and animals, filed by tile and by plot."""

from collections.abc import Container, Iterator, Sequence
from itertools import filterfalse, product
from operator import attrgetter
from typing import TypeVar

from game.basics.dice import Key
from game.basics.grid import Place
from game.world.components import Animal, Thing

APART = 10_000
"""Metres added to a distance between the layers, which puts it out of any range."""
_PLOT, _RANGE = 11, 32
"""Metres: the squares by which things in view are filed, and animals."""
Filed = TypeVar("Filed")
_Plots = dict[tuple[int, int], Filed]
by_age = attrgetter("entity")
"""Not by the order of their coming to a place, which a save would have to keep."""


class SpatialIndex:
    """Places are kept as complex numbers, since `abs` is Python's quickest way to a distance."""

    def __init__(self) -> None:
        self._standing: dict[Place, list[Animal]] = {}
        self._ranging: _Plots[dict[Animal, complex]] = {}
        self._beside: dict[Place, list[Thing]] = {}
        self._in_view: tuple[_Plots[dict[Key, tuple[Thing, complex]]], ...] = ({}, {})

    def stand(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        others = self._standing.get(place)
        self._standing[place] = sorted([*others, animal], key=by_age) if others else [animal]
        self._ranging.setdefault((x // _RANGE, y // _RANGE), {})[animal] = complex(x, y)

    def lift(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        here = self._standing.pop(place)
        if len(here) > 1:
            self._standing[place] = [other for other in here if other is not animal]
        del self._ranging[x // _RANGE, y // _RANGE][animal]

    def lay(self, thing: Thing, visible: bool) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            self._beside[place] = [*self._beside.get(place, ()), thing]
        if visible:
            plot = self._in_view[layer].setdefault((x // _PLOT, y // _PLOT), {})
            plot[thing.key] = thing, complex(x, y)

    def take(self, thing: Thing) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            if others := [other for other in self._beside.pop(place) if other is not thing]:
                self._beside[place] = others
        self._in_view[layer].get((x // _PLOT, y // _PLOT), {}).pop(thing.key, None)

    def animals_at(self, place: Place) -> Sequence[Animal]:
        return self._standing.get(place, ())

    def animals_within(self, place: Place, metres: int) -> dict[Animal, int]:
        """With their distances, in no order that can be relied on.

        Those on the other layer are included, as `APART` more than they would be on this.
        """
        x, y, layer = place
        here, limit, found = complex(x, y), metres + 0.5, {}
        for plot in _round_about(self._ranging, _RANGE, x, y, metres):
            for animal, spot in plot.items():
                if (gap := abs(spot - here)) < limit:
                    found[animal] = int(gap + (0.5 if animal.place[2] == layer else APART + 0.5))
        return found

    def animals_near(self, place: Place, metres: int) -> list[Animal]:
        """On the same layer, eldest first."""
        found = self.animals_within(place, metres)
        return sorted([animal for animal in found if found[animal] < APART], key=by_age)

    def things_beside(self, place: Place) -> Sequence[Thing]:
        """On this tile and the eight round it. Animals do not count."""
        return self._beside.get(place, ())

    def visible_near(
        self, place: Place, metres: int, but: Container[Key] = ()
    ) -> list[tuple[Thing, int]]:
        """The things in range that lie in view, with their distances."""
        x, y, layer = place
        here, limit, found = complex(x, y), metres + 0.5, []
        for plot in _round_about(self._in_view[layer], _PLOT, x, y, metres):
            for key in filterfalse(but.__contains__, plot):
                thing, spot = plot[key]
                if (gap := abs(spot - here)) < limit:
                    found.append((thing, int(gap + 0.5)))
        return found


def _round_about(plots: _Plots[Filed], side: int, x: int, y: int, metres: int) -> Iterator[Filed]:
    columns = range((x - metres) // side, (x + metres) // side + 1)
    rows = range((y - metres) // side, (y + metres) // side + 1)
    return filter(None, map(plots.get, product(columns, rows)))
