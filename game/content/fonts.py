"""Finds the fonts of the game and of its mods, and which characters each can draw."""

import logging
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import fontpkg_atkinson_hyperlegible  # type: ignore[import-untyped]
import fontpkg_fira_sans  # type: ignore[import-untyped]

from game.content.catalogue import Content
from game.content.files import FONT_SUFFIXES, font_files

FontFile = Path | bytes
"""A font on disk, or one that a save holds."""
COMMON_CHARACTERS = frozenset(
    "".join(map(chr, range(32, 127))) + "“”…±°\N{RIGHT SINGLE QUOTATION MARK}\N{MINUS SIGN}"
)
"""The game's first font has these, so that most games never need to read a font's tables."""


def fonts_for(content: Content, style: str = "Regular") -> list[FontFile]:
    """Return the fonts in the order in which they are tried: the game's two, and then the mods'."""
    return [
        fontpkg_atkinson_hyperlegible.ROOT / "files" / f"AtkinsonHyperlegible-{style}.ttf",
        fontpkg_fira_sans.ROOT / "files" / f"FiraSans-{style}.ttf",
        *(path for mod in reversed(content.mods) for path in font_files(mod).values()),
        *(data for name, data in content.pictures.items() if name.endswith(FONT_SUFFIXES)),
    ]


@lru_cache(maxsize=32)
def characters_in(font: FontFile) -> frozenset[str]:
    """Return the characters that a font has. A file that is no font has none."""
    # Imported late, since it is slow to load and plain English never needs it.
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        data = font if isinstance(font, bytes) else font.read_bytes()
        return frozenset(map(chr, TTFont(BytesIO(data), fontNumber=0, lazy=True).getBestCmap()))
    except Exception:
        # A damaged font can fail in any way as it is parsed.
        return frozenset()


def font_with(character: str, fonts: list[FontFile]) -> int | None:
    """Return the index of the first font that has a character, or None if none has."""
    if character in COMMON_CHARACTERS:
        return 0
    return next((n for n, font in enumerate(fonts) if character in characters_in(font)), None)


def script_of(character: str) -> str:
    """Return the ISO 15924 code of a script that uses a character, such as `Arab`."""
    from fontTools.unicodedata import script_extension  # type: ignore[import-untyped]

    return str(min(script_extension(character)))


def is_right_to_left(script: str) -> bool:
    from fontTools.unicodedata import script_horizontal_direction

    return bool(script_horizontal_direction(script, "LTR") == "RTL")
