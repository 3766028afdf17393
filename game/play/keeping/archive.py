"""The envelope of saves and recordings: a line that names the format, then checked, packed data."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
import zstandard

from game.basics.files import write_whole
from game.content.source import InputError

VERSION = 1
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {}
"""Each takes `save` or `recording` and the plain data of its version, and gives the next's."""
LARGEST = 128_000_000
"""Bytes, packed or unpacked."""
_HEADING = re.compile(rb"Downwind (save|recording) ([1-9][0-9]{0,5})\n")


class DamagedError(InputError):
    """As against a file that is sound, but missing, newer or of the other sort."""


def squeeze(data: bytes) -> bytes:
    return zstandard.ZstdCompressor(level=3, write_checksum=True).compress(data)


def unsqueeze(packed: bytes) -> bytes:
    if not 0 <= zstandard.frame_content_size(packed) <= LARGEST:
        raise ValueError(f"it would unpack to over {LARGEST:,} bytes")
    return zstandard.ZstdDecompressor().decompress(packed, allow_extra_data=False)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write(path: Path, sort: str, data: bytes, backed_up: bool = False) -> None:
    """Raises `InputError`, having changed nothing that was good."""
    if len(data) > LARGEST:
        raise InputError(f"{path}: the {sort} would be over the limit of {LARGEST:,} bytes")
    try:
        if backed_up and (last := _sound_bytes(path)):
            write_whole(backup_of(path), last)
        write_whole(path, f"Downwind {sort} {VERSION}\n".encode() + squeeze(data))
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def read(path: Path, sort: str) -> bytes:
    """The data, brought up to this version."""
    whole = _bytes_of(path)
    heading = _HEADING.match(whole)
    if not heading:
        raise DamagedError(f"{path}: this is not a Downwind {sort}, or it is damaged")
    if heading[1].decode() != sort:
        raise InputError(f"{path}: this is a {heading[1].decode()}, not a {sort}")
    if int(heading[2]) > VERSION:
        raise InputError(f"{path}: this {sort} is from a newer Downwind; upgrade to open it")
    with opening(path, sort):
        data = unsqueeze(whole[heading.end() :])
        for version in range(int(heading[2]), VERSION):
            data = msgspec.msgpack.encode(MIGRATIONS[version](sort, msgspec.msgpack.decode(data)))
    return data


@contextmanager
def opening(path: Path, sort: str) -> Iterator[None]:
    """Data that is wrong can fail in any way while it is put together. To the user all are one."""
    try:
        yield
    except Exception as error:
        why = (str(error) or type(error).__name__).split("\n")[0][:120]
        raise DamagedError(f"{path}: this {sort} is damaged ({why})") from error


def _bytes_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
        if path.stat().st_size > LARGEST:
            raise InputError(f"{path}: the file is over the limit of {LARGEST:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def _sound_bytes(path: Path) -> bytes | None:
    """A damaged file must not take the place of a good backup."""
    with suppress(ValueError, zstandard.ZstdError):
        whole = _bytes_of(path)
        heading = _HEADING.match(whole)
        if heading and (int(heading[2]) > VERSION or unsqueeze(whole[heading.end() :])):
            return whole
    return None
