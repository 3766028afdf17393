"""Which odours the air brings to which noses."""

from collections.abc import Iterable
from operator import attrgetter

from game.basics.dice import Key
from game.basics.grid import SURFACE, Place, distance
from game.basics.values import Value
from game.rules import smell
from game.systems.masking import odours
from game.world.components import Animal, OdourSource, Thing
from game.world.world import World

_PLOT = 16
"""Metres: the squares for which the lying odours within reach are listed."""
Plume = dict[tuple[int, int, bool, str | None], tuple[int, float | None]]
"""An odour's range and how far upwind it is, by offset, keenness and wind."""


class Source(Value, frozen=True, eq=False):
    rank: tuple[bool, int]
    """Noses weigh odours in this order: the eldest first, and worn ones last."""
    thing: Thing
    smelly: OdourSource
    bearer: Animal | None
    """The thing again, if it is an animal."""
    rivalry: int
    farthest: tuple[int, int]
    """The most that it can carry, to a dull nose and to a keen one."""
    plume: Plume


class Whiff(Value, frozen=True):
    """An odour that reaches a nose."""

    source: Source
    metres: int
    """By the way that the air comes."""
    upwind: float | None


class Plumes:
    """It holds no world, since a world's esper context is freed only once nothing does."""

    def __init__(self) -> None:
        self._revision = -1
        self._plumes: dict[tuple[str, str], Plume] = {}
        self._sources: dict[Key, Source] = {}
        self._lying: list[Source] = []
        self._lying_by_plot: dict[tuple[int, int], list[Source]] = {}

    def renew(self, world: World) -> None:
        if self._revision == world.revision:
            return
        self._revision = world.revision
        listed = [self._source(world, thing, smelly) for thing, smelly in odours(world)]
        self._sources = {source.smelly.key: source for source in listed}
        self._bodies: dict[Animal, Source] = {}
        """Those that only a neighbour could smell."""
        self._roving, lying = list[Source](), list[Source]()
        for source in listed:
            slight = (
                source.smelly.source == "body" and source.farthest[1] <= world.neighbours.horizon
            )
            if source.bearer and slight:
                self._bodies[source.bearer] = source
            else:
                (self._roving if source.bearer else lying).append(source)
        changed, self._lying = set(lying) ^ set(self._lying), lying
        for plot in list(self._lying_by_plot) if changed else ():
            if _within_reach_of(plot, changed):
                del self._lying_by_plot[plot]

    def changed_animal_odours(self) -> list[Key]:
        """The odours of the animals that have moved, or may smell different."""
        keys = [
            one.smelly.key
            for body, one in self._bodies.items()
            if not body.changes.metres_to_scent_change
        ]
        return keys + [
            one.smelly.key
            for one in self._roving
            if one.bearer and not one.bearer.changes.metres_to_scent_change
        ]

    def whiffs(self, world: World, animal: Animal) -> list[Whiff]:
        here, keen, near = animal.place, animal.traits.keen_nose, []
        for other, metres in world.neighbours.of(animal).items():
            if (source := self._bodies.get(other)) and metres <= source.farthest[keen]:
                near.append((source, metres))
        bodies = len(near)
        for source in self._roving + self._lying_near(here):
            metres = distance(here, source.thing.place)
            if metres <= source.farthest[keen] and source.smelly.key != animal.key:
                near.append((source, metres))
        found = _carried(world, here, keen, near) if near else []
        return sorted(found, key=_in_order) if len(near) > bodies else found

    def reached_by(self, world: World, keys: Iterable[Key]) -> set[Animal]:
        """The still animals that any of these odours reaches."""
        reached = set()
        for source in filter(None, map(self._sources.get, keys)):
            dull, farthest = source.farthest
            if source.bearer and farthest <= world.neighbours.horizon:
                near = world.neighbours.of(source.bearer)
            else:
                near = world.positions.animals_within(source.thing.place, farthest)
            for animal, metres in near.items():
                if (
                    metres <= farthest
                    and animal.changes.metres_to_scent_change
                    and animal not in reached
                ):
                    keen = animal.traits.keen_nose
                    if (keen or metres <= dull) and _carried(
                        world, animal.place, keen, [(source, metres)]
                    ):
                        reached.add(animal)
        return reached

    def _source(self, world: World, thing: Thing, smelly: OdourSource) -> Source:
        rules, odour, old = world.rules, smelly.odour, self._sources.get(smelly.key)
        if old and old.smelly is smelly and old.thing is thing:
            return old
        dull, keen = (int(smell.odour_range(rules, odour, keen, 1.0)) for keen in (False, True))
        plume = self._plumes.setdefault((odour.range, odour.strength), {})
        bearer = thing if isinstance(thing, Animal) else None
        rank = bool(bearer and smelly.source == "odour"), thing.entity
        return Source(
            rank, thing, smelly, bearer, smell.interference(rules, odour), (dull, keen), plume
        )

    def _lying_near(self, place: Place) -> list[Source]:
        plot = place[0] // _PLOT, place[1] // _PLOT
        if plot not in self._lying_by_plot:
            self._lying_by_plot[plot] = _within_reach_of(plot, self._lying)
        return self._lying_by_plot[plot]


def _within_reach_of(plot: tuple[int, int], sources: Iterable[Source]) -> list[Source]:
    middle = Place(plot[0] * _PLOT + _PLOT // 2, plot[1] * _PLOT + _PLOT // 2)
    return [one for one in sources if distance(middle, one.thing.place) <= one.farthest[1] + _PLOT]


_in_order = attrgetter("source.rank")


def _carried(world: World, nose: Place, keen: bool, near: list[tuple[Source, int]]) -> list[Whiff]:
    (x, y, layer), walls, whiffs = nose, world.ground.walls, []
    wind = world.air.wind_from if layer == SURFACE else None
    for source, metres in near:
        place = source.thing.place
        lie = (place[0] - x, place[1] - y, keen, wind)
        if not (known := source.plume.get(lie)):
            upwind = smell.upwindness(wind, nose, place)
            reach = int(smell.odour_range(world.rules, source.smelly.odour, keen, upwind))
            known = source.plume[lie] = reach, upwind
        reach, upwind = known
        if metres > reach or (
            place in world.odours.masked_tiles and source.smelly.source == "body"
        ):
            continue
        if (path := walls.air_path(place, nose, metres, reach)) is not None:
            whiffs.append(Whiff(source, path, upwind))
    return whiffs
