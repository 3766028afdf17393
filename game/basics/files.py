"""Writes a file so that neither a crash nor a full disk can leave half of it."""

import errno
import os
from pathlib import Path


def write_atomically(path: Path, contents: bytes) -> None:
    """A link is followed. Raises `OSError`."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
