"""Migrates recorded views. It is done as they are watched, since a long run has very many."""

import msgspec

from game.play.storage.format1 import records
from game.play.storage.format1.records import Table, positional
from game.play.storage.packing import decode_untyped

_view = positional(
    "turn sky me home chart percepts sounds glimpses remembered track lost_trail holding mid_turn "
    "party leader in_sight prints notes plants known_species attempts happenings map_name goal "
    "outcome exits"
)
_sky = positional("minute light weather wind_from wind_speed coming_weather coming_wind")
_track = positional("kind name ahead oriented made")
_goal = positional("text at hunger survive stage")
_note = positional("at text")
_exit = positional("at to")
_POOLS = (
    ("percepts", records.percept, ("percepts", "sounds", "glimpses", "remembered")),
    ("prints", records.trail_print, ("prints",)),
    ("attempts", records.attempt, ("attempts",)),
    ("happenings", records.happening, ("happenings",)),
)
"""Each list of a `Frames`, the migration of its items, and the fields that index into it."""


def split_chunk(data: bytes) -> list[bytes]:
    """Return the encoded frames of a decompressed chunk."""
    return msgspec.msgpack.decode(data, type=list[bytes])


def migrate_frame(data: bytes, definitions: list[bytes]) -> Table:
    """Return a format 2 `Frames` that holds this one frame."""
    view, line_count = decode_untyped(data)
    frame = _view(view)
    width, height, tiles = frame["chart"]
    frame |= {
        "line_count": line_count,
        "sky": _sky(frame["sky"]),
        "me": records.member(frame["me"]),
        "chart": {"width": width, "height": height, "tiles": 0},
        "track": _track(frame["track"]),
        "party": list(map(records.member, frame["party"])),
        "in_sight": list(map(records.patch, frame["in_sight"])),
        "notes": list(map(_note, frame["notes"])),
        "goal": _goal(frame["goal"]),
        "exits": list(map(_exit, frame["exits"])),
    }
    frames: Table = {"frames": [frame], "charts": [tiles], "definitions": definitions}
    for name, migrate, fields in _POOLS:
        pool = frames[name] = []
        for field in fields:
            start = len(pool)
            pool += map(migrate, frame[field])
            frame[field] = list(range(start, len(pool)))
    return frames
