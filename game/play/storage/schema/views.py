"""The views in a recording."""

from game.play.storage.schema.common import Facts, Index, Patch, Point, Stored
from game.play.storage.schema.knowledge import Attempt, Happening, Member, Percept, Print
from game.play.storage.schema.pursuit import KnownPursuit
from game.play.storage.schema.story import Choice, Fork, Objective, Speech


class KnownDin(Stored):
    name: str
    deafness: int
    every: int
    lasts: int
    sprite: str | None = None
    sign: str = ""
    turns_left: int = 0
    turns_until: int | None = None


class Sky(Stored):
    minute: int
    light: str
    wind_speed: str
    weather: str | None = None
    wind_from: str | None = None
    coming_weather: str | None = None
    coming_wind: str | None = None
    din: KnownDin | None = None


class Chart(Stored):
    width: int
    height: int
    tiles: Index


class Track(Stored):
    kind: str | None = None
    name: str | None = None
    ahead: Point | None = None
    oriented: bool = False
    made: int = 0


class Goal(Stored):
    text: str
    hunger: int
    at: Point | None = None
    survive: int | None = None
    stage: str | None = None
    area: Patch | None = None


class Exit(Stored):
    at: Point
    to: str


class Note(Stored):
    at: Point
    text: str


class Contact(Stored):
    serial: int
    doubt: int
    turn: int
    kind: str | None = None
    name: str | None = None
    at: Point | None = None
    direction: str | None = None
    senses: tuple[str, ...] = ()
    threat: bool = False
    prey: bool = False
    familiar: bool = False
    sensed_now: tuple[str, ...] = ()
    doing: str | None = None
    facing: str | None = None
    stance: str | None = None
    target: str | None = None
    reach: tuple[Point, ...] = ()
    placed_turn: int = 0
    stings: bool = False


class Frame(Stored):
    """The party's view after one step. Each `Index` is into a list of its `Frames`."""

    turn: int
    sky: Sky
    me: Member
    home: Point
    chart: Chart
    line_count: int = 0
    """How many lines of narration there had been."""
    percepts: list[Index] = []
    sounds: list[Index] = []
    glimpses: list[Index] = []
    remembered: list[Index] = []
    track: Track | None = None
    lost_trail: bool = False
    holding: Point | None = None
    mid_turn: bool = False
    party: list[Member] = []
    leader: str | None = None
    in_sight: list[Patch] = []
    prints: list[Index] = []
    notes: list[Note] = []
    plants: tuple[tuple[str, Facts], ...] = ()
    known_species: tuple[str, ...] = ()
    attempts: list[Index] = []
    happenings: list[Index] = []
    map_name: str = ""
    goal: Goal | None = None
    outcome: str | None = None
    exits: list[Exit] = []
    objectives: list[Objective] = []
    choice: Choice | None = None
    speech: list[Speech] = []
    ending: str | None = None
    pursuit: KnownPursuit | None = None
    contacts: list[Contact] = []
    terrain_names: tuple[str, ...] = ()
    fork: Fork | None = None


class Frames(Stored):
    """Consecutive frames. Each is much like the last, so what they share is stored once."""

    frames: list[Frame]
    charts: list[bytes]
    definitions: list[bytes]
    percepts: list[Percept] = []
    prints: list[Print] = []
    attempts: list[Attempt] = []
    happenings: list[Happening] = []
