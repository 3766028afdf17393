"""A region while it is being generated: its two layers of tiles, and what is placed on them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from game.basics.chart import Chart
from game.basics.grid import BURROW, LAYERS, SURFACE, Place
from game.content.blocks import BLOCKS
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.habitats import Habitat, Strip, TerrainPatch
from game.content.kinds import Terrain
from game.content.regions import Region
from game.countryside.masks import FloatGrid, Mask, metres_from
from game.countryside.rng import RegionRandom

Table = dict[str, Any]


def is_passable(ground: Terrain, size: int) -> bool:
    """Return whether an animal of this size that cannot open doors can enter the terrain."""
    return not ground.solid and not ground.door and size <= ground.fits


class RegionDraft:
    """The working state of the generator. `kind` is the scout's kind of creature."""

    def __init__(self, content: Content, region: Region, kind: str, rng: RegionRandom) -> None:
        self.content, self.region, self.side = content, region, region.size
        self.kind, self.rng = kind, rng
        self.heading = rng.randint(0, 3)
        """The direction of travel, in quarter turns from west-to-east."""
        self.tiles = np.full((2, self.side, self.side), content.terrain_code("earth"), np.uint8)
        self.surface, self.burrow = self.tiles[SURFACE], self.tiles[BURROW]
        self.soil = self.surface.copy()
        """The bare ground of each tile's habitat."""
        self.habitats: dict[str, Mask] = {}
        self.courses = self.empty_mask()
        """The tiles of streams, roads and paths, without their sides."""
        self.locked = self.empty_mask()
        """Finished tiles, which must not be built on or cleared."""
        self.occupied = self.empty_mask()
        """Tiles that have something placed on them."""
        self.placed: dict[str, list[Table]] = {block: [] for block in BLOCKS}
        self.story: Table = {}
        """The areas, objectives, triggers and choices of its set pieces."""
        self.piece_copies = Counter[str]()
        y, x = np.ogrid[: self.side, : self.side]
        last = self.side - 1
        self.edge_distance: FloatGrid = (
            np.minimum(np.minimum(x, last - x), np.minimum(y, last - y)) * 1.0
        )
        """Each tile's distance in metres from the nearest edge."""
        self.breadth = self.side
        """Metres across the direction of travel. What lies beyond is cut off at the end."""
        self.walks: list[range] = []
        """In a region with crossings: the stretches between them, in metres from the start."""
        self.crossings = self.empty_mask()
        self._is_corridor = False

    def make_corridor(self, breadth: int) -> None:
        """Narrow the region. It keeps to the top or the left, so that cutting moves nothing."""
        self.breadth, self._is_corridor = breadth, True

    def enclose(self, inside: Mask) -> None:
        """Make every tile that is not inside a part of the edge."""
        self.edge_distance = metres_from(~inside | (self.edge_distance == 0))

    def rectangle(self, onward: range, sideways: range) -> Mask:
        """Return the tiles within these distances from the arrival edge and from one side."""
        corners = [self.tile(onward[end], sideways[end]) for end in (0, -1)]
        (left, right), (top, bottom), _ = map(sorted, zip(*corners, strict=True))
        mask = self.empty_mask()
        mask[top : bottom + 1, left : right + 1] = True
        return mask

    def tile(self, onward: int, sideways: int) -> Place:
        """Return the tile at an offset that is measured from the arrival edge."""
        x, y = self.to_map_coordinates(onward, sideways)
        return Place(int(x), int(y))

    def onward_of(self, place: Place) -> int:
        """Return a tile's distance from the arrival edge."""
        metres = place[self.heading % 2]
        return self.side - 1 - metres if self.heading >= 2 else metres

    @property
    def width(self) -> int:
        """The width of the finished map."""
        return self.breadth if self.heading % 2 else self.side

    @property
    def height(self) -> int:
        return self.side if self.heading % 2 else self.breadth

    def chart(self) -> Chart:
        """Return the finished tiles."""
        return Chart(self.width, self.height, self.tiles[:, : self.height, : self.width].tobytes())

    def empty_mask(self) -> Mask:
        return np.zeros((self.side, self.side), np.bool_)

    def to_map_coordinates(self, onward: float, sideways: float) -> tuple[float, float]:
        """Return the x and y of a point that is `onward` metres from the arrival edge."""
        if self._is_corridor:
            onward = self.side - 1 - onward if self.heading >= 2 else onward
            return (sideways, onward) if self.heading % 2 else (onward, sideways)
        for _ in range(self.heading):
            onward, sideways = self.side - 1 - sideways, onward
        return onward, sideways

    def habitat_masks(self) -> Iterable[tuple[Habitat, Mask]]:
        return ((self.content.habitat[name], mask) for name, mask in self.habitats.items())

    def terrain_at(self, place: Place) -> Terrain:
        return self.content.terrains[int(self.tiles[place.layer, place.y, place.x])]

    def mask_where(self, test: Callable[[Terrain], object]) -> Mask:
        """Return the surface tiles whose terrain passes a test."""
        mask: Mask = np.array([bool(test(kind)) for kind in self.content.terrains])[self.surface]
        return mask

    def mask_of_terrains(self, names: Iterable[str]) -> Mask:
        """Return the surface tiles that have one of the named terrains."""
        return np.isin(self.surface, [self.content.terrain_code(name) for name in names])

    def is_hunter(self, creature: Creature) -> bool:
        """Return whether the creature preys on the scout's kind."""
        return creature.preys_on(self.content.creature[self.kind])

    def passable(self, kind: str | None = None) -> Mask:
        """Return the surface tiles that a kind of creature can enter; by default, the scout's."""
        size = self.content.creature[kind or self.kind].size
        return self.mask_where(lambda ground: is_passable(ground, size))

    def open_ground(self) -> Mask:
        """Return the dry, open tiles off the roads, on which a thing can lie and be seen."""
        return self.passable() & ~self.mask_where(
            lambda ground: ground.water or ground.opaque or ground.road or ground.mouth
        )

    def paint(self, mask: Mask, terrain: str) -> None:
        self.surface[mask] = self.content.terrain_code(terrain)

    def clear(self, mask: Mask) -> None:
        """Reset the tiles to the bare ground of their habitat."""
        self.surface[mask] = self.soil[mask]

    def paint_patches(self, mask: Mask, patches: Iterable[TerrainPatch]) -> None:
        for patch in patches:
            room = mask & self.mask_of_terrains(patch.on) if patch.on else mask
            self.paint(self.rng.patches_in(room, patch.percent, patch.size), patch.terrain)

    def paint_strips(self, metres: FloatGrid, strips: Iterable[Strip], room: Mask) -> None:
        """Paint the strips side by side within `room`, outwards from where `metres` is 0."""
        inner = 0.0
        for strip in strips:
            band = room & (metres >= inner) & (metres < inner + strip.width)
            self.paint(self.rng.patches_in(band, strip.percent, strip.size), strip.terrain)
            inner += strip.width

    def add_block(self, block: str, kind: str, place: Place, **fields: Any) -> None:
        """Add a block such as `[[item]]` to the map. A surface tile becomes occupied."""
        table = {"kind": kind, "at": [place.x, place.y], **fields}
        if place.layer == SURFACE:
            self.occupied[place.y, place.x] = True
        else:
            table["layer"] = LAYERS[place.layer]
        self.placed[block].append(table)
