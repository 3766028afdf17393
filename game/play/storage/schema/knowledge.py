"""What an animal knows. Saved memories and recorded views both use these records."""

from game.play.storage.schema.common import Definition, Facts, Index, Key, Patch, Point, Stored


class BodyLanguage(Stored):
    stance: str
    target: str | None = None
    strike: str | None = None
    aim: Point | None = None
    misses: int = 0
    recovering: bool = False
    holding: bool = False
    agility: int | None = None
    strength: int | None = None


class Percept(Stored):
    sense: str
    source: str
    by: str
    turn: int
    origin: Point
    kind: str | None = None
    name: str | None = None
    direction: str | None = None
    distance: int | None = None
    at: Point | None = None
    facts: Facts = ()
    look: str | None = None
    doing: str | None = None
    facing: str | None = None
    made: int | None = None
    familiar: bool = False
    body_language: BodyLanguage | None = None


class Print(Stored):
    at: Point
    made: int
    direction: str
    kind: str | None = None
    name: str | None = None
    oriented: bool = False
    dated: bool = True


class Attempt(Stored):
    rule: str
    by: str
    turn: int
    die: int
    roll: int
    success: bool
    about: str | None = None
    bonus: tuple[tuple[str, int], ...] = ()
    difficulty: tuple[tuple[str, int], ...] = ()
    terms_hidden: bool = False


class Happening(Stored):
    by: str
    serial: int
    turn: int
    key: str
    words: tuple[tuple[str, str | int], ...] = ()


class Condition(Stored):
    health: int
    stamina: int
    hunger: int = 0
    thirst: int = 0
    tiredness: int = 0
    cold: int = 0
    stress: int = 0
    poisoned: bool = False
    bleeding: bool = False
    held: bool = False
    deafness: int = 0
    restless: bool = False


class Member(Stored):
    name: str
    kind: str
    traits: Definition
    place: Point
    facing: str
    doing: str
    condition: Condition
    turn: int
    order: str
    carries: str | None = None
    mask: str | None = None
    alive: bool = True
    points: int = 0
    leapt: bool = False
    cooldowns: tuple[tuple[str, int], ...] = ()
    loans: tuple[tuple[str, int], ...] = ()
    order_at: Point | None = None
    ordered: int | None = None
    behaviour: str = ""
    killer: str | None = None


class ContactRecord(Stored):
    serial: int
    place: Point
    error: int
    placed_turn: int
    first_turn: int
    turn: int
    identified_turn: int
    kind: str | None = None
    name: str | None = None
    familiar: bool = False
    guess: Point | None = None
    senses: tuple[tuple[str, int], ...] = ()
    sensed_now: tuple[str, ...] = ()
    doing: str | None = None
    facing: str | None = None


class ContactLog(Stored):
    turn: int
    next_serial: int
    records: list[ContactRecord] = []


class LoggedAttempt(Stored):
    about: Key | None
    shown: Attempt
    full: Attempt | None = None
    """None if it is the same as `shown`."""


class TrickSite(Stored):
    trick: str
    place: Point
    turn: int
    kind: str | None = None
    reached: int | None = None
    told: bool = False


class Journal(Stored):
    in_sight: Patch | None = None
    prints: dict[Point, Print] = {}
    notes: dict[Point, str] = {}
    attempts: list[LoggedAttempt] = []
    happenings: list[Happening] = []
    unshared: dict[Key, Percept | None] = {}
    path: list[Point] = []
    trick_sites: list[TrickSite] = []


class Memory(Stored):
    chart: Index
    """An index into the world's `charts`."""
    known_species: list[str] = []
    known_individuals: list[str] = []
    journal: Journal | None = None
    percepts: dict[str, dict[Key, Percept]] = {}
    """By channel. Empty channels are left out."""
    sounds: list[Percept] = []
    glimpses: dict[Key, Percept] = {}
    remembered: dict[Key, Percept] = {}
    known_plants: dict[str, Facts] = {}
    examined: dict[Key, Facts] = {}
    companions: dict[Key, Member] = {}
    contacts: ContactLog | None = None
