"""Make the pictures and the animation of the README, or a contact sheet of every region."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from game.content.mods import load_content
from game.content.source import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("docs"), help="a folder; default: docs")
    parser.add_argument(
        "--sheet", type=int, metavar="SEED", help="make only contact_sheet.png, from this seed"
    )


def run(options: argparse.Namespace) -> int:
    if not find_spec("PIL"):
        raise InputError("this command needs Pillow: pip install pillow")
    from game.measuring.contact_sheet import write_gallery, write_sheet
    from game.measuring.doc_pictures import make_pictures

    try:
        options.out.mkdir(parents=True, exist_ok=True)
        content, folder = load_content(options.mod), options.out
        if options.sheet is None:
            paths = [*make_pictures(content, folder), write_gallery(content, folder / "land.jpg")]
        else:
            paths = [write_sheet(content, options.sheet, folder / "contact_sheet.png")]
        for path in paths:
            print(f"{path}: {path.stat().st_size // 1000} kB")
    except OSError as error:
        raise InputError(f"{options.out}: cannot be written: {error.strerror}") from error
    return 0
