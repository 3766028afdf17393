"""Which odours the air brings to which noses."""

from collections.abc import Iterable
from operator import attrgetter

from game.basics.dice import Key
from game.basics.grid import SURFACE, Place, distance
from game.basics.values import Value
from game.rules import smell
from game.systems.detecting import is_scentless
from game.systems.masking import all_odour_sources
from game.world.components import Animal, OdourSource, Thing
from game.world.world import World

_CELL_METRES = 16
"""The side of the square cells for which the stationary odours in range are cached."""
RangeCache = dict[tuple[int, int, bool, str | None], tuple[int, float | None]]
"""An odour's range and how far upwind it is, by offset, keenness and wind."""


class IndexedOdour(Value, frozen=True, eq=False):
    """An odour source, with the values that are the same for every nose."""

    rank: tuple[bool, int]
    """Noses check odours in this order: the oldest first, and worn ones last."""
    thing: Thing
    odour_source: OdourSource
    bearer: Animal | None
    """The thing again, if it is an animal."""
    rival_risk: int
    max_ranges: tuple[int, int]
    """The most metres that it can carry, to an ordinary nose and to a keen one."""
    range_cache: RangeCache


class OdourAtNose(Value, frozen=True):
    """An odour that reaches a nose."""

    source: IndexedOdour
    metres: int
    """The length of the path that the air takes."""
    upwind: float | None


class OdourIndex:
    """Finds the odours that reach a nose, and the noses that an odour reaches.

    It holds no reference to the world, whose esper context is freed only once nothing does.
    """

    def __init__(self) -> None:
        self._revision = -1
        self._range_caches: dict[tuple[str, str], RangeCache] = {}
        self._sources: dict[Key, IndexedOdour] = {}
        self._stationary: list[IndexedOdour] = []
        self._stationary_by_cell: dict[tuple[int, int], list[IndexedOdour]] = {}

    def refresh(self, world: World) -> None:
        """Rebuild the lists of sources, if any odour has been added or removed."""
        if self._revision == world.revision:
            return
        self._revision = world.revision
        listed = [
            self._index_odour(world, thing, odour_source)
            for thing, odour_source in all_odour_sources(world)
        ]
        self._sources = {source.odour_source.key: source for source in listed}
        self._bodies: dict[Animal, IndexedOdour] = {}
        """Body odours that carry no farther than `world.neighbours` covers."""
        self._far_reaching, stationary = list[IndexedOdour](), list[IndexedOdour]()
        for source in listed:
            short_range = (
                source.odour_source.source == "body"
                and source.max_ranges[1] <= world.neighbours.horizon
            )
            if source.bearer and short_range:
                self._bodies[source.bearer] = source
            else:
                (self._far_reaching if source.bearer else stationary).append(source)
        changed, self._stationary = set(stationary) ^ set(self._stationary), stationary
        for cell in list(self._stationary_by_cell) if changed else ():
            if _sources_near_cell(cell, changed):
                del self._stationary_by_cell[cell]

    def changed_odours(self) -> list[Key]:
        """Return the odours of the animals that have moved, or may smell different."""
        keys = [
            source.odour_source.key
            for body, source in self._bodies.items()
            if not body.changes.metres_to_scent_change
        ]
        return keys + [
            source.odour_source.key
            for source in self._far_reaching
            if source.bearer and not source.bearer.changes.metres_to_scent_change
        ]

    def odours_reaching(self, world: World, animal: Animal) -> list[OdourAtNose]:
        """Return the odours that reach an animal's nose, in order of rank."""
        here, keen, near = animal.place, animal.traits.keen_nose, []
        for other, metres in world.neighbours.of(animal).items():
            if (source := self._bodies.get(other)) and metres <= source.max_ranges[keen]:
                near.append((source, metres))
        bodies = len(near)
        for source in self._far_reaching + self._stationary_near(here):
            metres = distance(here, source.thing.place)
            if metres <= source.max_ranges[keen] and source.odour_source.key != animal.key:
                near.append((source, metres))
        found = _carried_to_nose(world, here, keen, near) if near else []
        return sorted(found, key=_by_rank) if len(near) > bodies else found

    def animals_reached_by(self, world: World, keys: Iterable[Key]) -> set[Animal]:
        """Return the animals that any of these odours reaches.

        Animals that have themselves moved or changed scent are left out, as they smell afresh
        anyway.
        """
        reached = set()
        for source in filter(None, map(self._sources.get, keys)):
            dull, max_ranges = source.max_ranges
            if source.bearer and max_ranges <= world.neighbours.horizon:
                near = world.neighbours.of(source.bearer)
            else:
                near = world.positions.animals_within(source.thing.place, max_ranges)
            for animal, metres in near.items():
                if (
                    metres <= max_ranges
                    and animal.changes.metres_to_scent_change
                    and animal not in reached
                ):
                    keen = animal.traits.keen_nose
                    if (keen or metres <= dull) and _carried_to_nose(
                        world, animal.place, keen, [(source, metres)]
                    ):
                        reached.add(animal)
        return reached

    def _index_odour(self, world: World, thing: Thing, odour_source: OdourSource) -> IndexedOdour:
        rules, odour, old = world.rules, odour_source.odour, self._sources.get(odour_source.key)
        if old and old.odour_source is odour_source and old.thing is thing:
            return old
        dull, keen = (int(smell.odour_range(rules, odour, keen, 1.0)) for keen in (False, True))
        range_cache = self._range_caches.setdefault((odour.range, odour.strength), {})
        bearer = thing if isinstance(thing, Animal) else None
        rank = bool(bearer and odour_source.source == "odour"), thing.entity
        return IndexedOdour(
            rank,
            thing,
            odour_source,
            bearer,
            smell.interference(rules, odour),
            (dull, keen),
            range_cache,
        )

    def _stationary_near(self, place: Place) -> list[IndexedOdour]:
        cell = place[0] // _CELL_METRES, place[1] // _CELL_METRES
        if cell not in self._stationary_by_cell:
            self._stationary_by_cell[cell] = _sources_near_cell(cell, self._stationary)
        return self._stationary_by_cell[cell]


def _sources_near_cell(
    cell: tuple[int, int], sources: Iterable[IndexedOdour]
) -> list[IndexedOdour]:
    """Return the sources that might carry to some tile of a cell."""
    middle = Place(
        cell[0] * _CELL_METRES + _CELL_METRES // 2, cell[1] * _CELL_METRES + _CELL_METRES // 2
    )
    return [
        source
        for source in sources
        if distance(middle, source.thing.place) <= source.max_ranges[1] + _CELL_METRES
    ]


_by_rank = attrgetter("source.rank")


def _carried_to_nose(
    world: World, nose: Place, keen: bool, near: list[tuple[IndexedOdour, int]]
) -> list[OdourAtNose]:
    """Return those of the nearby odours that reach a nose, allowing for wind, walls and masks."""
    (x, y, layer), walls, found = nose, world.ground.walls, []
    wind = world.air.wind_from if layer == SURFACE else None
    for source, metres in near:
        place = source.thing.place
        key = (place[0] - x, place[1] - y, keen, wind)
        if not (known := source.range_cache.get(key)):
            upwind = smell.upwindness(wind, nose, place)
            reach = int(smell.odour_range(world.rules, source.odour_source.odour, keen, upwind))
            known = source.range_cache[key] = reach, upwind
        reach, upwind = known
        if metres > reach or (
            place in world.odours.masked_tiles and source.odour_source.source == "body"
        ):
            continue
        bearer = source.bearer if source.odour_source.source == "body" else None
        if bearer and bearer in world.changes.knack_owners and is_scentless(world, bearer):
            continue
        if (path := walls.air_path(place, nose, metres, reach)) is not None:
            found.append(OdourAtNose(source, path, upwind))
    return found
