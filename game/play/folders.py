"""Finds the folder for the player's saves, settings and mods."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    """Return `DOWNWIND_HOME` if set, or else the system's data folder. It may not exist yet."""
    chosen = os.environ.get("DOWNWIND_HOME")
    return Path(chosen) if chosen else user_data_path("downwind", appauthor=False)


def saves_folder() -> Path:
    return home_folder() / "saves"


def has_saved_runs() -> bool:
    return any(saves_folder().glob("*.save"))
