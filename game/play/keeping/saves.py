"""A game in a file."""

import datetime
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.play.keeping import archive
from game.play.keeping.codec import Codec
from game.play.keeping.origins import Origin, origin_of
from game.play.keeping.recordings import Run
from game.play.keeping.snapshots import Snapshot, restored, snapshot_of
from game.play.match import Match


@dataclass
class Label:
    """What a list of saves shows."""

    place: str
    turn: int
    party: list[str]
    saved: datetime.datetime


@dataclass
class _Labelled:
    label: Label


@dataclass
class Save(_Labelled):
    origin: Origin
    kinds: list[bytes]
    snapshot: bytes
    run: Run | None
    """Its recording so far, if it has one."""


def save_of(match: Match, origin: Origin | None = None, run: Run | None = None) -> Save:
    codec, now = Codec([]), datetime.datetime.now(datetime.UTC)
    party = [one.name for one in match.census() if one.player]
    snapshot = codec.encode(snapshot_of(match))
    label = Label(match.level.file.name, match.turn, party, now)
    return Save(label, origin or origin_of(match), codec.kinds, snapshot, run)


def match_in(save: Save) -> Match:
    snapshot = Codec(save.kinds).decode(save.snapshot, Snapshot)
    match = restored(snapshot, save.origin, save.origin.content())
    if match.has_player:
        # What cannot be looked at is better found out now.
        match.view()
    return match


def write_save(path: Path, save: Save) -> None:
    archive.write(path, "save", msgspec.msgpack.encode(save), backed_up=True)


def read_save(path: Path) -> tuple[Match, Save]:
    data = archive.read(path, "save")
    with archive.opening(path, "save"):
        save = msgspec.msgpack.decode(data, type=Save)
        return match_in(save), save


def read_label(path: Path) -> Label:
    data = archive.read(path, "save")
    with archive.opening(path, "save"):
        return msgspec.msgpack.decode(data, type=_Labelled).label
