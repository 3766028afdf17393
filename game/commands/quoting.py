"""Writes a command line for the player to copy."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[object]) -> str:
    """Return the words, quoted for this system's shell. cmd.exe knows only double quotes."""
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(
        word if re.fullmatch(r"[\w.:/\\=-]+", word) else f'"{word}"' for word in map(str, words)
    )
