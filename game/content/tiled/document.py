"""One of Tiled's files, read through the same calls whether it is XML or JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import isfinite
from pathlib import Path
from typing import Any

from game.content.files import normalise_file_name
from game.content.source import InputError, read_text
from game.content.tiled.parsing import ParseError, parse_json, parse_xml

Node = Any
"""An XML element or a JSON object. Both give their attributes by `get`."""
Vector = tuple[float, float]
_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")
_TAGS = {
    "layers": ("layer", "objectgroup", "imagelayer", "group"),
    "objects": ("object",),
    "tilesets": ("tileset",),
    "tiles": ("tile",),
}
_STRUCTURE_ERRORS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Document:
    def __init__(self, path: Path) -> None:
        self.path, self.text = path, read_text(path)
        if not self.text.strip():
            raise InputError(f"{path}:1: the file is empty; save it again from Tiled")
        self.is_xml = normalise_file_name(path.suffix) in _XML_SUFFIXES
        self._lines: dict[int, int] = {}
        self.root: Node = None
        try:
            with self.reading(None):
                self.root, self._lines = (parse_xml if self.is_xml else parse_json)(self.text)
        except ParseError as error:
            raise InputError(f"{path}:{error.line}: {error}") from error

    def line(self, node: Node) -> int:
        return self._lines.get(id(node), 1)

    def error(self, node: Node, message: str) -> InputError:
        """Return an error, for the caller to raise, that cites the node's file and line."""
        return InputError(f"{self.path}:{self.line(node)}: {message}")

    @contextmanager
    def reading(self, node: Node) -> Iterator[None]:
        """Turn the exceptions that a malformed node causes into an `InputError` with its line."""
        try:
            yield
        except InputError:
            raise
        except _STRUCTURE_ERRORS as error:
            why = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:100]
            raise self.error(node, f"this is not as Tiled writes it: {why}") from error

    def tag(self, node: Node) -> str:
        """Return the node's type by its name in XML: `map`, `layer`, `group` and so on."""
        tag = str(node.tag if self.is_xml else node.get("type", ""))
        return "layer" if tag == "tilelayer" else tag

    def child(self, node: Node, name: str) -> Node | None:
        return node.find(name) if self.is_xml else node.get(name)

    def children(self, node: Node, plural: str) -> list[Node]:
        """Return the node's `layers`, `objects`, `tilesets` or `tiles`."""
        if self.is_xml:
            return [child for child in node if child.tag in _TAGS[plural]]
        return list(node.get(plural, ()))

    def number(self, node: Node, name: str, default: float | None = None) -> float:
        """Return a numeric attribute. Tiled omits defaults, so without `default` it is required."""
        value = node.get(name, default)
        if value is None:
            raise self.error(node, f"`{name}` is missing here")
        try:
            if isfinite(number := float(value)):
                return number
        except (ValueError, TypeError):
            pass
        raise self.error(node, f"`{name}` should be a number, not {repr(value)[:40]}")

    def vector(self, node: Node, x: str, y: str, default: Vector | None = (0, 0)) -> Vector:
        """Return two numeric attributes as a pair. With a `default` of None they are required."""
        across, down = default or (None, None)
        return self.number(node, x, across), self.number(node, y, down)


def class_of(node: Node) -> str:
    """Return an object's or a tile's class, which every Tiled but 1.9 saves as `type`."""
    return str(node.get("class") or node.get("type") or "")


def is_visible(node: Node) -> bool:
    return node.get("visible") not in ("0", False)
