"""One game's truth: its esper world, and all that belongs to no entity."""

import weakref
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

import esper

from game.basics.clock import Clock
from game.basics.dice import Key, dice_for, number_of
from game.basics.grid import Place, disc
from game.content.catalogue import Content
from game.content.kinds import Weather
from game.content.maps import Level
from game.rules.sight import light_at
from game.world.air import Air
from game.world.components import (
    PLAYERS,
    Animal,
    Chinned,
    Eyes,
    Perishable,
    Smelly,
    Sound,
    Thing,
    Visible,
)
from game.world.events import Record
from game.world.ground import Ground
from game.world.quest import Quest
from game.world.trails import Trails

First = TypeVar("First")
Second = TypeVar("Second")
Setting = tuple[str, Air, int, int, int]
"""The light, air, ground, upheavals and comings that the senses last worked in."""
_serial = count()
_PLOT = 12
"""Things are filed by squares of this many metres."""
_queries: dict[tuple[type, type], list[Any]] = {}
"""Of the world that was last entered. esper drops all of its own at any change."""


class Fate(NamedTuple):
    """How one of the party was lost to it."""

    name: str
    cause: str
    turn: int


class World:
    def __init__(
        self, level: Level, content: Content, seed: int, record: Record, began: int = 0
    ) -> None:
        self.content, self.rules, self.file = content, content.rules, level.file
        self.seed, self.dice = seed, dice_for(seed)
        seconds = self.rules.time.turn_seconds
        self.clock = Clock(level.file.time - began * seconds // 60, seconds)
        self.turn = self.began = began
        """On a journey, a map begins on the turn on which the last one ended."""
        self.in_mid_turn = False
        """The leader has acted in this turn, and the rest have yet to."""
        self.outcome: str | None = None
        self.fates: list[Fate] = []
        self.quest: Quest | None = None
        self.exits = {Place(*way.at): way.to for way in level.file.exit}
        self.turns_at_exit = 0
        self.way_out: str | None = None
        self.ground = Ground(level.chart, content)
        self.air = Air(level.file.weather, level.file.wind.origin, level.file.wind.speed)
        self.coming_air: Air | None = None
        self.trails = Trails()
        self.sounds: list[Sound] = []
        self.masked: dict[Place, None] = {}
        """The tiles on which an overpowering odour hides every other."""
        self.record = record
        self.leader: Animal | None = None
        self.things: dict[Key, Thing] = {}
        self.animals: dict[Key, Animal] = {}
        self.roster: list[Key] = []
        """Every animal that there has been, in order."""
        self.keys_given: dict[str, int] = {}
        self.disturbances: list[Place] = []
        """Where something has come, gone or been learnt in this turn."""
        self.setting: Setting | None = None
        self.upheavals = 0
        """Counts the changes that could matter anywhere."""
        self.comings = 0
        """Counts the times that an animal, or anything else with an odour, has come or gone."""
        self.air_stirred = True
        """One has in this turn, and its odour may carry a long way."""
        self.next_to_perish = -1
        """Nothing fades until after this turn."""
        self.meeting_range = self.rules.metres(self.rules.knowledge.meet_individual)
        self.forget_turns = self.clock.turns(self.rules.smell.forget_minutes)
        self._standing: dict[Place, list[Animal]] = {}
        self._lying: dict[tuple[int, int, int], list[Thing]] = {}
        self._plots: dict[tuple[int, int, int], list[Thing]] = {}
        self._context = f"downwind {next(_serial)}"
        weakref.finalize(self, _free, self._context)
        self.enter()

    def enter(self) -> None:
        """esper's worlds are module state, so each way into a game begins here."""
        if esper.current_world != self._context:
            esper.switch_world(self._context)
            _queries.clear()

    @property
    def revision(self) -> int:
        """Rises whenever the odours or the parties may have changed, for systems that list them."""
        return self.upheavals + self.comings

    @property
    def light(self) -> str:
        return light_at(self.rules, self.clock.minute_of_day(self.turn))

    @property
    def weather(self) -> Weather:
        return self.content.weather[self.air.weather]

    def minutes_since(self, turn: int) -> int:
        return self.clock.minutes(self.turn - turn)

    def after(self, minutes: int) -> int:
        """The turn that is this long from now."""
        return self.turn + self.clock.turns(minutes)

    def roll(self, sides: int, who: Key, about: Key | None, rule: str, attempt: int = 0) -> int:
        other = about.number if about else 0
        return self.dice.roll(sides, self.turn, who.number, other, rule, attempt)

    def new_key(self, name: str, tag: str) -> Key:
        """Made from the thing's own name and tag, so that other things never shift its dice."""
        text = f"{name} {tag}"
        self.keys_given[text] = self.keys_given.get(text, 0) + 1
        return Key(name, number_of(f"{text} {self.keys_given[text]}"))

    def add(self, thing: Thing, *components: object) -> None:
        thing.entity = esper.create_entity(thing, *components)
        _forget_queries(*map(type, components))
        if isinstance(thing, Animal):
            esper.add_component(thing.entity, thing, Thing)
            self.animals[thing.key] = thing
            self.roster.append(thing.key)
            self._stand(thing)
        else:
            self._lying.setdefault(thing.place, []).append(thing)
            if has(thing, Visible):
                self._plots.setdefault(_plot(thing.place), []).append(thing)
        if perishable := part(thing, Perishable):
            self.next_to_perish = min(self.next_to_perish, perishable.until)
        self._disturb(thing)
        self.things[thing.key] = thing

    def remove(self, thing: Thing) -> None:
        self._disturb(thing)
        if has(thing, Visible):
            plot = _plot(thing.place)
            self._plots[plot] = [other for other in self._plots[plot] if other is not thing]
            for animal, eyes in each(Animal, Eyes):
                if thing.key in animal.memory.remembered:
                    eyes.gone[thing.key] = thing.place
        if isinstance(thing, Animal):
            self._lift(thing)
            del self.animals[thing.key]
        elif others := [other for other in self._lying.pop(thing.place) if other is not thing]:
            self._lying[thing.place] = others
        del self.things[thing.key]
        _forget_queries(*map(type, esper.components_for_entity(thing.entity)))
        esper.delete_entity(thing.entity, immediate=True)

    def put(self, animal: Animal, place: Place) -> None:
        self._lift(animal)
        animal.place = place
        self._stand(animal)

    def animals_at(self, place: Place) -> list[Animal]:
        return self._standing.get(place, [])

    def lying_at(self, place: Place, kind: type[First]) -> list[tuple[Thing, First]]:
        """The things on a tile that have this component. Animals do not lie there."""
        things = self._lying.get(place)
        return [(thing, one) for thing in things if (one := part(thing, kind))] if things else []

    def lying_beside(self, place: Place) -> list[Thing]:
        """On this tile and the eight round it."""
        (x, y, layer), lying = place, self._lying
        found = []
        for across, down in disc(1):
            if (x + across, y + down, layer) in lying:
                found += lying[x + across, y + down, layer]
        return found

    def visible_near(self, place: Place, metres: int) -> list[tuple[Thing, int]]:
        """The things in range that lie in view, with their distances."""
        x, y, layer = place
        most, found = metres * (metres + 1), []
        for column in range((x - metres) // _PLOT, (x + metres) // _PLOT + 1):
            for row in range((y - metres) // _PLOT, (y + metres) // _PLOT + 1):
                for thing in self._plots.get((column, row, layer), ()):
                    across, down = thing.place[0] - x, thing.place[1] - y
                    if (square := across * across + down * down) <= most:
                        found.append((thing, round(square**0.5)))
        return found

    def party_of(self, party: str = PLAYERS) -> list[Animal]:
        return [animal for animal in self.animals.values() if animal.party == party]

    def _disturb(self, thing: Thing) -> None:
        self.disturbances.append(thing.place)
        self.comings += has(thing, Smelly)
        # Its scent ceases to be a friend's, wherever that is met.
        befriended = isinstance(thing, Animal) and (thing.memory.companions or has(thing, Chinned))
        self.upheavals += bool(befriended)

    def _stand(self, animal: Animal) -> None:
        here = self._standing[animal.place] = [*self._standing.get(animal.place, ()), animal]
        # Not in the order of their coming, which a save would have to keep.
        here.sort(key=attrgetter("entity"))
        self.ground.occupy(animal.place, True)

    def _lift(self, animal: Animal) -> None:
        here = self._standing.pop(animal.place)
        if len(here) > 1:
            self._standing[animal.place] = [other for other in here if other is not animal]
        else:
            self.ground.occupy(animal.place, False)


def each(first: type[First], second: type[Second]) -> list[tuple[First, Second]]:
    """A query in the order of creation: esper's own order is that of a set.

    `first` is `Thing` or `Animal`, which an entity never gains or loses.
    """
    if (first, second) not in _queries:
        _queries[first, second] = [pair for _, pair in sorted(esper.get_components(first, second))]
    return _queries[first, second]


def part(thing: Thing, kind: type[First]) -> First | None:
    return esper.try_component(thing.entity, kind)


def has(thing: Thing, kind: type[object]) -> bool:
    return esper.try_component(thing.entity, kind) is not None


def attach(thing: Thing, component: object) -> None:
    esper.add_component(thing.entity, component)
    _forget_queries(type(component))


def detach(thing: Thing, kind: type[object]) -> None:
    if part(thing, kind):
        esper.remove_component(thing.entity, kind)
        _forget_queries(kind)


def _forget_queries(*kinds: type) -> None:
    for kind in kinds:
        _queries.pop((Thing, kind), None)
        _queries.pop((Animal, kind), None)


def _plot(place: Place) -> tuple[int, int, int]:
    return place.x // _PLOT, place.y // _PLOT, place.layer


def _free(context: str) -> None:
    if esper.current_world == context:
        esper.switch_world("default")
        _queries.clear()
    esper.delete_world(context)
