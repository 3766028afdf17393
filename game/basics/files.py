"""Writes a file so that neither a crash nor a full disk can leave half of it."""

import errno
import os
from pathlib import Path


def write_atomically(path: Path, contents: bytes) -> None:
    """Write a temporary file, and then move it over `path`. Raise `OSError` on failure.

    A symbolic link is followed, and missing folders are created.
    """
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
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
