"""Makes a large map for the benchmark, by laying copies of a small one side by side."""

from itertools import product
from typing import Any

from game.basics.grid import LAYERS

_BLOCKS = ("creature", "item", "noise", "odour", "spawn")


def repeated(tables: dict[str, Any], side: int, animals: int) -> dict[str, Any]:
    """A square of this side, with at most this many animals to begin with."""
    grids = {layer: tables[layer].split() for layer in LAYERS if layer in tables}
    height, width = len(grids["surface"]), len(grids["surface"][0])
    large = tables | {
        layer: "\n".join((rows[y % height] * side)[:side] for y in range(side))
        for layer, rows in grids.items()
    }
    corners = list(product(range(0, side, width), range(0, side, height)))
    for block in _BLOCKS:
        copies = (_moved(one, corner) for corner in corners for one in tables.get(block, ()))
        large[block] = [one for one in copies if max(*one["at"], *one.get("home", ())) < side]
    large["creature"] = large["creature"][:animals]
    return large


def _moved(placed: dict[str, Any], corner: tuple[int, int]) -> dict[str, Any]:
    """Each copy has names, parties and kin of its own."""
    points = {
        key: [placed[key][0] + corner[0], placed[key][1] + corner[1]]
        for key in ("at", "home")
        if key in placed
    }
    names = {key: f"{placed[key]} {corner}" for key in ("name", "party", "kin") if key in placed}
    return placed | points | names
