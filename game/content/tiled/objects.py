"""Turns Tiled's objects into the blocks of a map."""

from math import cos, floor, radians, sin
from typing import Any

from pydantic import BaseModel
from pytiled_parser import OrderedPair
from pytiled_parser.tiled_object import Polygon, Polyline, Tile, TiledObject

from game.content.blocks import BLOCKS
from game.content.fields import plain_name
from game.content.mods import SCHEMAS
from game.content.placements import Exit, Goal
from game.content.tiled.tilesets import Meaning, Tilesets
from game.content.tiled.values import from_property

ROLES: dict[str, tuple[type[BaseModel], ...]] = {
    **{block: (schema, SCHEMAS[table]) for block, (schema, table) in BLOCKS.items()},
    "goal": (Goal,),
    "exit": (Exit,),
    "start": (),
}


def read_object(
    thing: TiledObject, tilesets: Tilesets, offset: OrderedPair, tile_size: OrderedPair
) -> tuple[str, dict[str, Any]]:
    """Its role and its fields. What it does not say itself, it has from its tile."""
    is_tile = isinstance(thing, Tile)
    tile = tilesets.meaning(thing.gid) if isinstance(thing, Tile) else Meaning("", {}, "topleft")
    role = plain_name(thing.class_ or "") or tile.role
    own = {plain_name(key): value for key, value in (thing.properties or {}).items()}
    fields = {
        key: from_property(key, value, ROLES.get(role, ()))
        for key, value in (tile.properties | own).items()
    }
    if thing.name and role in BLOCKS:
        fields["name"] = thing.name

    def tile_at(across: float, down: float) -> list[int]:
        turn = radians(thing.rotation)
        x = thing.coordinates.x + offset.x + across * cos(turn) - down * sin(turn)
        y = thing.coordinates.y + offset.y + across * sin(turn) + down * cos(turn)
        return [floor(x / tile_size.x), floor(y / tile_size.y)]

    if role == "trail" and isinstance(thing, Polyline | Polygon):
        closing = thing.points[:1] if isinstance(thing, Polygon) else []
        return role, fields | {"path": [tile_at(*point) for point in thing.points + closing]}
    width, height = thing.size if any(thing.size) or not is_tile else tile_size
    across = ("left" in tile.alignment) - ("right" in tile.alignment)
    down = ("top" in tile.alignment) - ("bottom" in tile.alignment)
    if role == "goal" and not is_tile and (width > tile_size.x or height > tile_size.y):
        inset_x, inset_y = min(width, tile_size.x) / 2, min(height, tile_size.y) / 2
        first, last = tile_at(inset_x, inset_y), tile_at(width - inset_x, height - inset_y)
        return role, fields | {"from": first, "to": last}
    middle = tile_at(across * width / 2, down * height / 2)
    return role, ({"path": [middle]} | fields if role == "trail" else fields | {"at": middle})
