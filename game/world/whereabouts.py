"""What is where: things and animals, filed by tile and by plot."""

from collections.abc import Container, Sequence
from operator import attrgetter

from game.basics.dice import Key
from game.basics.grid import Place
from game.world.components import Animal, Thing

_PLOT, _RANGE = 11, 30
"""Metres: the squares by which things in view are filed, and animals."""
_Square = tuple[int, int, int]
_Ranging = dict[int, tuple[int, int, int, Animal]]
_NO_ONE: _Ranging = {}
_by_age = attrgetter("entity")
"""Not by the order of their coming to a place, which a save would have to keep."""


class Whereabouts:
    def __init__(self) -> None:
        self._standing: dict[Place, list[Animal]] = {}
        self._ranging: dict[tuple[int, int], _Ranging] = {}
        self._beside: dict[Place, list[Thing]] = {}
        self._in_view: dict[_Square, dict[Key, tuple[int, int, Thing]]] = {}

    def stand(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        others = self._standing.get(place)
        self._standing[place] = sorted([*others, animal], key=_by_age) if others else [animal]
        self._ranging.setdefault((x // _RANGE, y // _RANGE), {})[animal.entity] = *place, animal

    def lift(self, animal: Animal) -> None:
        x, y, _ = place = animal.place
        here = self._standing.pop(place)
        if len(here) > 1:
            self._standing[place] = [other for other in here if other is not animal]
        del self._ranging[x // _RANGE, y // _RANGE][animal.entity]

    def lay(self, thing: Thing, visible: bool) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            self._beside[place] = [*self._beside.get(place, ()), thing]
        if visible:
            self._in_view.setdefault((x // _PLOT, y // _PLOT, layer), {})[thing.key] = x, y, thing

    def take(self, thing: Thing) -> None:
        x, y, layer = thing.place
        for place in thing.place.around():
            if others := [other for other in self._beside.pop(place) if other is not thing]:
                self._beside[place] = others
        self._in_view.get((x // _PLOT, y // _PLOT, layer), {}).pop(thing.key, None)

    def animals_at(self, place: Place) -> Sequence[Animal]:
        return self._standing.get(place, ())

    def animals_near(self, place: Place, tiles: int) -> list[Animal]:
        """In a square round the place, eldest first."""
        x, y, layer = place
        left, right, top, bottom, found = x - tiles, x + tiles, y - tiles, y + tiles, []
        for column in range(left // _RANGE, right // _RANGE + 1):
            for row in range(top // _RANGE, bottom // _RANGE + 1):
                for across, down, on, animal in self._ranging.get((column, row), _NO_ONE).values():
                    if left <= across <= right and top <= down <= bottom and on == layer:
                        found.append(animal)
        found.sort(key=_by_age)
        return found

    def animals_within(self, place: Place, metres: int) -> list[tuple[Animal, int]]:
        """On either layer, with their distances, and in no order that can be relied on."""
        x, y, _ = place
        most, found = metres * (metres + 1), []
        for column in range((x - metres) // _RANGE, (x + metres) // _RANGE + 1):
            for row in range((y - metres) // _RANGE, (y + metres) // _RANGE + 1):
                for across, down, _, animal in self._ranging.get((column, row), _NO_ONE).values():
                    square = (across - x) * (across - x) + (down - y) * (down - y)
                    if square <= most:
                        found.append((animal, round(square**0.5)))
        return found

    def things_beside(self, place: Place) -> Sequence[Thing]:
        """On this tile and the eight round it. Animals do not count."""
        return self._beside.get(place, ())

    def visible_near(
        self, place: Place, metres: int, but: Container[Key] = ()
    ) -> list[tuple[Thing, int]]:
        """The things in range that lie in view, with their distances."""
        x, y, layer = place
        most, found = metres * (metres + 1), []
        for column in range((x - metres) // _PLOT, (x + metres) // _PLOT + 1):
            for row in range((y - metres) // _PLOT, (y + metres) // _PLOT + 1):
                if plot := self._in_view.get((column, row, layer)):
                    for across, down, thing in plot.values():
                        square = (across - x) * (across - x) + (down - y) * (down - y)
                        if square <= most and thing.key not in but:
                            found.append((thing, round(square**0.5)))
        return found
