"""One of Tiled's files, in XML or JSON, with the line of each part. pytiled-parser reads the parts.

Its `parse_map` is not used, since that opens whatever a map names, unpacks layers of any size, and
cannot say where an error is.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import zstandard
from pytiled_parser import Layer, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import properties as xml_properties
from pytiled_parser.parsers.tmx import tileset as xml_tileset

from game.content.files import folded
from game.content.source import InputError, read_text

Node = Any
"""An XML element or a JSON object. Both give their attributes by `get`."""
_TAGS = {
    "layers": ("layer", "objectgroup", "group"),
    "objects": ("object",),
    "tilesets": ("tileset",),
}
_DAMAGE = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError),
    *(TypeError, ValueError, zlib.error, zstandard.ZstdError),
)
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


class Document:
    def __init__(self, path: Path) -> None:
        self.path, self.text = path, read_text(path)
        self.is_xml = folded(path.suffix) in (".tmx", ".tsx", ".xml")
        self._nodes: dict[int, tuple[Node, int]] = {}
        self.root: Node = None
        with self.reading(None):
            self.root = self._read_xml() if self.is_xml else self._read_json()
        for node, _ in self._nodes.values():
            if node.get("template"):
                cure = "select the object in Tiled, and choose Detach from its menu"
                raise self.error(node, f"object templates cannot be used; {cure}")

    def line(self, node: Node) -> int:
        return self._nodes.get(id(node), (None, 1))[1]

    def error(self, node: Node, message: str) -> InputError:
        return InputError(f"{self.path}:{self.line(node)}: {message}")

    @contextmanager
    def reading(self, node: Node) -> Iterator[None]:
        """pytiled-parser checks nothing, so a damaged file can make it raise almost anything."""
        try:
            yield
        except InputError:
            raise
        except (expat.ExpatError, json.JSONDecodeError) as error:
            form = "XML" if self.is_xml else "JSON"
            message = f"this is not valid {form}: {error}; save it again from Tiled"
            raise InputError(f"{self.path}:{error.lineno}: {message}") from error
        except _DAMAGE as error:
            why = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:100]
            raise self.error(node, f"this is damaged ({why}); save it again from Tiled") from error

    def children(self, node: Node, what: str) -> list[Node]:
        if self.is_xml:
            return [child for child in node if child.tag in _TAGS[what]]
        return [child for child in node.get(what, ()) if child.get("type") != "imagelayer"]

    def is_group(self, node: Node) -> bool:
        return bool((node.tag if self.is_xml else node.get("type")) == "group")

    def properties(self, node: Node) -> dict[str, Any]:
        if not self.is_xml:
            return json_properties.parse(node.get("properties", []))
        found = node.find("properties")
        return {} if found is None else xml_properties.parse(found)

    def property_lines(self, node: Node) -> dict[str, int]:
        found = node.findall("properties/property") if self.is_xml else node.get("properties", ())
        return {one.get("name"): self.line(one) for one in found}

    def tileset(self, node: Node) -> Tileset:
        with self.reading(node):
            if self.is_xml:
                return xml_tileset.parse(node, 1, "utf-8")
            return json_tileset.parse(node, 1, "utf-8")

    def layer(self, node: Node, tiles: int) -> Layer:
        """`tiles` is how many a tile layer should hold: no more than that is unpacked."""
        data = node.find("data") if self.is_xml else node
        if isinstance(data, Element) and data.find("tile") is not None:
            # The oldest encoding, an element for each tile, which pytiled-parser lacks.
            data.text = ",".join(tile.get("gid", "0") for tile in data)
        elif isinstance(data, Element) and data.get("compression"):
            data.text = _unpacked(data.text or "", data.attrib.pop("compression"), tiles)
        elif not self.is_xml and node.get("encoding") == "base64":
            node["data"] = _unpacked(node["data"], node.get("compression"), tiles)
            node["compression"] = ""
        elif not self.is_xml:
            node.pop("encoding", None)
        return xml_layer.parse(node, "utf-8") if self.is_xml else json_layer.parse(node, "utf-8")

    def _read_xml(self) -> Element:
        parser, builder = expat.ParserCreate(), TreeBuilder()

        def start(tag: str, attributes: dict[str, str]) -> None:
            element = builder.start(tag, attributes)
            self._nodes[id(element)] = element, parser.CurrentLineNumber

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, builder.end
        parser.CharacterDataHandler = builder.data
        parser.Parse(self.text.lstrip(" \t"), True)
        return builder.close()

    def _read_json(self) -> dict[str, Any]:
        # The decoder finishes its objects in the order in which their braces close.
        lines = _lines_of_objects(self.text)

        def note(node: dict[str, Any]) -> dict[str, Any]:
            self._nodes[id(node)] = node, next(lines)
            return node

        root = json.loads(self.text, object_hook=note)
        if not isinstance(root, dict):
            raise TypeError("it is not a JSON object")
        return root


def _lines_of_objects(text: str) -> Iterator[int]:
    opened, line = [], 1
    for token in re.finditer(r'"(?:\\.|[^"\\])*+"|[{}\n]', text):
        line += token[0] == "\n"
        if token[0] == "{":
            opened.append(line)
        elif token[0] == "}":
            yield opened.pop()


def _unpacked(text: str, compression: str | None, tiles: int) -> str:
    data, enough = b64decode(text), 4 * (tiles + 1)
    if compression == "zstd":
        data = zstandard.ZstdDecompressor().stream_reader(data).read(enough)
    elif compression:
        data = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(data, enough)
    return b64encode(data).decode()
