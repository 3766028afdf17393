"""Reads what the player types, and tidies what the player is told."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from game.animal.wording import upper_first
from game.basics.directions import parse_direction
from game.presenting.commands import COMMANDS

_KEY_COMMANDS = {
    **{command.key: name for name, command in COMMANDS.items() if command.key},
    "Ctrl": "creep",
    "Shift": "run",
    "Space": "wait",
    "Enter": "enter",
    "Tab": "switch",
    "semicolon": "leap",
}
_KEY_MENTION = re.compile(r"\((Shift \w|[A-Za-z]+)\)|the (\S+) key")


class NotUnderstoodError(Exception):
    """A command cannot be carried out as it was typed. The message says what to type."""


def fold(text: str) -> list[str]:
    """Return the words of a text without letter case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    joined = re.sub(r"\b(north|south)[\s_-]*(east|west)\b", r"\1\2", plain)
    return re.findall(r"[^\W_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", joined))


def direction_in(word: str) -> str | None:
    try:
        return parse_direction(word)
    except ValueError:
        return None


def number_in(word: str) -> int | None:
    """Return the number in a word such as `5` or `5m`."""
    found = re.fullmatch(r"([0-9]{1,6})m?", word)
    return int(found[1]) if found else None


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that a misspelt or shortened one most likely stands for."""
    known = list(known)
    begun = [other for other in known if other.startswith(word)]
    close = begun if len(begun) == 1 else get_close_matches(word, known, 1)
    return close[0] if close else None


def sentence(*parts: str | None) -> str:
    """Join the parts that are not empty with commas, and end them as a sentence."""
    text = upper_first(", ".join(filter(None, parts)))
    return text if not text or text.rstrip("”").endswith((".", "!", "?", ":")) else f"{text}."


def listed(items: Iterable[str], last: str = "and") -> str:
    """Return such as `a, b and c`."""
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def typed_name(command_id: str) -> str:
    """Return what is typed for a command of the window."""
    return {"lie_low": "lie low", "travel": "go"}.get(command_id, command_id)


def without_keys(story: str) -> str:
    """Return a story's text with commands in place of the keys that it names, as in `(q)`."""

    def replace(found: re.Match[str]) -> str:
        key = found[1] or found[2]
        command = _KEY_COMMANDS.get(key[-1].upper() if key.startswith("Shift ") else key)
        if not command:
            return found[0]
        name = typed_name(command)
        return f"(type {name})" if found[1] else f"the {name} command"

    # `Listen (type listen)` would say it twice.
    told = _KEY_MENTION.sub(replace, story)
    return re.sub(r"\b(\w+) \(type \1\)", r"\1", told, flags=re.IGNORECASE)
