"""What each tile stands for: its class is `terrain` or a block of a map, and it has a `kind`."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from typing import NamedTuple

from game.content.field_types import normalise_name
from game.content.tiled.document import Document, Node, Vector, class_of
from game.content.tiled.links import LinkedFiles
from game.content.tiled.properties import Property, read_properties

# The bits above these say how a tile is flipped or turned, which means nothing to the game.
TILE_ID_MASK = 0x0FFFFFFF


class Tile(NamedTuple):
    role: str
    properties: Sequence[Property]
    size: Vector
    """Its width and height in pixels."""


class Tileset:
    def __init__(self, document: Document, node: Node, in_map: bool) -> None:
        self.name = str(node.get("name", ""))[:60]
        self.properties = read_properties(document, node, in_map)
        # The corner or edge by which a tile object is placed.
        self.alignment = str(node.get("objectalignment", "unspecified"))
        if self.alignment == "unspecified":
            self.alignment = "bottomleft"
        offset = document.child(node, "tileoffset")
        self.offset = (0, 0) if offset is None else document.vector(offset, "x", "y")
        self._blank = Tile("", (), document.vector(node, "tilewidth", "tileheight"))
        self._tiles = {}
        for tile in document.children(node, "tiles"):
            image = document.child(tile, "image")
            size = document.vector(tile, "imagewidth", "imageheight", self._blank.size)
            if document.is_xml and image is not None:
                size = document.vector(image, "width", "height", size)
            self._tiles[int(document.number(tile, "id"))] = Tile(
                normalise_name(class_of(tile)),
                read_properties(document, tile, in_map),
                document.vector(tile, "width", "height", size),
            )

    def tile(self, number: int) -> Tile:
        """Return a tile by its number in this tileset, or a blank one if it has no entry."""
        return self._tiles.get(number, self._blank)


class Tilesets:
    """The tilesets of one map or template, which numbers their tiles in a single sequence."""

    def __init__(self, links: LinkedFiles, cache: dict[Document, Tileset] | None = None) -> None:
        self.links = links
        # The external tilesets that have been read, which a map shares with its templates.
        self.cache = {} if cache is None else cache
        self._by_first: dict[int, Tileset] = {}
        self._firsts: list[int] = []

    def add(self, document: Document, node: Node, in_map: bool = True) -> Tileset:
        """Read an embedded or external tileset, add it to the sequence, and return it."""
        with document.reading(node):
            if source := node.get("source"):
                file = self.links.open(document, node, source, "tileset")
                if file not in self.cache:
                    with file.reading(file.root):
                        self.cache[file] = Tileset(file, file.root, in_map=False)
                tileset = self.cache[file]
            else:
                tileset = Tileset(document, node, in_map)
            first = int(document.number(node, "firstgid"))
        self._by_first[first] = tileset
        insort(self._firsts, first)
        return tileset

    def find(self, gid: int) -> tuple[Tileset, Tile] | None:
        """Return the tileset and tile of a global tile id, or None if no tileset has it."""
        gid &= TILE_ID_MASK
        if not (index := bisect_right(self._firsts, gid)):
            return None
        first = self._firsts[index - 1]
        return self._by_first[first], self._by_first[first].tile(gid - first)
