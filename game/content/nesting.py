"""Measures the nesting of TOML text before it is parsed.

`tomllib` needs time and memory in proportion to the square of a dotted key's length.
"""

import re

MAX_DEPTH = 20
MAX_TABLES = 400_000

# Closing quotes are optional and nothing backtracks, so invalid text is scanned in linear time too.
_LONG_STRING = r"""'''(?:[^']++|'(?!''))*+'{0,5}|\"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{0,5}"""
_WORD = r"""(?>[\w-]++|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?)"""
_DOT = r"[ \t]*+\.[ \t]*+"
_HEADER = r"\n[ \t]*+\["
_SKIPPED = (
    rf"""[^\w\-"'#\[\]{{}}\n]++|{_LONG_STRING}|{_WORD}(?!{_DOT}{_WORD})|#[^\n]*+|(?!{_HEADER})\n"""
)
_NEXT = re.compile(
    rf"(?:{_SKIPPED})*+({_HEADER}|[\[\]{{}}]|{_WORD}(?:{_DOT}{_WORD}){{1,{MAX_DEPTH}}}+|\Z)",
    re.DOTALL,
)
_PARTS = re.compile(_WORD, re.DOTALL)


def nesting_error(text: str) -> tuple[int, str] | None:
    """Return the line and the message if the text has too many tables, or nests too deeply."""
    text = f"\n{text}"
    header = dots = tables = 0
    depths: list[int] = []  # the depth inside each bracket that is open
    in_header = False
    for match in _NEXT.finditer(text):
        token = match[1]
        if token in ("]", "}"):
            if not depths:
                return None  # The parser will stop here.
            if in_header:
                header, in_header = dots + 1, False
            depths.pop()
            dots = 0
        elif token.endswith(("[", "{")):
            if token.startswith("\n") and not depths:
                header, dots, in_header = 0, 0, True
            depths.append((depths[-1] if depths else header) + dots + (not in_header))
            dots, tables = 0, tables + 1
        elif token:
            dots = len(_PARTS.findall(token)) - 1
            tables += dots
        if (depths[-1] if depths else header) + dots >= MAX_DEPTH:
            message = f"this is nested too deeply; the limit is {MAX_DEPTH} levels"
        elif tables > MAX_TABLES:
            message = f"the file is over the limit of {MAX_TABLES:,} tables and lists"
        else:
            continue
        return text.count("\n", 0, match.end()), message
    return None
