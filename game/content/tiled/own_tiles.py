"""The tiles of the tileset that the game exports."""

from typing import NamedTuple

from game.content.catalogue import ASSETS, Content
from game.content.files import picture_names

TILE_ORDER = ASSETS / "tiled" / "tile_order.txt"
"""The shipped tiles by id. A map that links the tileset stores ids, so lines are only appended."""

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


# The exported image is named after a hash of these tiles' `repr`, which has these names in it.
class OwnTile(NamedTuple):
    role: str
    kind: str | None
    pictures: tuple[str, ...]
    colour: str | None = None

    @property
    def line(self) -> str:
        """Its line in `TILE_ORDER`."""
        return self.role if self.role in _MARKERS else f"{self.role} {self.kind}"


def own_tiles(content: Content) -> list[OwnTile]:
    """Return a tile for each terrain, creature and item, and the markers. A mod's come last."""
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
    tiles += [OwnTile(role, kind, (picture,)) for role, (picture, kind) in _MARKERS.items()]
    ids = {line: index for index, line in enumerate(TILE_ORDER.read_text("utf-8").splitlines())}
    return sorted(tiles, key=lambda tile: ids.get(tile.line, len(ids)))
