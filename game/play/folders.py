"""Where the player's own files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    """`DOWNWIND_HOME` if it is set, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("DOWNWIND_HOME")
    return Path(chosen) if chosen else user_data_path("downwind", appauthor=False)
