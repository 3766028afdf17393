"""Reads a Tiled map into the same tables as a TOML one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pytiled_parser import ObjectLayer, OrderedPair, TileLayer
from pytiled_parser.tiled_object import Text

from game.basics.chart import UNKNOWN, Chart
from game.basics.grid import BURROW, LAYERS, SURFACE
from game.content.catalogue import Content
from game.content.fields import plain_name
from game.content.grids import LARGEST_SIDE, grids_of
from game.content.placements import MapFile
from game.content.problems import unknown
from game.content.source import Location, Source, with_plain_keys
from game.content.tiled.document import Document, Node
from game.content.tiled.objects import ROLES, read_object
from game.content.tiled.tilesets import TILE_BITS, Tilesets
from game.content.tiled.values import from_property

OLDEST_FORMAT = (1, 2)
MOST_TILE_LAYERS = 16


@dataclass
class TiledSource(Source):
    lines: dict[Location, int] = field(default_factory=dict)
    objects: dict[Location, int] = field(default_factory=dict)

    def line(self, location: Location) -> int:
        return next((self.lines[one] for one in _and_outer(location) if one in self.lines), 1)

    def remark(self, location: Location) -> str:
        found = (self.objects[one] for one in _and_outer(location) if one in self.objects)
        return next((f" (object {number} in Tiled)" for number in found), "")


class _Layer(NamedTuple):
    node: Node
    name: str
    """With those of the groups that it is in."""
    offset: OrderedPair


def read_tiled(path: Path, content: Content) -> Source:
    document = Document(path)
    with document.reading(document.root):
        _refuse_the_unusable(document)
        return _Reader(document, content).read()


def _refuse_the_unusable(document: Document) -> None:
    root, why = document.root, None
    version = tuple(map(int, re.findall(r"\d+", str(root.get("version")))[:2]))
    if root.get("orientation") is None:
        why = "this is not a Tiled map; in Tiled choose File, New, New Map"
    elif version < OLDEST_FORMAT:
        why = "this map is from a Tiled older than 1.2; open it in a newer one, and save it again"
    elif root.get("orientation") != "orthogonal":
        shape = str(root.get("orientation"))[:20]
        why = f"this map is {shape}; in Map, Map Properties set Orientation to Orthogonal"
    elif root.get("infinite") in ("1", True):
        why = "this map is infinite; in Map, Map Properties switch Infinite off"
    elif not all(0 < int(root.get(side)) <= LARGEST_SIDE for side in ("width", "height")):
        why = f"the limit is 1 to {LARGEST_SIDE:,} tiles a side; choose Map, Resize Map"
    if why:
        raise document.error(root, why)


class _Reader:
    def __init__(self, document: Document, content: Content) -> None:
        self.document, self.content, root = document, content, document.root
        self.width, self.height = int(root.get("width")), int(root.get("height"))
        self.tile_size = OrderedPair(int(root.get("tilewidth")), int(root.get("tileheight")))
        self.tilesets = Tilesets(document, content)
        self.source = TiledSource(document.path, document.text, {})
        self.codes = np.zeros((len(LAYERS), self.height, self.width), np.uint8)

    def read(self) -> Source:
        document, source = self.document, self.source
        self._note_lines((), document.root)
        for key, value in document.properties(document.root).items():
            source.data[plain_name(key)] = from_property(plain_name(key), value, (MapFile,))
        layers = list(self._layers(document.root, "", OrderedPair(0, 0)))
        painted = [layer for layer in layers if not _holds_objects(layer.node)]
        if not 0 < len(painted) <= MOST_TILE_LAYERS:
            cure = f"give it 1 to {MOST_TILE_LAYERS}, with one called surface"
            raise document.error(document.root, f"this map has {len(painted)} tile layers; {cure}")
        things = []
        for layer in layers:
            with document.reading(layer.node):
                parsed = document.layer(layer.node, self.width * self.height)
                if isinstance(parsed, TileLayer):
                    self._paint(layer, parsed.data or [], alone=len(painted) == 1)
                elif isinstance(parsed, ObjectLayer):
                    nodes = document.children(layer.node, "objects")
                    things += [
                        (*pair, layer) for pair in zip(parsed.tiled_objects, nodes, strict=True)
                    ]
        # In the order of placing, whatever their layers: the first of the party leads it.
        for thing, node, layer in sorted(things, key=lambda one: one[0].id):
            with document.reading(node):
                role, fields = read_object(thing, self.tilesets, layer.offset, self.tile_size)
                if "burrow" in layer.name:
                    fields.setdefault("layer", "burrow")
                # Plain text on the map is its maker's note.
                if role or not isinstance(thing, Text):
                    self._place(node, thing.id, role, fields)
        source.data = with_plain_keys(source, source.data) | self._grids()
        return source

    def _layers(self, parent: Node, name: str, offset: OrderedPair) -> Iterator[_Layer]:
        for node in self.document.children(parent, "layers"):
            x, y = (float(node.get(key, 0)) for key in ("offsetx", "offsety"))
            full = f"{name} {plain_name(node.get('name', ''))}"
            layer = _Layer(node, full, OrderedPair(offset.x + x, offset.y + y))
            yield from self._layers(*layer) if self.document.is_group(node) else [layer]

    def _paint(self, layer: _Layer, rows: list[list[int]], alone: bool) -> None:
        if [len(row) for row in rows] != [self.width] * self.height:
            raise ValueError(f"the layer is not {self.width} by {self.height}")
        numbers = np.array(rows, np.int64)
        index = BURROW if "burrow" in layer.name else SURFACE
        if not alone and LAYERS[index] not in layer.name:
            cure = "put surface or burrow in its name"
            self._complain(layer.node, f"this tile layer has no level; {cure}")
            return
        self.source.lines.setdefault((LAYERS[index],), self.document.line(layer.node))
        used, firsts, which = np.unique(numbers & TILE_BITS, return_index=True, return_inverse=True)
        pairs = zip(used.tolist(), firsts.tolist(), strict=True)
        codes = np.array([self._code(layer, *pair) for pair in pairs])[which].reshape(numbers.shape)
        self.codes[index] = np.where(codes, codes, self.codes[index])

    def _code(self, layer: _Layer, number: int, position: int) -> int:
        if not number:
            return UNKNOWN
        role, properties, _ = self.tilesets.meaning(number)
        kind = plain_name(str(properties.get("kind", "")))
        if role in ROLES:
            why = f"is a {role}; rub it out, and place it on an object layer with Insert Tile"
        elif not kind:
            why = "stands for nothing; in its tileset give it a property `kind`, such as grass"
        elif kind not in self.content.terrain:
            why = f"has an {unknown('terrain', kind, self.content.terrain)}"
        else:
            return self.content.terrain_code(kind)
        at = [position % self.width, position // self.width]
        self._complain(layer.node, f"the tile at {at} {why}")
        return UNKNOWN

    def _grids(self) -> dict[str, Any]:
        """What is left empty is grass above and earth below, with a hole under each mouth."""
        content, (above, below) = self.content, self.codes
        above[above == UNKNOWN] = content.terrain_code("grass")
        mouths = np.array([kind.mouth for kind in content.terrains])[above]
        below[:] = np.where(below, below, np.where(mouths, above, content.terrain_code("earth")))
        return grids_of(Chart(self.width, self.height, self.codes.tobytes()), content)

    def _place(self, node: Node, number: int, role: str, fields: dict[str, Any]) -> None:
        data = self.source.data
        if role not in ROLES:
            why = unknown("class", role, ROLES) if role else f"give it a class: {', '.join(ROLES)}"
            self._complain(node, f"object {number} stands for nothing: {why}")
            return
        location: Location = (role,)
        if role not in ("goal", "start"):
            data.setdefault(role, []).append(fields)
            location = (role, len(data[role]) - 1)
        elif role in data:
            self._complain(node, f"object {number} is a second {role}; keep one")
        else:
            data[role] = fields if role == "goal" else fields["at"]
        self.source.objects[location] = number
        self._note_lines(location, node)

    def _complain(self, node: Node, message: str) -> None:
        location = (f"part {len(self.source.flaws)}",)
        self.source.lines[location] = self.document.line(node)
        self.source.flaws.append((location, message))

    def _note_lines(self, location: Location, node: Node) -> None:
        self.source.lines[location] = self.document.line(node)
        for name, line in self.document.property_lines(node).items():
            self.source.lines[(*location, plain_name(name))] = line


def _holds_objects(node: Node) -> bool:
    return "objectgroup" in (getattr(node, "tag", None), node.get("type"))


def _and_outer(location: Location) -> Iterator[Location]:
    return (location[:length] for length in range(len(location), -1, -1))
