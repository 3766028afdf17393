"""Make the pictures and the animation of the README."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from game.content.mods import load_content
from game.content.source import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("docs"), help="a folder; default: docs")


def run(options: argparse.Namespace) -> int:
    if not find_spec("PIL"):
        raise InputError("this command needs Pillow: pip install pillow")
    from game.measuring.doc_pictures import make_pictures

    try:
        options.out.mkdir(parents=True, exist_ok=True)
        for path in make_pictures(load_content(options.mod), options.out):
            print(f"{path}: {path.stat().st_size // 1000} kB")
    except OSError as error:
        raise InputError(f"{options.out}: cannot be written: {error.strerror}") from error
    return 0
