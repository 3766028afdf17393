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


def repair(draft: RegionDraft, exits: Iterable[Place]) -> None:
    """Unblock the exits, pair the burrow mouths, and drop or trim blocks that would not load."""
    walls = draft.mask_where(lambda ground: ground.solid and ground.airtight)
    draft.paint(walls & mask_of(draft.side, exits), draft.region.bedding)
    _pair_mouths(draft)
    for block, tables in draft.placed.items():
        tables[:] = [table for table in tables if _is_on_valid_ground(draft, block, table)][
            :MAX_PLACED
        ]
    for trail in draft.placed["trail"]:
        trail["path"] = trail["path"][:MAX_PATH_POINTS]
    _make_names_unique(draft.placed["creature"])


def _pair_mouths(draft: RegionDraft) -> None:
    """Copy each burrow mouth that is on only one layer to the other."""
    codes = [code for code, terrain in enumerate(draft.content.terrains) if terrain.mouth]
    for layer, other in ((draft.surface, draft.burrow), (draft.burrow, draft.surface)):
        lone = np.isin(layer, codes) & ~np.isin(other, codes)
        other[lone] = layer[lone]


def _is_on_valid_ground(draft: RegionDraft, block: str, table: Table) -> bool:
    """Return whether a block is on the map and not in solid ground, which later steps can paint."""
    layer = int(normalise_name(str(table.get("layer"))) == LAYERS[BURROW])
    if block == "trail":
        grounds = map(
            draft.terrain_at,
            trail_places(table["path"], layer, lambda at: draft.terrain_at(at).mouth),
        )
        return not any(ground.solid and ground.airtight for ground in grounds)
    x, y = table["at"]
    place = Place(x, y, layer)
    if not (0 <= x < draft.width and 0 <= y < draft.height):
        return False
    ground = draft.terrain_at(place)
    walks = block in ("creature", "spawn")
    walks = walks and not table.get("flies", draft.content.creature[table["kind"]].flies)
    return not (ground.solid and (ground.airtight or walks))


def _make_names_unique(creatures: list[Table]) -> None:
    """Number repeated names, which arise when a group member's `traits` include a `name`."""
    taken: set[str] = set()
    for table in creatures:
        if isinstance(name := table.get("name"), str):
            numbers = count(2)
            while normalise_name(table["name"]) in taken:
                table["name"] = f"{name[:54]} {next(numbers)}"
            taken.add(normalise_name(table["name"]))
