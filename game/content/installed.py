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
    """The normalised name of its folder."""
    name: str
    description: str
    folder: Path
    on: bool


class InstalledMods:
    """The shipped mods and those in `home / "mods"`, where `home` is the player's own folder."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "mods"
        """Where the player puts mods. One with a shipped mod's name takes its place."""
        self._enabled_file = home / "mods-on.txt"

    def mods(self) -> list[InstalledMod]:
        """Return every mod. A broken one is listed too, and gives its errors when it is loaded."""
        on = self._enabled_keys()
        return [
            InstalledMod(
                key,
                mod.manifest.name or display_name(mod.folder.name),
                mod.manifest.description,
                mod.folder,
                key in on,
            )
            for key, mod in self._mods_by_key().items()
        ]

    def enabled_folders(self) -> list[Path]:
        """Return the folders of the mods that are on. May raise `InputError`."""
        return [mod.folder for mod in self.mods() if mod.on] if self._read_enabled_keys() else []

    def set_enabled(self, key: str, on: bool) -> None:
        """Switch a mod on with those that it needs, or off with those that need it.

        Raise `InputError` if the choice cannot be saved.
        """
        found = self._mods_by_key()
        needs = [
            (dependent, needed)
            for dependent, mod in found.items()
            for needed in found
            if any(map(found[needed].is_called, mod.manifest.needs))
        ]
        follows = needs if on else [(needed, dependent) for dependent, needed in needs]
        changed = {key}
        while more := {second for first, second in follows if first in changed} - changed:
            changed |= more
        keys = self._enabled_keys() | changed if on else self._enabled_keys() - changed
        text = "".join(f"{key}\n" for key in sorted(keys))
        write_file(self._enabled_file, text.encode(errors="replace"))

    def _enabled_keys(self) -> set[str]:
        """Return the keys of the mods that are on, or none if the list is unreadable."""
        with suppress(InputError):
            return self._read_enabled_keys()
        return set()

    def _read_enabled_keys(self) -> set[str]:
        # Unlike `Path.exists`, this does not raise for a folder that cannot be entered.
        exists = os.path.exists(self._enabled_file)  # noqa: PTH110
        return set(read_text(self._enabled_file, MAX_LIST_BYTES).split()) if exists else set()

    def _mods_by_key(self) -> dict[str, Mod]:
        # Paths sort in another order on Windows, and this is the order of loading.
        own = sorted(self.folder.glob("[!.]*"), key=lambda folder: folder.name)
        folders = [*sorted(SHIPPED_MODS.glob("*")), *own]
        mods = (_read_mod_or_empty(folder) for folder in folders if folder.is_dir())
        return {mod.key: mod for mod in mods}


def _read_mod_or_empty(folder: Path) -> Mod:
    with suppress(InputError):
        return read_mod(folder, Problems())
    return Mod(folder, [], Manifest())
