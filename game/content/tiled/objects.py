"""Reads a map's objects, each with what it inherits from its template and its tile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import isfinite
from typing import NamedTuple

from game.content.field_types import normalise_name
from game.content.source import MAX_FILE_BYTES
from game.content.tiled.document import Document, Node, Vector, class_of, is_visible
from game.content.tiled.layers import Layer
from game.content.tiled.properties import Property, read_properties
from game.content.tiled.shapes import Shape, rectangle_corners
from game.content.tiled.tilesets import Tile, Tileset, Tilesets

MAX_OBJECTS = 50_000
MAX_POINTS = 500_000
MAX_PROPERTY_BYTES = MAX_FILE_BYTES // 4
_FORMS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


class MapObject(NamedTuple):
    number: int
    line: int
    name: str
    role: str
    properties: Sequence[Sequence[Property]]
    """The properties of its tile, its template and itself. Later ones override earlier ones."""
    shape: Shape
    below_ground: bool
    visible: bool


@dataclass(frozen=True)
class _Attributes:
    """The attributes of an object or a template, with sizes in pixels."""

    name: str = ""
    role: str = ""
    size: Vector = (0, 0)
    rotation: float = 0
    visible: bool = True
    form: str = "rectangle"
    points: Sequence[Vector] = ()
    tile: tuple[Tileset, Tile] | None = None
    properties: tuple[Sequence[Property], ...] = ()


def read_objects(
    document: Document, layers: list[Layer], tilesets: Tilesets, tile_size: Vector
) -> list[MapObject]:
    """Return the objects of all the layers, in the order in which they were created."""
    if sum(len(document.children(layer.node, "objects")) for layer in layers) > MAX_OBJECTS:
        raise document.error(document.root, f"the map is over the limit of {MAX_OBJECTS:,} objects")
    templates: dict[Document, _Attributes] = {}
    objects, points, text = [], 0, 0
    for layer in layers:
        for node in document.children(layer.node, "objects"):
            with document.reading(node):
                base = _Attributes()
                if name := node.get("template"):
                    file = tilesets.links.open(document, node, name, "template")
                    base = templates[file] = templates.get(file) or _read_template(file, tilesets)
                own = _read_attributes(base, document, node, tilesets, in_map=True)
                objects.append(map_object := _build_object(own, document, node, layer, tile_size))
            # Many objects can share one large template or tile, so the file's size is no bound.
            points += len(map_object.shape.points)
            text += sum(entry.size for group in map_object.properties for entry in group)
            if points > MAX_POINTS or text > MAX_PROPERTY_BYTES:
                limits = f"{MAX_POINTS:,} points or {MAX_PROPERTY_BYTES:,} bytes of properties"
                raise document.error(node, f"the objects are over the limit of {limits} in all")
    return sorted(objects, key=lambda map_object: map_object.number)


def _read_template(file: Document, of_map: Tilesets) -> _Attributes:
    with file.reading(file.root):
        node, tileset = file.child(file.root, "object"), file.child(file.root, "tileset")
        if node is None:
            raise file.error(file.root, "this template has no object")
        if node.get("template"):
            raise file.error(node, "a template cannot use another template")
        tilesets = Tilesets(of_map.links, of_map.cache)
        if tileset is not None:
            tilesets.add(file, tileset, in_map=False)
        return _read_attributes(_Attributes(), file, node, tilesets, in_map=False)


def _read_attributes(
    base: _Attributes, document: Document, node: Node, tilesets: Tilesets, in_map: bool
) -> _Attributes:
    """Return `base` with the attributes that the node sets in place of its own."""
    own = replace(
        base,
        name=str(node.get("name") or base.name),
        role=normalise_name(class_of(node)) or base.role,
        size=document.vector(node, "width", "height", base.size),
        rotation=document.number(node, "rotation", base.rotation),
        visible=base.visible if node.get("visible") is None else is_visible(node),
        properties=(*base.properties, read_properties(document, node, in_map)),
    )
    if gid := int(document.number(node, "gid", 0)):
        if not (tile := tilesets.find(gid)):
            raise document.error(node, "this object's tile is in none of the map's tilesets")
        return replace(own, form="tile", tile=tile)
    for form in _FORMS:
        child = document.child(node, form)
        if child is not None and child is not False:
            points = _read_points(document, child) if form.startswith("poly") else ()
            return replace(own, form=form, points=points)
    return own


def _read_points(document: Document, node: Node) -> list[Vector]:
    if not document.is_xml:
        return [document.vector(point, "x", "y") for point in node]
    pairs = node.get("points", "").split(maxsplit=MAX_POINTS)
    if len(pairs) > MAX_POINTS:
        raise document.error(node, f"this shape is over the limit of {MAX_POINTS:,} points")
    points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in pairs)]
    if not all(isfinite(x + y) for x, y in points):
        raise document.error(node, "`points` should be numbers")
    return points


def _build_object(
    own: _Attributes, document: Document, node: Node, layer: Layer, tile_size: Vector
) -> MapObject:
    """Return the object with its position, and with the class and properties of its tile."""
    role, properties = own.role, own.properties
    points = own.points or rectangle_corners(0, 0, *((0, 0) if own.form == "point" else own.size))
    if own.tile:
        tileset, tile = own.tile
        role, properties = role or tile.role, (tile.properties, *properties)
        points = _tile_box(own.size, tileset, tile, tile_size)
    x, y = document.vector(node, "x", "y")
    origin = x + layer.offset[0], y + layer.offset[1]
    return MapObject(
        int(document.number(node, "id", 0)),
        document.line(node),
        own.name,
        role,
        properties,
        Shape(own.form, points, origin, own.rotation, tile_size),
        "burrow" in layer.levels,
        own.visible,
    )


def _tile_box(size: Vector, tileset: Tileset, tile: Tile, tile_size: Vector) -> list[Vector]:
    """Return the corners of a tile object's picture, in pixels from the object's origin."""
    natural = tile.size if all(tile.size) else tile_size
    width, height = size[0] or natural[0], size[1] or natural[1]
    across = 1 + ("right" in tileset.alignment) - ("left" in tileset.alignment)
    down = 1 + ("bottom" in tileset.alignment) - ("top" in tileset.alignment)
    left = (tileset.offset[0] / natural[0] - across / 2) * width
    top = (tileset.offset[1] / natural[1] - down / 2) * height
    return rectangle_corners(left, top, width, height)
