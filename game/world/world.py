"""The true state of one map: its entities, and all that belongs to no entity."""

import weakref
from functools import partial
from itertools import count
from typing import TypeVar

from game.basics.clock import Clock
from game.basics.dice import Key, dice_for
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.kinds import WeatherKind
from game.content.maps import Level
from game.content.stories.parts import LEADER
from game.rules.sight import light_at, still_range
from game.world.air import Air
from game.world.changes import WorldChanges
from game.world.components import (
    PLAYER_PARTY,
    Animal,
    BorrowedScent,
    Eyes,
    OdourSource,
    Perishable,
    Sound,
    Thing,
    Visible,
)
from game.world.event_log import EventLog
from game.world.event_matcher import EventMatcher
from game.world.ground import Ground
from game.world.names import NameRegistry
from game.world.neighbours import MAX_STEP_METRES, Neighbours
from game.world.odour_state import OdourState
from game.world.progress import MapProgress
from game.world.queries import (
    activate_context,
    create_entity,
    delete_context,
    delete_entity,
    get_component,
    has_component,
    query,
)
from game.world.spatial_index import SpatialIndex
from game.world.story_index import StoryIndex
from game.world.story_state import StoryState
from game.world.trails import TrailMap

Component = TypeVar("Component")
_context_numbers = count()


class World:
    def __init__(
        self, level: Level, content: Content, seed: int, event_log: EventLog, first_turn: int = 0
    ) -> None:
        """Make a world with terrain but no entities, and make it the active one."""
        rules, map_file = content.rules, level.file
        self.content, self.rules, self.map_file = content, rules, map_file
        self.seed, self.dice = seed, dice_for(seed)
        self.meeting_range = rules.metres(rules.knowledge.meet_individual)
        """Metres within which one animal comes to know another as an individual."""

        seconds = rules.time.turn_seconds
        self.clock = Clock(map_file.time - first_turn * seconds // 60, seconds)
        self.turn = self.first_turn = first_turn
        """On a journey, a map begins on the turn on which the last one ended."""
        self.in_mid_turn = False
        """Whether the leader has acted in this turn, and the rest have yet to."""

        self.ground = Ground(level.chart, content)
        self.air = Air(map_file.weather, map_file.wind.origin, map_file.wind.speed)
        self.coming_air: Air | None = None
        self.trails = TrailMap(level.chart, max(rules.trail.find_metres, 1))
        self.odours = OdourState(forget_turns=self.clock.turns(rules.smell.forget_minutes))
        self.sounds: list[Sound] = []
        """The sounds of this turn."""

        self.things: dict[Key, Thing] = {}
        """Every entity, including the animals."""
        self.animals: dict[Key, Animal] = {}
        self.leader: Animal | None = None
        """The animal that the player controls."""
        self._party_names: tuple[int, list[str]] = (-1, [])
        """A cache, with the `revision` that it was made at."""
        self.names = NameRegistry()
        self.positions = SpatialIndex()
        self.neighbours = Neighbours(
            self.positions, max(rules.bands.far, still_range(rules)) + MAX_STEP_METRES
        )
        self.next_expiry = -1
        """No `Perishable` expires until after this turn."""

        self.changes = WorldChanges()
        self.progress = MapProgress(exits={Place(*way.at): way.to for way in map_file.exit})
        self.event_log = event_log
        self.story_index = StoryIndex(map_file)
        self.set_story(StoryState())

        self._context = f"downwind {next(_context_numbers)}"
        weakref.finalize(self, delete_context, self._context)
        self.enter()

    def set_story(self, story: StoryState) -> None:
        """Use this state for the map's story, and count the events that its triggers wait for."""
        self.story, triggers = story, self.map_file.trigger
        for area, tile in story.areas.items():
            self.story_index.set_area(area, tile)
        waits = any(trigger.on for trigger in triggers)
        # The log outlives the world on a journey, and must not keep it alive.
        is_in_group = partial(World.is_in_group, weakref.proxy(self))
        self.event_log.watch(EventMatcher(triggers, story.matched, is_in_group) if waits else None)

    def is_in_group(self, name: object, group: str) -> bool:
        """Return whether this is the name of the leader, or for another group of any member."""
        if group == LEADER:
            return self.leader is not None and self.leader.name == name
        if self._party_names[0] != self.revision:
            self._party_names = self.revision, [member.name for member in self.party_of()]
        return name in self._party_names[1]

    def enter(self) -> None:
        """Make this the world that queries use, since esper's worlds are module state."""
        activate_context(self._context)

    @property
    def revision(self) -> int:
        """A number that rises whenever the odours or the parties may have changed, for caches."""
        return self.changes.world_revision + self.odours.revision

    @property
    def light(self) -> str:
        return light_at(self.rules, self.clock.minute_of_day(self.turn))

    @property
    def weather(self) -> WeatherKind:
        return self.content.weather[self.air.weather]

    def minutes_since(self, turn: int) -> int:
        return self.clock.minutes(self.turn - turn)

    def turn_after(self, minutes: int) -> int:
        """Return the turn that is this many minutes from now, or ago if they are negative."""
        return self.turn + self.clock.turns(minutes)

    def roll(self, sides: int, who: Key, about: Key | None, rule: str, attempt: int = 0) -> int:
        """Roll a die. The same arguments in the same turn always give the same result."""
        other = about.number if about else 0
        return self.dice.roll(sides, self.turn, who.number, other, rule, attempt)

    def add(self, thing: Thing, *components: object) -> None:
        """Create an entity from a thing and its components, and put it on the map."""
        create_entity(thing, components)
        if isinstance(thing, Animal):
            self.animals[thing.key] = thing
            self.names.all_animals.append(thing.key)
            self._index_position(thing)
        else:
            self.positions.add_thing(thing, has_component(thing, Visible))
        if perishable := get_component(thing, Perishable):
            self.next_expiry = min(self.next_expiry, perishable.until)
        self._record_added_or_removed(thing)
        self.things[thing.key] = thing

    def remove(self, thing: Thing) -> None:
        """Take a thing off the map and delete its entity. Animals still remember it."""
        self._record_added_or_removed(thing)
        self._end_holds(thing)
        if has_component(thing, Visible):
            for animal, eyes in query(Animal, Eyes):
                if thing.key in animal.memory.remembered:
                    eyes.removed_unseen[thing.key] = thing.place
        if isinstance(thing, Animal):
            self._unindex_position(thing)
            self.neighbours.remove(thing)
            del self.animals[thing.key]
        else:
            self.positions.remove_thing(thing)
        del self.things[thing.key]
        delete_entity(thing)

    def move_animal(self, animal: Animal, place: Place) -> None:
        """Set an animal's place and update the indexes, without checking that it can go there."""
        self._unindex_position(animal)
        animal.place = place
        self._index_position(animal)

    def things_on_tile(self, place: Place, kind: type[Component]) -> list[tuple[Thing, Component]]:
        """Return each thing on a tile that has this component, with it. Animals are left out."""
        things = self.positions.things_beside(place)
        if not things:
            return []
        return [
            (thing, component)
            for thing in things
            if thing.place == place and (component := get_component(thing, kind))
        ]

    def party_of(self, party: str = PLAYER_PARTY) -> list[Animal]:
        """Return the living members of a party, in the order of creation."""
        return [animal for animal in self.animals.values() if animal.affiliation.party == party]

    def _record_added_or_removed(self, thing: Thing) -> None:
        self.changes.places.append(thing.place)
        if odour_source := get_component(thing, OdourSource):
            self.odours.revision += 1
            self.odours.changed.append(odour_source.key)
        # Its scent ceases to be a friend's, wherever that is met.
        has_friends = isinstance(thing, Animal) and (
            thing.memory.companions or has_component(thing, BorrowedScent)
        )
        self.changes.world_revision += bool(has_friends)

    def _end_holds(self, thing: Thing) -> None:
        """Free whatever a thing holds, and empty the jaws of whatever holds it."""
        if isinstance(thing, Animal) and thing.body.held_by in self.animals:
            self.animals[thing.body.held_by].body.holding = None
        for animal in self.animals.values():
            if animal.body.held_by == thing.key:
                animal.body.held_by = None
                self.changes.places.append(animal.place)

    def _index_position(self, animal: Animal) -> None:
        self.positions.add_animal(animal)
        self.neighbours.mark_moved(animal)
        self.ground.occupy(animal.place, True)

    def _unindex_position(self, animal: Animal) -> None:
        self.positions.remove_animal(animal)
        self.ground.occupy(animal.place, bool(self.positions.animals_at(animal.place)))
