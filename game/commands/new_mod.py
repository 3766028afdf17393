"""Start a mod: a folder with a creature, its picture, a map and a test that passes."""

import argparse
from pathlib import Path

from game.commands.quoting import command_line
from game.content.catalogue import ASSETS
from game.content.field_types import display_name
from game.content.files import files_in, is_folder
from game.content.installed import InstalledMods
from game.content.mods import MAX_NAME_LENGTH
from game.content.source import InputError
from game.content.writing import value_text, write_file
from game.play.folders import home_folder

TEMPLATE_FOLDER = ASSETS / "new_mod"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="NAME", help="the folder to make")


def run(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    name = display_name(folder.resolve().name)
    if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH):
        raise InputError(
            f"{folder}: a mod's name is 1 to {MAX_NAME_LENGTH} letters, digits or signs"
        )
    if is_folder(folder) and any(folder.glob("*")):
        raise InputError(f"{folder}: there is something in this folder already; choose a new name")
    for path in files_in(TEMPLATE_FOLDER):
        text = path.read_text(encoding="utf-8").replace('"My mod"', value_text(name))
        write_file(folder / path.relative_to(TEMPLATE_FOLDER), text.encode())
    for path in files_in(ASSETS / "schemas"):
        write_file(folder / ".schemas" / path.name, path.read_bytes())
    quoted = command_line([folder])
    print(f"Made {folder}. Try it with:")
    print(f"  downwind check {quoted}\n  downwind test {quoted}")
    print(f"  downwind play paddock --mod {quoted}")
    print(f"To switch it on in the game's menu, move it into {InstalledMods(home_folder()).folder}")
    return 0
