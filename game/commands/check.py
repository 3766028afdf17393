"""Check maps (files) and mods (folders), and list every error."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game.content.catalogue import Content
from game.content.maps import find_map, load_level
from game.content.mods import load_content
from game.content.source import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")


def run(options: argparse.Namespace) -> int:
    base, failed = load_content(options.mod), False
    for path in options.paths:
        target = path if path.is_dir() else find_map(path, base)
        errors = _errors(target, options.mod)
        print("\n".join(errors) or f"{path}: no errors")
        failed |= bool(errors)
    return int(failed)


def maps_in(path: Path, mods: Sequence[str]) -> tuple[list[Path], Content]:
    """A file is a map. A folder is a mod with its maps, unless it is, or is in, a `maps` folder."""
    if not path.is_dir():
        content = load_content(mods)
        return [find_map(path, content)], content
    if "maps" in path.resolve().parts[-2:]:
        return sorted(path.rglob("*.toml")), load_content(mods)
    return sorted((path / "maps").rglob("*.toml")), load_content([*mods, path])


def _errors(path: Path, mods: Sequence[str]) -> list[str]:
    try:
        maps, content = maps_in(path, mods)
    except InputError as error:
        return [str(error)]
    errors = []
    for file in maps:
        try:
            load_level(file, content)
        except InputError as error:
            errors.append(str(error))
    return errors
