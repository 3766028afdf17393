"""Stores the player's settings as versioned JSON. A file that cannot be read is left as it is."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from game.content.source import InputError, read_text
from game.content.writing import write_file
from game.play.folders import home_folder
from game.screen.keys import Keymap

VERSION = 2
TILE_SIZES = (18, 24, 30, 38, 48, 60)
MAX_FILE_BYTES = 100_000
_Percent = Annotated[int, Field(ge=0, le=100)]
_Name = Annotated[str, Field(max_length=20)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    version: Literal[1, 2] = 2
    """Version 1 lacks the fields about tips, and has one volume for everything."""
    text_size: Annotated[int, Field(ge=100, le=150)] = 100
    """A percentage. Text grows only as far as the window has room."""
    zoom: Annotated[int, Field(ge=0, lt=len(TILE_SIZES))] = 3
    volume: _Percent = 60
    """That of the effects."""
    ambience_volume: _Percent = 60
    music_volume: _Percent = 60
    full_screen: bool = False
    reduced_motion: bool = False
    step_warnings: bool = True
    tutorial_offered: bool = False
    tips: bool = True
    tips_seen: list[str] = []
    last_pursuer: str | None = None
    last_goal: str | None = None
    """How the last journey opened, so that the next can differ."""
    wants_any_pursuer: bool = False
    """Whether the player left the last journey's pursuer to the game."""
    keys: dict[_Name, _Name] = {}
    """The key of each command that does not have its default key."""

    @model_validator(mode="before")
    @classmethod
    def _share_old_volume(cls, data: object) -> object:
        if isinstance(data, dict) and "volume" in data:
            return dict.fromkeys(("ambience_volume", "music_volume"), data["volume"]) | data
        return data


class SettingsStore:
    """Holds the current settings and key map, and writes changes to the settings file."""

    def __init__(self, path: Path | None = None) -> None:
        """Load the settings from `path`. With no path, use the defaults and never save."""
        self._path, self.settings = path, Settings()
        self.is_persistent = path is not None
        """False for a screenshot, which must leave nothing in the player's folder."""
        self.error_message: str | None = None
        """Why the settings cannot be loaded or saved, as text for the player."""
        self._unsaved: dict[str, object] = {}
        try:
            self.settings = _read_settings(path) if path else self.settings
        except InputError as error:
            self._path = None
            self.error_message = (
                f"{error}. It is left as it is, and the usual settings are used. "
                "Mend or remove it, and changes will be kept again."
            )
        self.keys = Keymap(self.settings.keys)

    @classmethod
    def load_from_home(cls) -> "SettingsStore":
        return cls(home_folder() / "settings.json")

    def change(self, **changes: object) -> None:
        """Change the named settings, and try to save them."""
        self.settings = Settings.model_validate(self.settings.model_dump() | changes)
        self.keys = Keymap(self.settings.keys)
        self._unsaved |= changes
        # The settings screen shows a failure, and closing the window tries again.
        with suppress(InputError):
            self.save()

    def save(self) -> None:
        """Write the changes that are not on disk yet. Raise `InputError` on failure."""
        if not self._path or not self._unsaved:
            return
        try:
            # The file is read again, since another window may have changed other settings.
            merged = Settings.model_validate(
                _read_settings(self._path).model_dump() | self._unsaved | {"version": VERSION}
            )
            write_file(self._path, f"{merged.model_dump_json(indent=2)}\n".encode())
        except InputError as error:
            self.error_message = f"{error}."
            raise
        self._unsaved, self.error_message = {}, None


def _read_settings(path: Path) -> Settings:
    """Return the settings in a file, or the defaults if it is missing.

    Raise `InputError` if bad.
    """
    # Unlike `Path.exists`, this does not raise for a folder that cannot be entered.
    if not os.path.exists(path):  # noqa: PTH110
        return Settings()
    text = read_text(path, MAX_FILE_BYTES)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        raise InputError(f"{path}:{line}: this is damaged (it is not JSON)") from error
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise InputError(f"{path}: this is from a newer version of the game")
    try:
        return Settings.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:40] or "the whole file"
        raise InputError(f"{path}: this is damaged ({where}: {first['msg'].lower()})") from error
