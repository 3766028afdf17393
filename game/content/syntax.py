"""Explains why a file is not valid TOML, and reads what it can of such a file."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

MAX_SECTIONS = 2000
_HEADER = re.compile(r"""(?m)^(?=[ \t]*+\[\[?[ \t]*+[^\W\d])""")
_GRID = re.compile(r"""(?im)^[ \t]*+(?:surface|burrow)[ \t]*+=[ \t]*+("{3}|'{3}|"|$)""")
_GRID_ADVICE = "put ''' before and after a grid, as in surface = '''; a \" in it is long grass"
# Common mistakes in the line that the parser stops at, each with its fix. The first match is used.
_MISTAKES = {
    "[\u2018\u2019\u201c\u201d]": "use straight quotes, not curly ones",
    "[\u00a0\u200b\u202f\u3000\ufeff]": "there is an invisible or no-break space here; retype it",
    "\0": "save the file as UTF-8",
    r"^\s*```": "take out this line, which only marks code on a page",
    r"^\s*(//|;|--)|[\]\d\"']\s+//": "start a comment with #",
    r"=\s*(True|False|TRUE|FALSE)\b": "write true and false in lower case",
    r"=\s*\d+:\d\d\b": 'put the time in quotes, as in "6:30"',
    r"=\s*#[0-9a-fA-F]{3}": 'put a colour in quotes, as in "#b58d62"',
    r"^\s*\w+\s*:": "write = between a key and its value",
    r"=\s*\(": "write a list in square brackets, as in [3, 4]",
    r"=\s*-?\d+\s*,\s*-?\d+\s*$": "write a pair as [3, 4], and a fraction as 1.5",
    r"=\s*-?\d+\s*(%|m)\s*$": "write the number alone, with no unit",
    "=\\s*[\u2212\u2013]": "write a minus sign as -",
    r"=\s*\{[^}]*$": "keep a table in { } on one line",
    r",\s*\}": "take out the comma before }",
    r"^\s*(\[[^\"'=]*|[^\"'=]*?)[^\x00-\x7f][^\"'=]*[]=]": "put a name with accents in quotes",
    r"^\s*\[+[\w.]+ +\w|^\s*\w+ +\w[\w ]*=": "join the words of a name with _",
    r"=\s*(?!true|false)[^\W\d][\w -]*(#.*)?$|=\s*\[\s*[^\W\d]": "put text in quotes",
    r"^\s*[^\w\s\"'#\[]\s*=": "put the sign in quotes",
    r'=\s*"[^"]*"\w': 'write a quote inside text as \\", or use curly ones',
    r"^\s*\{[^}]*$": "keep a table in { } on one line",
}


def syntax_error(text: str, error: Exception) -> tuple[int, str]:
    """Return the line of a parser's error, and its message with the likely fix."""
    lines, found = text.split("\n"), re.search(r"at line (\d+)", str(error))
    line = int(found[1]) if found else len(text.rstrip().split("\n"))
    if grid := _badly_quoted_grid(text, line):
        return grid
    fixes = _likely_fixes(str(error), lines[line - 1][:200])
    return line, "; ".join([str(error)[:200], *islice(fixes, 1)])


def readable_sections(text: str) -> Iterator[dict[str, Any]]:
    """Yield each table of invalid TOML by itself, or only its header if it does not parse."""
    for section in _HEADER.split(text, MAX_SECTIONS)[1 : MAX_SECTIONS + 1]:
        for attempt in (section, section.partition("\n")[0]):
            with suppress(ValueError):
                yield tomllib.loads(attempt)
                break


def _likely_fixes(error: str, line: str) -> Iterator[str]:
    if re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", error):
        if header := re.match(r"\s*\[+(\w+)\]", line):
            yield f"give it once, or write [[{header[1]}]] for every one of a map's blocks"
        yield "this is given twice; keep one, or start a new block between them"
    if "Unclosed array" in error and line.lstrip().startswith("{"):
        yield "put a comma at the end of the line before"
    if re.fullmatch(r'[^"\'#]*("[^"\\]*"[^"\'#]*)*"[^"\u201d]*', line):
        yield "a quote is not closed on this line"
    yield from (fix for mistake, fix in _MISTAKES.items() if re.search(mistake, line))


def _badly_quoted_grid(text: str, line: int) -> tuple[int, str] | None:
    """Return the first line of the grid whose quotes caused an error at `line`, and the fix."""
    for grid in islice(_GRID.finditer(text), 2):
        first, quotes = text.count("\n", 0, grid.start()) + 1, grid[1]
        end = text.find(quotes, grid.end()) if len(quotes) == 3 else grid.end()
        if first > line:
            break
        if end < 0:
            return first, f"this grid is never closed; end it with {quotes}"
        if quotes != "'''" and line <= text.count("\n", 0, end) + 1:
            return first, _GRID_ADVICE
    return None
