"""The top level of a save and of a recording."""

import datetime

from game.play.storage.schema.common import Index, Stored

Tables = bytes
"""MessagePack of tables as docs/fields.md describes them."""


class Choices(Stored):
    origin: str
    profession: str
    difficulty: str
    journey: str
    season: str | None = None
    pursuer: str | None = None


class Origin(Stored):
    seed: str
    bot: str
    content: Tables
    set_pieces: dict[str, Tables] = {}
    pictures: dict[str, bytes] = {}
    map: Tables | None = None
    choices: Choices | None = None
    only_region: str | None = None


class Line(Stored):
    turn: int
    text: str
    tone: str
    sense: str | None = None


class FrameChunk(Stored):
    format: int
    """Chunks from older formats are kept as they were, and migrated only when watched."""
    frame_count: Index
    compressed: bytes
    """Zstandard of MessagePack of a `views.Frames`."""


class Run(Stored):
    seed: str
    release: str
    steps: list[str | None] = []
    bot_actions: list[str] | None = None
    turn_hashes: list[int] = []
    lines: list[Line] = []
    chunks: list[FrameChunk] = []
    format1_definitions: list[bytes] = []
    """The definitions that format 1 chunks share."""


class Recording(Stored):
    origin: Origin
    runs: list[Run]


class Label(Stored):
    """What a list of saves shows. It is read without migration, so it is alike in all formats."""

    place: str
    turn: int
    party: list[str]
    saved: datetime.datetime


class Leg(Stored):
    left: int
    lead: int | None = None
    tricks: dict[str, int] = {}


class Journey(Stored):
    map: Tables
    """The region that the party is in."""
    stage: Index
    visited: list[str]
    legs: list[Leg] = []


class Save(Stored):
    label: Label
    origin: Origin
    world: bytes
    """MessagePack of a `world.World`."""
    journey: Journey | None = None
    run: Run | None = None
