"""Compresses and decodes bytes, within limits that keep a hostile file from filling memory."""

from typing import Any

import msgspec
import zstandard

MAX_BYTES = 128_000_000
"""The limit on a file, compressed or not."""
MAX_CONTAINERS = 3_000_000
_CONTAINER_MARKERS = bytes([*range(0x80, 0xA0), *range(0xDC, 0xE0)])
"""The bytes that can begin a MessagePack array or map."""


def compress(data: bytes) -> bytes:
    return zstandard.ZstdCompressor(level=3, write_checksum=True).compress(data)


def decompress(data: bytes) -> bytes:
    if not 0 <= zstandard.frame_content_size(data) <= MAX_BYTES:
        raise ValueError(f"it would unpack to over {MAX_BYTES:,} bytes")
    return zstandard.ZstdDecompressor().decompress(data, allow_extra_data=False)


def decode_untyped(data: bytes) -> Any:
    """Decode MessagePack that has no schema, where a single byte can cost a whole list."""
    if len(data) - len(data.translate(None, _CONTAINER_MARKERS)) > MAX_CONTAINERS:
        raise ValueError(f"it has over {MAX_CONTAINERS:,} lists and tables")
    return msgspec.msgpack.decode(data)


def decode_tables(data: bytes) -> dict[str, Any]:
    """Decode the tables of a map, a mod or one definition."""
    return msgspec.convert(decode_untyped(data), dict[str, Any])
