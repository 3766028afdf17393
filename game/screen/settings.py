"""The player's settings, kept as versioned JSON. A file that cannot be read is left as it is."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.basics.files import write_whole
from game.play.folders import home_folder
from game.screen.keys import Keymap

VERSION = 1
TILE_SIZES = (18, 24, 30, 38, 48, 60)
LARGEST_FILE = 100_000


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    version: Literal[1] = 1
    text_size: Annotated[int, Field(ge=100, le=150)] = 100
    """Percent. Text grows only as far as the window has room."""
    zoom: Annotated[int, Field(ge=0, lt=len(TILE_SIZES))] = 3
    volume: Annotated[int, Field(ge=0, le=100)] = 60
    full_screen: bool = False
    reduced_motion: bool = False
    step_warnings: bool = True
    tutorial_offered: bool = False
    keys: dict[str, Annotated[str, Field(max_length=20)]] = {}
    """The commands that do not have their usual keys."""


class Preferences:
    def __init__(self, path: Path | None = None) -> None:
        """With no path they are the usual ones, and are not kept."""
        self._path, self.settings = path, Settings()
        self.is_players = path is not None
        """False in a screenshot, which must leave nothing in the player's folder."""
        self.trouble: str | None = None
        """Why the settings will not last, in words for the player."""
        if path:
            self._read(path)
        self.keys = Keymap(self.settings.keys)

    @classmethod
    def of_player(cls) -> "Preferences":
        return cls(home_folder() / "settings.json")

    def change(self, **changes: object) -> None:
        self.settings = Settings.model_validate(self.settings.model_dump() | changes)
        self.keys = Keymap(self.settings.keys)
        if self._path:
            try:
                write_whole(self._path, f"{self.settings.model_dump_json(indent=2)}\n".encode())
                self.trouble = None
            except OSError as error:
                self.trouble = f"{self._path} cannot be written: {error.strerror}."

    def _read(self, path: Path) -> None:
        try:
            with path.open(encoding="utf-8-sig") as file:
                data = json.loads(file.read(LARGEST_FILE))
            version = data.get("version") if isinstance(data, dict) else None
            if isinstance(version, int) and version > VERSION:
                self._give_up("is from a newer version of the game")
            else:
                self.settings = Settings.model_validate(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._give_up(f"cannot be read: {error.strerror}")
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))[:40] or "the whole file"
            self._give_up(f"is damaged ({where}: {first['msg'].lower()})")
        except (ValueError, RecursionError):
            self._give_up("is damaged (it is not JSON)")

    def _give_up(self, why: str) -> None:
        self.trouble = (
            f"{self._path} {why}. It is left as it is, and the usual settings are used. "
            "Mend or remove it, and changes will be kept again."
        )
        self._path = None
