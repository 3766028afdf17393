"""Sorts the files in a mod's folder into data, maps and pictures, and never leaves the folder."""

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
PICTURE_FOLDERS = {"creature": "creatures", "item": "items", "terrain": "terrain"}
# A modder's own tools keep these beside the data.
_NOT_DATA = ("pyproject.toml", "pytest.toml", "taplo.toml")


def files_in(folder: Path) -> list[Path]:
    """In the same order on every system. Hidden files and Python environments are passed over."""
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
    """Systems differ over letter case in file names, and over how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def is_folder(path: str | Path) -> bool:
    with suppress(OSError):
        return Path(path).is_dir()
    return False


def is_inside(path: Path, folder: Path) -> bool:
    """Links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def data_files(mod: Path) -> Iterator[Path]:
    for path in files_in(mod):
        name, is_map = normalise_file_name(path.name), _top(path, mod) == "maps"
        if name.endswith(".toml") and name not in _NOT_DATA and not is_map:
            yield path


def map_files(folder: Path) -> list[Path]:
    """Every map in a folder of maps, at any depth."""
    files = (path for path in files_in(folder) if normalise_file_name(path.suffix) in MAP_SUFFIXES)
    maps = [path for path in files if _stays_in(path, folder)]
    others = {path for path in maps if normalise_file_name(path.suffix) != ".json"}
    # A .json file beside a map of the same name is an exported copy of it.
    stems = {path.with_suffix("") for path in others}
    return [
        path
        for path in maps
        if path in others or (path.with_suffix("") not in stems and _is_tiled_map(path))
    ]


def subfolder(mod: Path, name: str) -> Path:
    """`maps` or `sprites`, in whatever letter case it has. It need not exist."""
    return next(
        (path for path in sorted(mod.glob("*")) if normalise_file_name(path.name) == name),
        mod / name,
    )


def picture_files(mod: Path) -> dict[str, Path]:
    """By names such as `creatures/fox-run`. Those over the limit of size are left out."""
    sprites = subfolder(mod, "sprites")
    return {
        normalise_file_name(path.relative_to(sprites).with_suffix("").as_posix()).replace(
            " ", "_"
        ): path
        for path in files_in(sprites)
        if normalise_file_name(path.suffix) == ".svg"
        and _stays_in(path, sprites)
        and path.is_file()
        and path.stat().st_size <= MAX_PICTURE_BYTES
    }


def picture_names(table: str, name: str) -> tuple[str, ...]:
    """The pictures that may stand for a kind when it is doing nothing."""
    path = f"{PICTURE_FOLDERS[table]}/{name}"
    return (f"{path}-1", path) if table == "terrain" else (path,)


def has_picture(table: str, name: str, pictures: Container[str]) -> bool:
    return table in PICTURE_FOLDERS and any(one in pictures for one in picture_names(table, name))


def _is_tiled_map(path: Path) -> bool:
    """Tells Tiled's maps from tilesets and other JSON files, without parsing them."""
    with suppress(InputError):
        return bool(re.search(r'"type"\s*:\s*"tilelayer"', read_text(path)))
    return False


def _stays_in(path: Path, folder: Path) -> bool:
    """Within the mod that holds the folder. `files_in` follows no links between the two."""
    return not (folder.is_symlink() or path.is_symlink()) or is_inside(path, folder.parent)


def _top(path: Path, mod: Path) -> str:
    return normalise_file_name(path.relative_to(mod).parts[0])
