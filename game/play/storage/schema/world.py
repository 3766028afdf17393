"""The whole state of one map."""

from typing import Any

from msgspec import field

from game.play.storage.schema.common import Definition, Index, Key, Point, Scent, Sound, Stored
from game.play.storage.schema.entities import Entity
from game.play.storage.schema.pursuit import Pursuit
from game.play.storage.schema.story import Story, Waypoint


class Time(Stored):
    turn: int
    first_turn: int
    start_minute: int
    turn_seconds: int
    in_mid_turn: bool = False


class Air(Stored):
    weather: str
    wind_from: str
    wind_speed: str


class Fate(Stored):
    name: str
    cause: str
    turn: int
    killer: str | None = None


class Quest(Stored):
    journey: Definition
    stage: str
    stage_began: int
    danger: int
    plant_smells: dict[str, str] = {}
    # Only a save that was migrated from format 1 has the rest, for released_ending.py.
    scout_place: Point | None = None
    warren_site: Point | None = None
    dug: list[Point] = []
    stage_progress: int = 0
    courted: bool = False


class CommandMemory(Stored):
    visited: list[Point] = []
    offered_plants: dict[str, int] = {}
    last_stops: dict[str, int] = {}
    answered_forks: list[str] = []
    way: list[Waypoint] = []


class WayOn(Stored):
    name: str
    region: str
    light: str
    weather: str
    wind_speed: str
    approach: int = 0
    has_signs: bool = True
    detour: int = 0
    crossing: str | None = None
    danger: str = ""
    hunter: str | None = None
    prize: str | None = None


class Progress(Stored):
    outcome: str | None = None
    fates: list[Fate] = []
    quest: Quest | None = None
    pursuit: Pursuit | None = None
    command_memory: CommandMemory = field(default_factory=CommandMemory)
    turns_at_exit: int = 0
    exit_taken: str | None = None
    ways: list[WayOn] = []


class Population(Stored):
    entities: list[Entity] = []
    """In the order of their creation."""
    leader: Key | None = None
    dead_leader: Entity | None = None
    """The leader, if it is no longer in the world."""
    all_animals: list[Key] = []
    """Every animal that there has been, in order."""
    name_counts: dict[str, int] = {}


class Trail(Stored):
    """Its steps are stored by column, since there can be many thousands."""

    key: Key
    scent: Scent
    tramples: bool = False
    first_step: int = 0
    places: list[Point] = []
    turns: list[int] = []
    masked: list[bool] = []
    wet: list[bool] = []
    company: dict[int, list[Key]] = {}


class Trails(Stored):
    lowest_risk: int
    """The lowest odour risk that any step has had, even one that has faded."""
    trails: list[Trail] = []
    order_on_tiles: dict[Point, list[Index]] = {}
    """For each tile with several trails, the order in which they are met."""


class Conditions(Stored):
    light: str
    air: Air


class Changes(Stored):
    """What the senses last saw of the world, and what has happened since."""

    last_conditions: Conditions | None = None
    """None if something has changed that every sense must take in."""
    last_masked_tiles: list[Point] = []
    places: list[Point] = []
    odours: list[Key] = []
    sounds: list[Sound] = []


class Events(Stored):
    pending: list[dict[str, Any]] = []
    """As docs/interface.md describes them."""
    checksum: int = 0


class World(Stored):
    time: Time
    air: Air
    charts: list[bytes]
    """The distinct grids of terrain codes. The first is the true ground."""
    definitions: list[bytes]
    population: Population
    trails: Trails
    coming_air: Air | None = None
    progress: Progress = field(default_factory=Progress)
    changes: Changes = field(default_factory=Changes)
    events: Events = field(default_factory=Events)
    story: Story | None = None
