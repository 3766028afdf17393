"""Makes a large map for the benchmark, by laying copies of a small one side by side."""

from itertools import product
from typing import Any

from game.basics.grid import LAYERS

_BLOCKS = ("creature", "item", "noise", "odour", "spawn")


def tile_map(tables: dict[str, Any], side: int, animals: int) -> dict[str, Any]:
    """Return the tables of a square map made of copies of this one, with at most `animals`."""
    grids = {layer: tables[layer].split() for layer in LAYERS if layer in tables}
    height, width = len(grids["surface"]), len(grids["surface"][0])
    large = tables | {
        layer: "\n".join((rows[y % height] * side)[:side] for y in range(side))
        for layer, rows in grids.items()
    }
    corners = list(product(range(0, side, width), range(0, side, height)))
    for block in _BLOCKS:
        copies = (
            _offset_copy(entry, corner) for corner in corners for entry in tables.get(block, ())
        )
        large[block] = [
            entry for entry in copies if max(*entry["at"], *entry.get("home", ())) < side
        ]
    large["creature"] = large["creature"][:animals]
    return large


def _offset_copy(placed: dict[str, Any], corner: tuple[int, int]) -> dict[str, Any]:
    """Return an entry moved by the offset `corner`, with a name, party and kin of its own."""
    points = {
        key: [placed[key][0] + corner[0], placed[key][1] + corner[1]]
        for key in ("at", "home")
        if key in placed
    }
    names = {key: f"{placed[key]} {corner}" for key in ("name", "party", "kin") if key in placed}
    return placed | points | names
