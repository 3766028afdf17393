"""A region while it is being made: its two layers, what is spoken for, and what is placed."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from game.basics.grid import BURROW, LAYERS, SURFACE, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.habitats import Habitat, Strip, TerrainPatch
from game.content.kinds import Terrain
from game.content.regions import Region
from game.countryside.masks import Field, Mask
from game.countryside.rng import RegionRandom

Table = dict[str, Any]
BLOCKS = ("creature", "item", "noise", "odour", "trail", "mark", "spoor", "spawn")


def lets_through(ground: Terrain, size: int) -> bool:
    return not ground.solid and not ground.door and size <= ground.fits


class RegionDraft:
    def __init__(self, content: Content, region: Region, kind: str, chance: RegionRandom) -> None:
        self.content, self.region, self.side = content, region, region.size
        self.kind, self.chance = kind, chance
        self.heading = chance.between(0, 3)
        """Quarter turns from a journey that runs west to east."""
        self.tiles = np.full((2, self.side, self.side), content.terrain_code("earth"), np.uint8)
        self.surface, self.burrow = self.tiles[SURFACE], self.tiles[BURROW]
        self.soil = self.surface.copy()
        """The bare ground of each tile's habitat."""
        self.habitats: dict[str, Mask] = {}
        self.courses = self.nowhere()
        """The middles of streams, roads and paths."""
        self.kept = self.nowhere()
        """What is finished, and must not be built on or cleared."""
        self.taken = self.nowhere()
        """Tiles that have something placed on them."""
        self.placed: dict[str, list[Table]] = {block: [] for block in BLOCKS}
        y, x = np.ogrid[: self.side, : self.side]
        last = self.side - 1
        self.depth: Field = np.minimum(np.minimum(x, last - x), np.minimum(y, last - y)) * 1.0
        """Metres in from the edge."""

    def nowhere(self) -> Mask:
        return np.zeros((self.side, self.side), np.bool_)

    def oriented(self, onward: float, sideways: float) -> tuple[float, float]:
        """The x and y of a spot that is measured from the edge at which the party arrives."""
        for _ in range(self.heading):
            onward, sideways = self.side - 1 - sideways, onward
        return onward, sideways

    def each_habitat(self) -> Iterable[tuple[Habitat, Mask]]:
        return ((self.content.habitat[name], mask) for name, mask in self.habitats.items())

    def at(self, place: Place) -> Terrain:
        return self.content.terrains[int(self.tiles[place.layer, place.y, place.x])]

    def where(self, test: Callable[[Terrain], object]) -> Mask:
        """The tiles of the surface whose terrain passes a test."""
        mask: Mask = np.array([bool(test(kind)) for kind in self.content.terrains])[self.surface]
        return mask

    def of(self, names: Iterable[str]) -> Mask:
        return np.isin(self.surface, [self.content.terrain_code(name) for name in names])

    def is_hunter(self, creature: Creature) -> bool:
        """Of the scout's kind."""
        return creature.preys_on(self.content.creature[self.kind])

    def passable(self, kind: str | None = None) -> Mask:
        size = self.content.creature[kind or self.kind].size
        return self.where(lambda ground: lets_through(ground, size))

    def plain(self) -> Mask:
        """Dry, open ground, on which a thing can lie and be seen."""
        return self.passable() & ~self.where(
            lambda ground: ground.water or ground.opaque or ground.road or ground.mouth
        )

    def paint(self, mask: Mask, terrain: str) -> None:
        self.surface[mask] = self.content.terrain_code(terrain)

    def clear(self, mask: Mask) -> None:
        self.surface[mask] = self.soil[mask]

    def paint_patches(self, mask: Mask, patches: Iterable[TerrainPatch]) -> None:
        for patch in patches:
            room = mask & self.of(patch.on) if patch.on else mask
            self.paint(self.chance.share(room, patch.percent, patch.size), patch.terrain)

    def paint_strips(self, metres: Field, strips: Iterable[Strip], room: Mask) -> None:
        """Outwards from where `metres` is 0."""
        inner = 0.0
        for strip in strips:
            band = room & (metres >= inner) & (metres < inner + strip.width)
            self.paint(self.chance.share(band, strip.percent, strip.size), strip.terrain)
            inner += strip.width

    def put(self, block: str, kind: str, place: Place, **fields: Any) -> None:
        table = {"kind": kind, "at": [place.x, place.y], **fields}
        if place.layer == SURFACE:
            self.taken[place.y, place.x] = True
        else:
            table["layer"] = LAYERS[place.layer]
        self.placed[block].append(table)
