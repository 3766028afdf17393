"""Lists the data, maps, pictures and fonts in a mod's folder, without following links out of it."""

import os
import re
import unicodedata
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from game.content.source import InputError, read_text

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
TILESET_AND_TEMPLATE_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj")
MAP_SUFFIXES = (".toml", *TILED_SUFFIXES)
MAX_FILES = 10_000
MAX_PICTURE_BYTES = 1_000_000
FONT_SUFFIXES, MAX_FONT_BYTES = (".ttf", ".otf", ".ttc"), 20_000_000
PICTURE_FOLDERS = {"creature": "creatures", "item": "items", "terrain": "terrain"}
# A modder's own tools keep these beside the data.
_NOT_DATA = ("pyproject.toml", "pytest.toml", "taplo.toml")


def files_in(folder: Path) -> list[Path]:
    """Return every file under a folder, in the same order on every system.

    Hidden files and Python environments are skipped.
    """
    found: list[Path] = []
    entries = 0
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names:
            folders[:], names = [], []
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
        entries += len(folders) + len(names)
        if entries > MAX_FILES:
            raise InputError(f"{folder}: a mod is over the limit with {MAX_FILES:,} files or more")
    return sorted(found, key=lambda path: (normalise_file_name(path.as_posix()), path.as_posix()))


def normalise_file_name(name: str) -> str:
    """Return the name in lower case and NFC, since systems differ over case and accents."""
    return unicodedata.normalize("NFC", name).casefold()


def is_folder(path: str | Path) -> bool:
    """Return whether the path is a folder. A path that the system refuses is not one."""
    with suppress(OSError):
        return Path(path).is_dir()
    return False


def is_inside(path: Path, folder: Path) -> bool:
    """Return whether the path is within the folder, once links are resolved."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def data_files(mod: Path) -> Iterator[Path]:
    """Yield the mod's TOML files, except those in `maps` and the settings of other tools."""
    for path in files_in(mod):
        name, is_map = normalise_file_name(path.name), _top_folder_name(path, mod) == "maps"
        if name.endswith(".toml") and name not in _NOT_DATA and not is_map:
            yield path


def map_files(folder: Path) -> list[Path]:
    """Return every map in a folder of maps, at any depth."""
    files = (path for path in files_in(folder) if normalise_file_name(path.suffix) in MAP_SUFFIXES)
    maps = [path for path in files if _stays_in_mod(path, folder)]
    others = {path for path in maps if normalise_file_name(path.suffix) != ".json"}
    # A .json file beside a map of the same name is an exported copy of it.
    stems = {path.with_suffix("") for path in others}
    return [
        path
        for path in maps
        if path in others or (path.with_suffix("") not in stems and _is_tiled_map(path))
    ]


def subfolder(mod: Path, name: str) -> Path:
    """Return the mod's subfolder of this name, in whatever letter case. It need not exist."""
    return next(
        (path for path in sorted(mod.glob("*")) if normalise_file_name(path.name) == name),
        mod / name,
    )


def picture_files(mod: Path) -> dict[str, Path]:
    """Return the mod's SVG files by names such as `creatures/fox-run`, except oversized ones."""
    sprites = subfolder(mod, "sprites")
    return {
        normalise_file_name(path.relative_to(sprites).with_suffix("").as_posix()).replace(
            " ", "_"
        ): path
        for path in files_in(sprites)
        if normalise_file_name(path.suffix) == ".svg"
        and _stays_in_mod(path, sprites)
        and path.is_file()
        and path.stat().st_size <= MAX_PICTURE_BYTES
    }


def font_files(mod: Path) -> dict[str, Path]:
    """Return the mod's fonts by names such as `fonts/thai.ttf`, except oversized ones."""
    fonts = subfolder(mod, "fonts")
    return {
        normalise_file_name(path.relative_to(mod).as_posix()): path
        for path in files_in(fonts)
        if normalise_file_name(path.suffix) in FONT_SUFFIXES
        and _stays_in_mod(path, fonts)
        and path.is_file()
        and path.stat().st_size <= MAX_FONT_BYTES
    }


def picture_names(table: str, name: str) -> tuple[str, ...]:
    """Return the names that a kind's default picture may have, the preferred one first."""
    path = f"{PICTURE_FOLDERS[table]}/{name}"
    return (f"{path}-1", path) if table == "terrain" else (path,)


def has_picture(table: str, name: str, pictures: Container[str]) -> bool:
    return table in PICTURE_FOLDERS and any(
        candidate in pictures for candidate in picture_names(table, name)
    )


def _is_tiled_map(path: Path) -> bool:
    """Return whether a JSON file is a Tiled map, by searching its text without parsing it."""
    with suppress(InputError):
        return bool(re.search(r'"type"\s*:\s*"tilelayer"', read_text(path)))
    return False


def _stays_in_mod(path: Path, folder: Path) -> bool:
    """Return whether a file that `files_in` found in the folder is really in the folder's mod.

    Only the two ends are tested for links, since `files_in` follows none between them.
    """
    return not (folder.is_symlink() or path.is_symlink()) or is_inside(path, folder.parent)


def _top_folder_name(path: Path, mod: Path) -> str:
    return normalise_file_name(path.relative_to(mod).parts[0])
