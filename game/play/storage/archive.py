"""Reads and writes the envelope of a file: a line that names its format, then compressed data."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import zstandard

from game.basics.files import write_atomically
from game.content.source import InputError
from game.play.storage.format1.files import migrate_file
from game.play.storage.packing import MAX_BYTES, compress, decompress

FileKind = Literal["save", "recording"]
VERSION = 2
MIGRATIONS: dict[int, Callable[[FileKind, bytes], bytes]] = {1: migrate_file}
"""Each takes the data of a file in that format, and returns it in the next."""
_HEADING = re.compile(rb"Downwind (save|recording) ([1-9][0-9]{0,5})\n")


class DamagedError(InputError):
    """The file is corrupt, and not merely missing, newer or of the other kind."""


class NewerFormatError(InputError):
    """The file was written by a newer release, in a format that this one cannot read."""


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def write(path: Path, kind: FileKind, data: bytes, backed_up: bool = False) -> None:
    """Write the file, or raise `InputError` and leave any good file as it was."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: the {kind} would be over the limit of {MAX_BYTES:,} bytes")
    try:
        if backed_up and (previous := _bytes_to_back_up(path)):
            write_atomically(backup_of(path), previous)
        write_atomically(path, f"Downwind {kind} {VERSION}\n".encode() + compress(data))
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def read(path: Path, kind: FileKind) -> bytes:
    """Return the file's data, migrated to the current format."""
    version, data = read_unmigrated(path, kind)
    with reporting_damage(path, kind):
        for older in range(version, VERSION):
            data = MIGRATIONS[older](kind, data)
    return data


def read_unmigrated(path: Path, kind: FileKind) -> tuple[int, bytes]:
    """Return the file's format and its data."""
    contents = _read_bytes(path)
    heading = _HEADING.match(contents)
    if not heading:
        raise DamagedError(f"{path}: this is not a Downwind {kind}, or it is damaged")
    if heading[1].decode() != kind:
        raise InputError(f"{path}: this is a {heading[1].decode()}, not a {kind}")
    _refuse_if_newer(path, heading, "upgrade to open it")
    with reporting_damage(path, kind):
        return int(heading[2]), decompress(contents[heading.end() :])


@contextmanager
def reporting_damage(path: Path, kind: FileKind) -> Iterator[None]:
    """Turn any error into a `DamagedError`, since wrong data can fail in any way as it loads."""
    try:
        yield
    except RecursionError as error:
        raise DamagedError(f"{path}: this {kind} is damaged (it is nested too deeply)") from error
    except Exception as error:
        why = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        why = (why or type(error).__name__).split("\n")[0][:120]
        raise DamagedError(f"{path}: this {kind} is damaged ({why})") from error


def _refuse_if_newer(path: Path, heading: re.Match[bytes], advice: str) -> None:
    """Raise `NewerFormatError` if the file's first line names a newer format."""
    if int(heading[2]) > VERSION:
        raise NewerFormatError(
            f"{path}: this {heading[1].decode()} is from a newer Downwind "
            f"(format {int(heading[2])}; this one reads up to {VERSION}); {advice}"
        )


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_BYTES:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def _bytes_to_back_up(path: Path) -> bytes | None:
    """Return the file unless it is missing or damaged, so that a good backup is never lost."""
    try:
        contents = _read_bytes(path)
    except InputError:
        return None
    if heading := _HEADING.match(contents):
        _refuse_if_newer(path, heading, "save under another name")
        with suppress(ValueError, zstandard.ZstdError):
            return contents if decompress(contents[heading.end() :]) else None
    return None
