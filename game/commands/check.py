"""Check maps (files) and mods (folders), and list every error."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game.content.catalogue import Content
from game.content.files import TILED_SUFFIXES, folded, is_folder, map_files, subfolder
from game.content.manifests import SHIPPED_MODS
from game.content.maps import find_map, read_map, salvage_level
from game.content.mods import Loader
from game.content.problems import Problems
from game.content.review import review_map, review_mods
from game.content.source import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")


def run(options: argparse.Namespace) -> int:
    failed = False
    for path in options.paths:
        errors, notes = findings(path, options.mod)
        print("\n".join(notes + (errors or [f"{path}: no errors"])))
        failed |= bool(errors)
    return int(failed)


def findings(path: Path, mods: Sequence[str | Path]) -> tuple[list[str], list[str]]:
    """The errors, and the notes. Raises `InputError` if there is no such thing to check."""
    notes = Problems()
    loader, maps = open_path(path, mods)
    review_mods(loader, notes)
    errors, note_lines = loader.problems.lines(), notes.lines()
    for file in maps:
        map_notes = Problems()
        errors += _map_errors(file, loader.salvage, map_notes)
        note_lines += map_notes.lines()
    return errors, note_lines


def open_path(path: Path, mods: Sequence[str | Path]) -> tuple[Loader, list[Path]]:
    """A file is a map. A folder is a mod with its maps, or else a folder of maps alone."""
    if not is_folder(path) and path not in [Path(one.name) for one in SHIPPED_MODS.glob("*")]:
        loader = Loader(mods)
        return loader, [find_map(path, loader.salvage)]
    if folded(path.resolve().name) == "maps":
        return Loader([mod for mod in mods if mod != path]), map_files(path)
    folder = path if is_folder(path) else SHIPPED_MODS / path
    loader = Loader([*mods, folder])
    mod = next(mod for mod in loader.mods if mod.folder.samefile(folder))
    tiled = [file for file in map_files(folder) if folded(file.suffix) in TILED_SUFFIXES]
    return loader, sorted({*map_files(subfolder(folder, "maps")), *mod.loose_maps, *tiled})


def _map_errors(file: Path, content: Content, notes: Problems) -> list[str]:
    problems = Problems()
    try:
        source = read_map(file, content)
        for location, message in source.notes:
            notes.add(source, location, f"note: {message}")
        if level := salvage_level(source, content, problems):
            review_map(source, level, content, problems)
    except InputError as error:
        return [str(error)]
    return problems.lines()
