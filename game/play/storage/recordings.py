"""A recording holds each run twice: its steps, to play it again, and its views, to watch it."""

from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec
import tcod

from game.play.narration.lines import Line
from game.play.storage import archive
from game.play.storage.origins import Origin, load_origin, store_origin
from game.play.storage.schema import files as stored

_RULE_PACKAGES = "animal basics content countryside minds play rules systems world"


@dataclass
class RecordedRun:
    """One game in a recording."""

    seed: str
    release: str
    steps: list[str | None] = field(default_factory=list)
    """The leader's actions; None for a turn that a bot played."""
    bot_actions: list[str] | None = None
    """All that a program's own bot chose."""
    hashes: list[int] = field(default_factory=list)
    """One for each turn, from 0."""
    lines: list[Line] = field(default_factory=list)
    chunks: list[stored.FrameChunk] = field(default_factory=list)
    """A frame from before the first step, and one from after each. Empty without a player."""
    format1_definitions: list[bytes] = field(default_factory=list)


@dataclass
class Recording:
    """One or more runs that share an origin, apart from their seeds."""

    origin: Origin
    runs: list[RecordedRun]


def write_recording(path: Path, recording: Recording) -> None:
    runs = [store_run(run) for run in recording.runs]
    file = stored.Recording(origin=store_origin(recording.origin), runs=runs)
    archive.write(path, "recording", msgspec.msgpack.encode(file))


def read_recording(path: Path) -> Recording:
    data = archive.read(path, "recording")
    with archive.reporting_damage(path, "recording"):
        file = msgspec.msgpack.decode(data, type=stored.Recording)
        if not file.runs:
            raise ValueError("it has no run")
        return Recording(load_origin(file.origin), [load_run(run) for run in file.runs])


def store_run(run: RecordedRun) -> stored.Run:
    """Convert a run to its stored form."""
    return stored.Run(
        seed=run.seed,
        release=run.release,
        steps=run.steps,
        bot_actions=run.bot_actions,
        turn_hashes=run.hashes,
        lines=[
            stored.Line(turn=line.turn, text=line.text, tone=line.tone, sense=line.sense)
            for line in run.lines
        ],
        chunks=run.chunks,
        format1_definitions=run.format1_definitions,
    )


def load_run(run: stored.Run) -> RecordedRun:
    """Convert a stored run back."""
    return RecordedRun(
        seed=run.seed,
        release=run.release,
        steps=run.steps,
        bot_actions=run.bot_actions,
        hashes=run.turn_hashes,
        lines=[
            Line(turn=line.turn, text=line.text, tone=line.tone, sense=line.sense)
            for line in run.lines
        ],
        chunks=run.chunks,
        format1_definitions=run.format1_definitions,
    )


@cache
def release() -> str:
    """Return a hash of the code that decides what happens in a game."""
    # Versions of tcod differ at the edges of shadows, and in which of two equal paths they take.
    package, digest = Path(__file__).parents[2], blake2b(tcod.__version__.encode(), digest_size=6)
    files = (path for folder in _RULE_PACKAGES.split() for path in (package / folder).rglob("*.py"))
    for path in sorted(files, key=Path.as_posix):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()
