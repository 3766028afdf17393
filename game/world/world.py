"""One game's truth: its esper world, and all that belongs to no entity."""

import weakref
from itertools import count
from typing import NamedTuple, TypeVar

import esper

from game.basics.clock import Clock
from game.basics.dice import Key, dice_for, number_of
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.kinds import WeatherKind
from game.content.maps import Level
from game.rules.sight import light_at, still_range
from game.world.air import Air
from game.world.components import (
    PLAYERS,
    Animal,
    Chinned,
    Eyes,
    OdourSource,
    Perishable,
    Sound,
    Thing,
    Visible,
)
from game.world.event_log import EventLog
from game.world.ground import Ground
from game.world.neighbours import STEP, Neighbours
from game.world.queries import create, destroy, get_component, has_component, query, switch_to
from game.world.quest import Quest
from game.world.spatial_index import SpatialIndex
from game.world.trails import Trails

Part = TypeVar("Part")
Setting = tuple[str, Air, int, int]
"""The light, air, ground and upheavals that the senses last worked in."""
_serial = count()


class Fate(NamedTuple):
    """How one of the party was lost to it."""

    name: str
    cause: str
    turn: int


class World:
    def __init__(
        self, level: Level, content: Content, seed: int, event_log: EventLog, began: int = 0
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
        self.trails = Trails(level.chart, max(self.rules.trail.find_metres, 1))
        self.easiest_trail = 100
        """The least odour risk of any step so far, counting its company."""
        self.sounds: list[Sound] = []
        self.masked: dict[Place, None] = {}
        """The tiles on which an overpowering odour hides every other."""
        self.event_log = event_log
        self.leader: Animal | None = None
        self.things: dict[Key, Thing] = {}
        self.animals: dict[Key, Animal] = {}
        self.roster: list[Key] = []
        """Every animal that there has been, in order."""
        self.keys_given: dict[str, int] = {}
        self.disturbances: list[Place] = []
        """Where something has come, gone or been learnt in this turn."""
        self.movers: list[Animal] = []
        """Those that have taken a step in this turn, from when the senses begin."""
        self.setting: Setting | None = None
        self.world_revision = 0
        """Counts the changes that could matter anywhere."""
        self.odour_revision = 0
        """Counts the times that an animal, or anything else with an odour, has come or gone."""
        self.new_odours: list[Key] = []
        """Those that have come, gone or been masked in this turn."""
        self.next_to_perish = -1
        """Nothing fades until after this turn."""
        self.meeting_range = self.rules.metres(self.rules.knowledge.meet_individual)
        self.forget_turns = self.clock.turns(self.rules.smell.forget_minutes)
        self.where = SpatialIndex()
        self.neighbours = Neighbours(
            self.where, max(self.rules.bands.far, still_range(self.rules)) + STEP
        )
        self._context = f"downwind {next(_serial)}"
        weakref.finalize(self, _free, self._context)
        self.enter()

    def enter(self) -> None:
        """esper's worlds are module state, so each way into a game begins here."""
        if esper.current_world != self._context:
            switch_to(self._context)

    @property
    def revision(self) -> int:
        """Rises whenever the odours or the parties may have changed, for systems that list them."""
        return self.world_revision + self.odour_revision

    @property
    def light(self) -> str:
        return light_at(self.rules, self.clock.minute_of_day(self.turn))

    @property
    def weather(self) -> WeatherKind:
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
        create(thing, components)
        if isinstance(thing, Animal):
            self.animals[thing.key] = thing
            self.roster.append(thing.key)
            self._stand(thing)
        else:
            self.where.lay(thing, has_component(thing, Visible))
        if perishable := get_component(thing, Perishable):
            self.next_to_perish = min(self.next_to_perish, perishable.until)
        self._disturb(thing)
        self.things[thing.key] = thing

    def remove(self, thing: Thing) -> None:
        self._disturb(thing)
        if has_component(thing, Visible):
            for animal, eyes in query(Animal, Eyes):
                if thing.key in animal.memory.remembered:
                    eyes.gone[thing.key] = thing.place
        if isinstance(thing, Animal):
            self._lift(thing)
            self.neighbours.drop(thing)
            del self.animals[thing.key]
        else:
            self.where.take(thing)
        del self.things[thing.key]
        destroy(thing)

    def put(self, animal: Animal, place: Place) -> None:
        self._lift(animal)
        animal.place = place
        self._stand(animal)

    def lying_at(self, place: Place, kind: type[Part]) -> list[tuple[Thing, Part]]:
        """The things on a tile that have this component. Animals do not lie there."""
        things = self.where.things_beside(place)
        if not things:
            return []
        return [
            (one, found)
            for one in things
            if one.place == place and (found := get_component(one, kind))
        ]

    def party_of(self, party: str = PLAYERS) -> list[Animal]:
        return [animal for animal in self.animals.values() if animal.party == party]

    def _disturb(self, thing: Thing) -> None:
        self.disturbances.append(thing.place)
        if smelly := get_component(thing, OdourSource):
            self.odour_revision += 1
            self.new_odours.append(smelly.key)
        # Its scent ceases to be a friend's, wherever that is met.
        befriended = isinstance(thing, Animal) and (
            thing.memory.companions or has_component(thing, Chinned)
        )
        self.world_revision += bool(befriended)

    def _stand(self, animal: Animal) -> None:
        self.where.stand(animal)
        self.neighbours.note(animal)
        self.ground.occupy(animal.place, True)

    def _lift(self, animal: Animal) -> None:
        self.where.lift(animal)
        self.ground.occupy(animal.place, bool(self.where.animals_at(animal.place)))


def _free(context: str) -> None:
    if esper.current_world == context:
        switch_to("default")
    esper.delete_world(context)
