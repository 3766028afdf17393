"""Makes a generated region a valid map, whatever terrain and counts a mod gave the generator.

Nothing here changes a region that is valid already.
"""

from collections.abc import Iterable
from itertools import count

import numpy as np

from game.basics.grid import BURROW, LAYERS, Place
from game.content.field_types import normalise_name
from game.content.placements import MAX_PATH_POINTS, MAX_PLACED, trail_places
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import mask_of


def repair(land: RegionDraft, exits: Iterable[Place]) -> None:
    walls = land.where(lambda ground: ground.solid and ground.airtight)
    land.paint(walls & mask_of(land.side, exits), land.region.bedding)
    _pair_mouths(land)
    for block, tables in land.placed.items():
        tables[:] = [table for table in tables if _has_room(land, block, table)][:MAX_PLACED]
    for trail in land.placed["trail"]:
        trail["path"] = trail["path"][:MAX_PATH_POINTS]
    _make_names_unique(land.placed["creature"])


def _pair_mouths(land: RegionDraft) -> None:
    """Copies a burrow mouth that is on only one layer to the other."""
    codes = [code for code, terrain in enumerate(land.content.terrains) if terrain.mouth]
    for layer, other in ((land.surface, land.burrow), (land.burrow, land.surface)):
        lone = np.isin(layer, codes) & ~np.isin(other, codes)
        other[lone] = layer[lone]


def _has_room(land: RegionDraft, block: str, table: Table) -> bool:
    """Later steps can put solid ground where a thing was placed."""
    layer = int(normalise_name(str(table.get("layer"))) == LAYERS[BURROW])
    if block == "trail":
        grounds = map(land.at, trail_places(table["path"], layer, lambda at: land.at(at).mouth))
        return not any(ground.solid and ground.airtight for ground in grounds)
    x, y = table["at"]
    place = Place(x, y, layer)
    if not all(0 <= part < land.side for part in place[:2]):
        return False
    ground = land.at(place)
    walks = block in ("creature", "spawn")
    walks = walks and not table.get("flies", land.content.creature[table["kind"]].flies)
    return not (ground.solid and (ground.airtight or walks))


def _make_names_unique(creatures: list[Table]) -> None:
    """A `name` among a member's traits is given to every such member."""
    taken: set[str] = set()
    for table in creatures:
        if isinstance(name := table.get("name"), str):
            numbers = count(2)
            while normalise_name(table["name"]) in taken:
                table["name"] = f"{name[:54]} {next(numbers)}"
            taken.add(normalise_name(table["name"]))
