"""Parses XML and JSON within limits on nesting and size, and keeps the line of each node."""

import json
import re
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

MAX_DEPTH = 100
MAX_NODES = 250_000

Lines = dict[int, int]
"""The line of each XML element or JSON object, by its `id`."""
_NEXT_BRACKET = re.compile(r'(?:[^"{}\[\]]++|"(?:[^"\\]++|\\.)*+"?)*+([{}\[\]]|\Z)', re.DOTALL)


class ParseError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def parse_xml(text: str) -> tuple[Element, Lines]:
    """Return the root element and each element's line. Raise `ParseError` if the XML is invalid."""
    parser, builder = expat.ParserCreate(), TreeBuilder()
    stripped = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(stripped))
    lines: Lines = {}
    open_elements: list[Element | None] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + skipped
        _check_limits(len(open_elements), len(lines), line)
        parent = open_elements[-1] if open_elements else None
        if tag == "tile" and parent is not None and parent.tag in ("data", "chunk"):
            # The oldest encoding has an element for each tile. As CSV it needs far less memory.
            parent.set("encoding", "csv")
            builder.data(attributes.get("gid", "0") + ",")
            open_elements.append(None)
        else:
            open_elements.append(builder.start(tag, attributes))
            lines[id(open_elements[-1])] = line

    def end(tag: str) -> None:
        if open_elements.pop() is not None:
            builder.end(tag)

    def doctype(name: str, system: str | None, public: str | None, has_definitions: int) -> None:
        # Entities and default attributes can expand a small file without limit.
        if has_definitions:
            message = "Tiled never writes definitions in a DOCTYPE; remove them"
            raise ParseError(parser.CurrentLineNumber + skipped, message)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, doctype
    try:
        parser.Parse(stripped, True)
    except expat.ExpatError as error:
        message = f"this is not valid XML: {expat.ErrorString(error.code)}"
        raise ParseError(error.lineno + skipped, message) from error
    return builder.close(), lines


def parse_json(text: str) -> tuple[dict[str, Any], Lines]:
    """Return the root object, without nulls, and each object's line. May raise `ParseError`."""
    # The decoder finishes its objects in the order in which their braces close.
    object_lines = iter(_scan_json(text))
    lines: Lines = {}

    def finish(node: dict[str, Any]) -> dict[str, Any]:
        node = {key: value for key, value in node.items() if value is not None}
        lines[id(node)] = next(object_lines)
        return node

    try:
        root = json.loads(text, object_hook=finish)
    except json.JSONDecodeError as error:
        raise ParseError(error.lineno, f"this is not valid JSON: {error.msg}") from error
    if not isinstance(root, dict):
        raise ParseError(1, "this JSON is not from Tiled, whose files begin with {")
    return root, lines


def _scan_json(text: str) -> list[int]:
    """Check the limits, and return the first line of each object in the order that they close."""
    opened: list[int] = []
    closed: list[int] = []
    line, nodes = 1, 0
    for match in _NEXT_BRACKET.finditer(text):
        line += text.count("\n", *match.span())
        if match[1] in ("{", "["):
            _check_limits(len(opened), nodes, line)
            opened.append(line)
            nodes += 1
        elif not opened:
            break
        elif match[1] == "}":
            closed.append(opened.pop())
        else:
            opened.pop()
    return closed


def _check_limits(depth: int, nodes: int, line: int) -> None:
    if depth >= MAX_DEPTH:
        raise ParseError(line, f"this is nested too deeply; the limit is {MAX_DEPTH} levels")
    if nodes >= MAX_NODES:
        raise ParseError(line, f"the file is over the limit of {MAX_NODES:,} elements")
