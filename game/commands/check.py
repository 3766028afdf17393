"""Check maps (files) and mods (folders), and list every error."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content.catalogue import Content
from game.content.files import TILED_SUFFIXES, is_folder, map_files, normalise_file_name, subfolder
from game.content.manifests import SHIPPED_MODS
from game.content.maps import Level, find_map, load_partial_level, read_map
from game.content.mods import ContentLoader
from game.content.problems import Notes, Problems
from game.content.review.maps import review_map
from game.content.review.mods import review_mods
from game.content.review.names import NameChecker
from game.content.review.regions import review_regions
from game.content.source import InputError, SourceFile


class CheckedMap(NamedTuple):
    errors: list[str]
    notes: list[str]
    loaded: tuple[SourceFile, Level] | None = None
    """None if an error stops the map from being played."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")


def run(options: argparse.Namespace) -> int:
    status = 0
    for path in options.paths:
        try:
            errors, notes = findings(path, options.mod)
        except InputError as error:
            print(error, file=sys.stderr)
            status = 2
            continue
        print("\n".join(notes + (errors or [f"{path}: no errors"])))
        status = max(status, int(bool(errors)))
    return status


def findings(
    path: Path, mods: Sequence[str | Path], start_games: bool = True
) -> tuple[list[str], list[str]]:
    """Return the errors and the notes for a map or mod. Raise `InputError` if it is missing.

    Without `start_games`, it leaves out the slow step of starting every region with a mod.
    """
    notes = Notes()
    loader, files = open_path(path, mods)
    review_mods(loader, notes)
    maps = [check_map(file, loader.partial_content) for file in files]
    map_errors = [error for checked in maps for error in checked.errors]
    # A journey does not matter to a map that is checked by itself.
    if _mod_folder(path):
        review_regions(loader, NameChecker(loader.partial_content), loader.problems, notes)
        if start_games and not loader.problems.lines():
            # Imported late, since it loads the whole game and most checks do not need it.
            from game.play.startup_check import check_startup

            check_startup(loader, notes, map_errors)
    map_notes = [note for checked in maps for note in checked.notes]
    # A crossing repeats the error of its map, which is listed with that map.
    errors = [line for line in loader.problems.lines() if not line.endswith(tuple(map_errors))]
    return errors + map_errors, notes.lines() + map_notes


def open_path(path: Path, mods: Sequence[str | Path]) -> tuple[ContentLoader, list[Path]]:
    """Return a loader for the mods, and the map files that a path names.

    A file is a map. A folder is a mod with its maps, or else a folder of maps alone.
    """
    folder = _mod_folder(path)
    if not folder and is_folder(path):
        return ContentLoader([mod for mod in mods if mod != path]), map_files(path)
    if not folder:
        loader = ContentLoader(mods)
        return loader, [find_map(path, loader.partial_content)]
    loader = ContentLoader([*mods, folder])
    mod = next(mod for mod in loader.mods if mod.folder.samefile(folder))
    tiled = [
        file for file in map_files(folder) if normalise_file_name(file.suffix) in TILED_SUFFIXES
    ]
    return loader, sorted({*map_files(subfolder(folder, "maps")), *mod.loose_maps, *tiled})


def check_map(file: Path, content: Content) -> CheckedMap:
    """Load and review one map, and return its errors and notes."""
    errors, notes = Problems(), Notes()
    try:
        source = read_map(file, content)
        level = load_partial_level(source, content, errors)
        loaded = None if errors.lines() else (source, level)
        review_map(source, level, content, errors, notes)
    except InputError as error:
        return CheckedMap([str(error)], [])
    return CheckedMap(errors.lines(), notes.lines(), loaded)


def _mod_folder(path: Path) -> Path | None:
    """Return the folder of the mod that a path names, or None if it names maps."""
    if is_folder(path):
        return None if normalise_file_name(path.resolve().name) == "maps" else path
    shipped = path in [Path(folder.name) for folder in SHIPPED_MODS.glob("*")]
    return SHIPPED_MODS / path if shipped else None
