"""Writes a map, or the tileset alone, in Tiled's JSON or XML."""

import json
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.basics.grid import LAYERS
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.stories.blocks import STORY_BLOCKS
from game.content.tiled.own_tiles import OwnTile, own_tiles
from game.content.tiled.values import ROLES, to_property

TILE_PIXELS, TILESET_COLUMNS = 48, 12
_VERSION = {"version": "1.8", "tiledversion": "1.8.2"}
_TYPES = {bool: "bool", int: "int", str: "string"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Json = dict[str, Any]


def build_tileset(content: Content) -> Json:
    """Return the game's tileset in Tiled's JSON form."""
    tiles = own_tiles(content)
    rows = -(-len(tiles) // TILESET_COLUMNS)
    return {
        **_VERSION,
        "name": "downwind",
        "tilewidth": TILE_PIXELS,
        "tileheight": TILE_PIXELS,
        "margin": 0,
        "spacing": 0,
        "tilecount": rows * TILESET_COLUMNS,
        "columns": TILESET_COLUMNS,
        # Named after what it holds, so that maps with other mods can share a folder.
        "image": f"downwind-{zlib.crc32(ascii(tiles).encode()):08x}.png",
        "imagewidth": TILESET_COLUMNS * TILE_PIXELS,
        "imageheight": rows * TILE_PIXELS,
        "tiles": [
            {"id": number, "type": tile.role, "properties": _build_properties({"kind": tile.kind})}
            for number, tile in enumerate(tiles)
        ],
    }


def build_tiled_map(tables: Mapping[str, Any], level: Level, content: Content) -> Json:
    """Return a map in Tiled's JSON form, with the tileset embedded. `level` is `tables` loaded."""
    size = {"width": level.chart.width, "height": level.chart.height}
    object_tables = list(_object_tables(tables))
    tiles = own_tiles(content)
    objects = [
        (normalise_name(fields.get("layer", "surface")), _build_object(number, role, fields, tiles))
        for number, (role, fields) in enumerate(object_tables, 1)
    ]
    layers: list[Json] = []
    gids = {tile.kind: gid for gid, tile in enumerate(tiles, 1) if tile.role == "terrain"}
    for name, codes in reversed(list(zip(LAYERS, level.chart.array(), strict=True))):
        data = [gids[content.terrain_names[code]] for code in codes.ravel().tolist()]
        layers.append({"type": "tilelayer", "name": name, **size, "data": data})
    for name in reversed(LAYERS):
        own = [map_object for layer, map_object in objects if layer == name]
        layers.append(
            {"type": "objectgroup", "name": f"{name} things", "draworder": "index", "objects": own}
        )
    placed = {"legend", *LAYERS, *(role for role, _ in object_tables)}
    settings = {key: value for key, value in tables.items() if key not in placed}
    settings = {key: value for key, value in settings.items() if value or key not in STORY_BLOCKS}
    return {
        **_VERSION,
        "type": "map",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        "tilewidth": TILE_PIXELS,
        "tileheight": TILE_PIXELS,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(object_tables) + 1,
        "properties": _build_properties(settings),
        "tilesets": [{"firstgid": 1, **build_tileset(content)}],
        "layers": [
            {"id": number, "opacity": 1, "visible": True, **layer}
            for number, layer in enumerate(layers, 1)
        ],
    }


def as_json(node: Json) -> bytes:
    return json.dumps(node, ensure_ascii=False).encode() + b"\n"


def as_xml(node: Json) -> bytes:
    """Return a map or tileset as XML. Raise `ValueError` for a character that XML cannot hold."""
    root = _to_element("map" if "layers" in node else "tileset", node)
    indent(root, " ")
    text: bytes = tostring(root, "utf-8", xml_declaration=True)
    return text + b"\n"


def _object_tables(tables: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Yield the class and fields of everything in the map that becomes a Tiled object."""
    for role in ROLES:
        value = tables.get(role) or ()
        if role == "start":
            value = value and [{"at": value}]
        elif isinstance(value, Mapping):
            value = [value] if value.get("at") or value.get("from") else []
        yield from ((role, fields) for fields in value)


def _build_object(number: int, role: str, fields: Mapping[str, Any], tiles: list[OwnTile]) -> Json:
    """Return a Tiled object: a polyline for a trail, a rectangle for an area, or else a tile."""
    rest = {key: fields[key] for key in fields if key not in ("name", "at", "path", "layer")}
    map_object = {"id": number, "name": fields.get("name") or "", "type": role}
    map_object |= {"rotation": 0, "visible": True}
    if role == "trail":
        (x, y), path = fields["path"][0], fields["path"]
        points = [
            {"x": (point[0] - x) * TILE_PIXELS, "y": (point[1] - y) * TILE_PIXELS} for point in path
        ]
        map_object |= {
            "x": x * TILE_PIXELS + TILE_PIXELS // 2,
            "y": y * TILE_PIXELS + TILE_PIXELS // 2,
            "width": 0,
            "height": 0,
        }
        return map_object | {"properties": _build_properties(rest), "polyline": points}
    if role in ("goal", "area") and "from" in fields:
        (left, right), (top, bottom) = map(
            sorted, zip(rest.pop("from"), rest.pop("to"), strict=True)
        )
        map_object |= {
            "width": (right - left + 1) * TILE_PIXELS,
            "height": (bottom - top + 1) * TILE_PIXELS,
        }
        return map_object | {
            "x": left * TILE_PIXELS,
            "y": top * TILE_PIXELS,
            "properties": _build_properties(rest),
        }
    (x, y), kind = fields["at"], normalise_name(rest.get("kind", ""))
    own = [tile for tile in tiles if tile.role == role]
    tile = next((tile for tile in own if tile.kind == kind), own[0])
    map_object |= {"gid": tiles.index(tile) + 1, "width": TILE_PIXELS, "height": TILE_PIXELS}
    rest["kind"] = None if tile.kind == kind else kind or None
    return map_object | {
        "x": x * TILE_PIXELS,
        "y": (y + 1) * TILE_PIXELS,
        "properties": _build_properties(rest),
    }


def _build_properties(fields: Mapping[str, Any]) -> list[Json]:
    values = {key: to_property(value) for key, value in fields.items() if value is not None}
    return [
        {"name": key, "type": _TYPES[type(value)], "value": value} for key, value in values.items()
    ]


def _to_element(tag: str, node: Json) -> Element:
    """Convert a node from Tiled's JSON form to XML. The two differ only as handled here."""
    node, element = dict(node), Element(tag)
    if tag in ("map", "layer"):
        element.tag = {"objectgroup": "objectgroup"}.get(node.pop("type"), tag)
    if "image" in node:
        sizes = {side: str(node.pop(f"image{side}")) for side in ("width", "height")}
        SubElement(element, "image", source=node.pop("image"), attrib=sizes)
    for key, value in node.items():
        if key == "data":
            rows = (
                value[start : start + node["width"]]
                for start in range(0, len(value), node["width"])
            )
            text = ",\n".join(",".join(map(str, row)) for row in rows)
            SubElement(element, "data", encoding="csv").text = f"\n{text}\n"
        elif key == "polyline":
            SubElement(
                element, key, points=" ".join(f"{entry['x']},{entry['y']}" for entry in value)
            )
        elif key == "properties" and value:
            SubElement(element, key).extend([_to_element("property", entry) for entry in value])
        elif isinstance(value, list):
            element.extend([_to_element(key.removesuffix("s"), entry) for entry in value])
        elif isinstance(value, bool):
            element.set(key, json.dumps(value if key == "value" else int(value)))
        elif found := _NOT_IN_XML.search(str(value)):
            context = ascii(found.string[max(found.start() - 20, 0) : found.end() + 20])
            raise ValueError(f"XML cannot hold the character U+{ord(found[0]):04X} in {context}")
        else:
            element.set(key, str(value))
    return element
