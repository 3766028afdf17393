"""Reads the frames of a recorded run."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from game.animal.view import View
from game.play.storage.convert.views import FrameReader
from game.play.storage.format1.frames import migrate_frame, split_chunk
from game.play.storage.packing import decompress
from game.play.storage.schema.files import FrameChunk
from game.play.storage.schema.views import Frames


class Frame(NamedTuple):
    view: View
    line_count: int
    """How many lines of narration there had been."""


def open_chunk(chunk: FrameChunk, format1_definitions: list[bytes]) -> Callable[[int], Frame]:
    """Decompress a chunk, and return a function that gives the frame at a position in it."""
    data = decompress(chunk.compressed)
    if chunk.format != 1:
        reader = FrameReader(msgspec.msgpack.decode(data, type=Frames))
        return lambda position: Frame(reader.view(position), reader.line_count(position))
    encoded = split_chunk(data)

    def migrated(position: int) -> Frame:
        frames = migrate_frame(encoded[position], format1_definitions)
        reader = FrameReader(msgspec.convert(frames, Frames))
        return Frame(reader.view(0), reader.line_count(0))

    return migrated
