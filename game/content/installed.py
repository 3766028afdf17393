"""The mods that the window's menu offers, and which of them are switched on.

Nothing headless looks here, so that a run depends only on its arguments.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.field_types import display_name
from game.content.manifests import SHIPPED_MODS, Manifest, Mod, read_mod
from game.content.problems import Problems
from game.content.source import InputError, read_text
from game.content.writing import write_file

MAX_LIST_BYTES = 100_000


class InstalledMod(NamedTuple):
    key: str
    """Its folder's name, in plain form."""
    name: str
    description: str
    folder: Path
    on: bool


class InstalledMods:
    """The shipped mods and those in `home / "mods"`, where `home` is the player's own folder."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "mods"
        """Where the player puts mods. One with a shipped mod's name takes its place."""
        self._choices = home / "mods-on.txt"

    def mods(self) -> list[InstalledMod]:
        """A broken mod is listed too, and says what is wrong when it is loaded."""
        on = self._on()
        return [
            InstalledMod(
                key,
                mod.manifest.name or display_name(mod.folder.name),
                mod.manifest.description,
                mod.folder,
                key in on,
            )
            for key, mod in self._found().items()
        ]

    def enabled_folders(self) -> list[Path]:
        """For `load_content`. Raises `InputError` if the list of them cannot be read."""
        return [mod.folder for mod in self.mods() if mod.on] if self._read_list() else []

    def set_enabled(self, key: str, on: bool) -> None:
        """What it needs goes on with it, and what needs it goes off. May raise `InputError`."""
        found = self._found()
        needs = [
            (one, other)
            for one, mod in found.items()
            for other in found
            if any(map(found[other].is_called, mod.manifest.needs))
        ]
        brings = needs if on else [(other, one) for one, other in needs]
        changed = {key}
        while more := {second for first, second in brings if first in changed} - changed:
            changed |= more
        keys = self._on() | changed if on else self._on() - changed
        text = "".join(f"{key}\n" for key in sorted(keys))
        write_file(self._choices, text.encode(errors="replace"))

    def _on(self) -> set[str]:
        with suppress(InputError):
            return self._read_list()
        return set()

    def _read_list(self) -> set[str]:
        # Unlike `Path.exists`, this does not raise for a folder that cannot be entered.
        exists = os.path.exists(self._choices)  # noqa: PTH110
        return set(read_text(self._choices, MAX_LIST_BYTES).split()) if exists else set()

    def _found(self) -> dict[str, Mod]:
        folders = [*sorted(SHIPPED_MODS.glob("*")), *sorted(self.folder.glob("[!.]*"))]
        mods = (_read(folder) for folder in folders if folder.is_dir())
        return {mod.key: mod for mod in mods}


def _read(folder: Path) -> Mod:
    with suppress(InputError):
        return read_mod(folder, Problems())
    return Mod(folder, [], Manifest())
