"""What each tile stands for: its class is `terrain` or a block of a map, and it has a `kind`."""

from bisect import bisect_right
from pathlib import Path
from typing import Any, NamedTuple

from game.content.catalogue import ASSETS, MAPS, Content
from game.content.fields import plain_name
from game.content.files import is_inside, picture_names
from game.content.source import InputError
from game.content.tiled.document import Document, Node

# The bits above these say how a tile is flipped or turned, which means nothing to the game.
TILE_BITS = 0x0FFFFFFF
# For each class that has one tile for all its kinds: the picture, and a kind to begin with.
_MARKERS = {
    "noise": ("icons/ear", "talking"),
    "odour": ("icons/wisp", "smoke"),
    "mark": ("icons/mark", "rabbit"),
    "spoor": ("items/droppings", "rabbit"),
    "spawn": ("icons/paw", "rabbit"),
    "goal": ("icons/goal", None),
    "start": ("icons/paw_rabbit", None),
    "exit": ("icons/mark_this_way", None),
}


class OwnTile(NamedTuple):
    role: str
    kind: str | None
    pictures: tuple[str, ...]
    colour: str | None = None


class Meaning(NamedTuple):
    role: str
    properties: dict[str, Any]
    alignment: str
    """The corner or edge by which an object with this tile is placed."""


def own_tiles(content: Content) -> list[OwnTile]:
    """The tileset that the game exports."""
    tiles = [
        OwnTile(
            table,
            name,
            (
                *picture_names(table, kind.sprite or name),
                *["icons/question"] * (table != "terrain"),
            ),
            getattr(kind, "colour", None),
        )
        for table in ("terrain", "creature", "item")
        for name, kind in getattr(content, table).items()
    ]
    return tiles + [OwnTile(role, kind, (picture,)) for role, (picture, kind) in _MARKERS.items()]


class Tilesets:
    def __init__(self, document: Document, content: Content) -> None:
        self._document = document
        roots = [root for root in (*content.mods, MAPS) if is_inside(document.path, root)]
        self._bounds = [*roots, ASSETS / "tiled"] if roots else []
        files: dict[Path, Document] = {}
        self._sets = {}
        for node in document.children(document.root, "tilesets"):
            with document.reading(node):
                file, root = document, node
                if source := node.get("source"):
                    path = (document.path.parent / source).resolve()
                    file = files[path] = files.get(path) or self._open(node, path)
                    root = file.root
                self._sets[int(node.get("firstgid"))] = file.tileset(root)
        self._firsts = sorted(self._sets)

    def meaning(self, number: int) -> Meaning:
        number &= TILE_BITS
        if not (index := bisect_right(self._firsts, number)):
            return Meaning("", {}, "bottomleft")
        tileset = self._sets[self._firsts[index - 1]]
        tile = (tileset.tiles or {}).get(number - self._firsts[index - 1])
        properties = (tile.properties if tile else None) or {}
        return Meaning(
            plain_name((tile.class_ if tile else None) or ""),
            {plain_name(key): value for key, value in properties.items()},
            "bottomleft" if tileset.alignment in (None, "unspecified") else str(tileset.alignment),
        )

    def _open(self, node: Node, path: Path) -> Document:
        cure = "put it beside the map, or choose Embed Tileset in Tiled"
        if self._bounds and not any(is_inside(path, folder) for folder in self._bounds):
            raise self._document.error(node, f"this tileset is outside the mod's folder; {cure}")
        try:
            return Document(path)
        except InputError as error:
            raise self._document.error(
                node, f"the tileset cannot be read: {error}; {cure}"
            ) from None
