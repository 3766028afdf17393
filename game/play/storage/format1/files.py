"""Migrates the top level of a save or a recording."""

from msgspec import Raw, Struct
from msgspec.msgpack import decode, encode

from game.play.storage.format1.records import Table, pick, positional
from game.play.storage.format1.world import migrate_world
from game.play.storage.packing import decode_untyped

_choices = positional("origin profession difficulty journey")
_line = positional("turn text tone sense")


class _Origin(Struct):
    seed: str
    bot: str
    written: bytes
    pieces: dict[str, Raw]
    pictures: Raw
    map: Raw
    choices: tuple[str, str, str, str] | None
    region: str | None


class _Run(Struct):
    seed: str
    release: str
    steps: Raw
    own_actions: Raw
    hashes: Raw
    lines: list[tuple[int, str, str, str | None]]
    kinds: Raw
    reels: list[tuple[int, bytes]]


class _Recording(Struct):
    origin: _Origin
    runs: list[_Run]


class _Save(Struct):
    label: Raw
    origin: _Origin
    kinds: list[bytes]
    snapshot: bytes
    run: _Run | None


def migrate_file(kind: str, data: bytes) -> bytes:
    if kind == "save":
        return encode(_save(decode(data, type=_Save)))
    old = decode(data, type=_Recording)
    return encode({"origin": _origin(old.origin), "runs": list(map(_run, old.runs))})


def _save(old: _Save) -> Table:
    snapshot, journey = decode_untyped(old.snapshot), None
    if snapshot["region"]:
        journey = pick(snapshot, "stage", "visited") | {"map": encode(snapshot["region"])}
    return {
        "label": old.label,
        "origin": _origin(old.origin),
        "world": encode(migrate_world(snapshot, old.kinds)),
        "journey": journey,
        "run": old.run and _run(old.run),
    }


def _origin(old: _Origin) -> Table:
    return {
        "seed": old.seed,
        "bot": old.bot,
        "content": old.written,
        "set_pieces": {name: bytes(tables) for name, tables in old.pieces.items()},
        "pictures": old.pictures,
        "map": None if bytes(old.map) == encode(None) else bytes(old.map),
        "choices": _choices(old.choices),
        "only_region": old.region,
    }


def _run(old: _Run) -> Table:
    return {
        "seed": old.seed,
        "release": old.release,
        "steps": old.steps,
        "bot_actions": old.own_actions,
        "turn_hashes": old.hashes,
        "lines": list(map(_line, old.lines)),
        "chunks": [
            {"format": 1, "frame_count": count, "compressed": data} for count, data in old.reels
        ],
        "format1_definitions": old.kinds,
    }
