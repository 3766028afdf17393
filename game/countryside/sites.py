"""Finds the tiles that suit a plant, an animal or a set piece."""

from collections.abc import Iterator, Sequence

from game.basics.grid import Place
from game.content.regions import Site
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, grown, mask_of, metres_from, metres_to

NEAR = 2


class SiteFinder:
    def __init__(self, land: RegionDraft, way: Sequence[Place]) -> None:
        self._land = land
        self.from_start = metres_to(land.side, way[0])
        self.from_way = metres_from(mask_of(land.side, way))
        self.from_goal = metres_to(land.side, way[-1])

    def suiting(self, site: Site, room: Mask) -> Mask:
        """As much of the room as meets each wish in turn, passing over any that none of it does."""
        for wish in self._wishes(site):
            if (room & wish).any():
                room = room & wish
        return room

    def _wishes(self, site: Site) -> Iterator[Mask]:
        land = self._land
        if site.habitats:
            within = land.nowhere()
            for name in site.habitats:
                within |= land.habitats.get(name, False)
            yield within
        if site.on:
            yield land.of(site.on)
        if site.near:
            yield grown(land.of(site.near), NEAR)
        for bounds, metres in ((site.from_goal, self.from_goal), (site.from_way, self.from_way)):
            if bounds:
                yield (metres >= bounds[0]) & (metres <= bounds[1])
