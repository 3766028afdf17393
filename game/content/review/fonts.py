"""Reviews a mod's fonts, and notes text that no font can draw."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.basics.grid import LAYERS
from game.content.catalogue import Content
from game.content.files import (
    FONT_SUFFIXES,
    MAX_FONT_BYTES,
    files_in,
    font_files,
    is_inside,
    normalise_file_name,
    subfolder,
)
from game.content.fonts import COMMON_CHARACTERS, characters_in, font_with, fonts_for
from game.content.problems import Problems
from game.content.source import Location, SourceFile

MAX_CHARACTERS_SHOWN = 8
_NEVER_DRAWN = (*LAYERS, "legend", "sign", "sign_below", "expect", "sprite")


def review_fonts(mod: Path, errors: Problems, notes: Problems) -> None:
    """Report fonts that cannot be used, and note those that the game will not look at."""
    folder, usable = subfolder(mod, "fonts"), font_files(mod).values()
    for path in files_in(mod):
        suffix = normalise_file_name(path.suffix)
        if suffix in (".woff", ".woff2"):
            notes.add_file(path, f"the game reads only {', '.join(FONT_SUFFIXES)} fonts")
        elif suffix not in FONT_SUFFIXES:
            continue
        elif not path.is_relative_to(folder):
            notes.add_file(path, "the game reads only the fonts in a mod's fonts folder; move it")
        elif not is_inside(path, mod):
            errors.add_file(path, "this link leads out of the mod's folder")
        elif path not in usable:
            errors.add_file(path, f"a font is a file of at most {MAX_FONT_BYTES:,} bytes")
        elif not characters_in(path):
            errors.add_file(path, "this is not a font, or it is damaged")


def review_characters(source: SourceFile, content: Content, notes: Problems) -> None:
    """Note each name or text of a file that has characters which no font can draw."""
    fonts = None
    for location, text in texts_in(source.data):
        if COMMON_CHARACTERS.issuperset(text):
            continue
        fonts = fonts or fonts_for(content)
        drawn = (each for each in dict.fromkeys(text) if each.isprintable())
        if missing := [each for each in drawn if font_with(each, fonts) is None]:
            shown = " ".join(missing[:MAX_CHARACTERS_SHOWN])
            more = " and more" * (len(missing) > MAX_CHARACTERS_SHOWN)
            fix = "put a .ttf or .otf font that can in a mod's fonts folder"
            notes.add(source, location, f"no font can draw {shown}{more}; {fix}")


def texts_in(value: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    """Yield each key and each text within a value that a player may see, with its location."""
    if isinstance(value, str):
        yield location, value
    elif isinstance(value, list):
        for index, entry in enumerate(value):
            yield from texts_in(entry, (*location, index))
    elif isinstance(value, dict):
        for key, entry in value.items():
            if key not in _NEVER_DRAWN:
                yield (*location, key), str(key)
                yield from texts_in(entry, (*location, key))
