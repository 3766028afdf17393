"""The state of a story, and what views show of it."""

from game.play.storage.schema.common import Index, Patch, Point, Stored


class Speech(Stored):
    serial: int
    turn: int
    text: str
    who: str | None = None
    at: Point | None = None
    topic: str | None = None


class Story(Stored):
    """Each `Index` is into the map's triggers."""

    flags: dict[str, int] = {}
    counters: dict[str, int] = {}
    objectives: dict[str, str] = {}
    opened: dict[str, int] = {}
    areas: dict[str, Point] = {}
    dug: list[Point] = []
    courted: bool = False
    shown_areas: list[str] = []
    fired: dict[Index, int] = {}
    matched: dict[Index, int] = {}
    stopped: list[Index] = []
    choices: list[str] = []
    offered: list[str] = []
    asked: list[str] = []
    speech: list[Speech] = []
    memories: list[tuple[int, str]] = []
    ending: str | None = None


class Objective(Stored):
    name: str
    text: str
    state: str
    optional: bool = False
    at: Point | None = None
    area: Patch | None = None


class Option(Stored):
    name: str
    text: str
    gain: str = ""
    cost: str = ""


class Choice(Stored):
    name: str
    text: str
    options: list[Option] = []


class Waypoint(Stored):
    at: Point
    gait: str | None = None
    pause: str = ""


class ForkWay(Stored):
    name: str
    text: str = ""
    points: list[Waypoint] = []


class Fork(Stored):
    name: str
    text: str = ""
    ways: list[ForkWay] = []
