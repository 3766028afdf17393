"""Writes a file so that neither a crash nor a full disk can leave half of it."""

import errno
import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

LOCK_WAITS_SECONDS = (0.02, 0.05, 0.1, 0.3)
_LOCKED_ERRORS = (5, 32)
"""Windows' codes for a file that another program has open."""
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.I)


def write_atomically(path: Path, contents: bytes) -> None:
    """Write a temporary file, and then move it over `path`. Raise `OSError` on failure.

    A symbolic link is followed, and missing folders are created.
    """
    if sys.platform == "win32":
        # A device would swallow the file, and a colon would hide it inside another.
        for part in path.parts[bool(path.anchor) :]:
            if problem := windows_name_problem(part):
                raise OSError(errno.EINVAL, problem)
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with temporary.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def windows_name_problem(name: str) -> str | None:
    """Return why Windows cannot have a file or a folder of this name, or None if it can."""
    if _DEVICE_NAME.fullmatch(name):
        return f"on Windows, {name} is the name of a device"
    if sign := re.search(r'[<>:"|?*\\]', name):
        return f"on Windows, a name cannot have {sign[0]} in it"
    if name.endswith((".", " ")) and name != "..":
        return "on Windows, a name cannot end in a dot or a space"
    return None


def _replace(new: Path, old: Path) -> None:
    """Move a file over another. On Windows, wait a little if a virus scanner has either open."""
    for seconds in LOCK_WAITS_SECONDS:
        try:
            new.replace(old)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _LOCKED_ERRORS:
                raise
            time.sleep(seconds)
    new.replace(old)
