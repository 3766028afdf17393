"""Where the player's own files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    """`DOWNWIND_HOME` if it is set, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("DOWNWIND_HOME")
    return Path(chosen) if chosen else user_data_path("downwind", appauthor=False)


def write_whole(path: Path, contents: bytes) -> None:
    """Replaces a file in one step, so that a crash cannot leave half of it. Raises `OSError`."""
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
