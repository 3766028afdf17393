"""Reads a Tiled map into the same tables as a TOML one."""

import re
from pathlib import Path

from game.content.catalogue import Content
from game.content.grids import chart_to_grids
from game.content.source import SourceFile, normalise_keys
from game.content.tiled.document import Document
from game.content.tiled.fields import FieldReader
from game.content.tiled.ground import ChartBuilder
from game.content.tiled.layers import note_unused, read_layers
from game.content.tiled.links import LinkedFiles
from game.content.tiled.objects import MapObject, read_objects
from game.content.tiled.placing import Placer
from game.content.tiled.properties import read_properties
from game.content.tiled.source import TiledSource
from game.content.tiled.tilesets import Tilesets
from game.content.tiled.values import ROLES

OLDEST_FORMAT = (1, 2)


def read_tiled(path: Path, content: Content) -> SourceFile:
    """Return a Tiled map's tables. Raise `InputError` if the file cannot be read at all."""
    document = Document(path)
    with document.reading(document.root):
        _check_supported(document)
        return _read_map(document, content)


def _check_supported(document: Document) -> None:
    """Raise `InputError` unless the file is a finite, orthogonal map from Tiled 1.2 or later."""
    root, why = document.root, None
    version = tuple(map(int, re.findall(r"\d+", str(root.get("version"))[:20])[:2]))
    if document.tag(root) in ("tileset", "template"):
        why = f"this is a Tiled {document.tag(root)}, not a map; give a map that uses it"
    elif root.get("orientation") is None:
        why = "this is not a Tiled map; in Tiled choose File, New, New Map"
    elif version < OLDEST_FORMAT:
        why = "this map is from a Tiled older than 1.2; open it in a newer one, and save it again"
    elif root.get("orientation") != "orthogonal":
        shape = str(root.get("orientation"))[:20]
        why = f"this map is {shape}; in Map, Map Properties set Orientation to Orthogonal"
    elif root.get("infinite") in ("1", True):
        why = "this map is infinite; in Map, Map Properties switch Infinite off"
    elif min(document.vector(root, "tilewidth", "tileheight", None)) < 1:
        why = "its tiles have no size; in Map, Map Properties set Tile Width and Tile Height"
    if why:
        raise document.error(root, why)


def _read_map(document: Document, content: Content) -> SourceFile:
    root, source = document.root, TiledSource(document.path, document.text, {})
    tile_size = document.vector(root, "tilewidth", "tileheight")
    tilesets = _read_tilesets(document, source, content)
    builder = ChartBuilder(document, source, tilesets, content)
    layers = read_layers(document, source)
    chart = builder.build([layer for layer in layers if layer.tag == "layer"], tile_size)
    object_layers = [layer for layer in layers if layer.tag == "objectgroup"]
    objects = read_objects(document, object_layers, tilesets, tile_size)
    reader = FieldReader(source, objects)
    _read_settings(document, source, reader)
    _place_objects(objects, Placer(source, reader, chart, content))
    source.data = normalise_keys(source, source.data) | chart_to_grids(chart, content)
    return source


def _read_tilesets(document: Document, source: TiledSource, content: Content) -> Tilesets:
    tilesets, seen = Tilesets(LinkedFiles(document.path, content)), set()
    for node in document.children(document.root, "tilesets"):
        if (tileset := tilesets.add(document, node)) not in seen:
            seen.add(tileset)
            owner = f"the tileset {tileset.name!r}"
            note_unused(source, document.line(node), owner, tileset.properties)
    return tilesets


def _read_settings(document: Document, source: TiledSource, reader: FieldReader) -> None:
    """Start the map's tables from the properties of the map itself."""
    line = document.line(document.root)
    source.data, lines = reader.read("map", [read_properties(document, document.root)], line)
    source.lines |= {(): line} | lines
    # Objects are added to these lists.
    for block in sorted(ROLES.keys() - {"goal", "start"}):
        if not isinstance(source.data.get(block, []), list):
            del source.data[block]
            source.add_error(lines[block,], f"{block} should be an object, not a map's property")


def _place_objects(objects: list[MapObject], placer: Placer) -> None:
    for map_object in objects:
        if map_object.role in ROLES:
            placer.place(map_object)
    for map_object in objects:
        if map_object.role not in ROLES:
            placer.place_classless(map_object)
