"""Finds the tiles that suit an item, an animal or a set piece."""

from collections.abc import Iterator, Sequence

from game.basics.grid import Place
from game.content.regions import Site
from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, dilate, mask_of, metres_from, metres_to

NEAR_METRES = 2


class SiteFinder:
    """Matches a `Site` to tiles, using their distances from the scout's route and its two ends."""

    def __init__(self, draft: RegionDraft, route: Sequence[Place]) -> None:
        self._draft = draft
        self.from_start = metres_to(draft.side, route[0])
        self.from_way = metres_from(mask_of(draft.side, route))
        self.from_goal = metres_to(draft.side, route[-1])

    def best_tiles(self, site: Site, room: Mask) -> Mask:
        """Narrow `room` by each of the site's conditions, skipping any that would empty it."""
        for preference in self._preferences(site):
            if (room & preference).any():
                room = room & preference
        return room

    def _preferences(self, site: Site) -> Iterator[Mask]:
        """Yield a mask for each condition that the site gives, the most important first."""
        draft = self._draft
        if site.habitats:
            within = draft.empty_mask()
            for name in site.habitats:
                within |= draft.habitats.get(name, False)
            yield within
        if site.on:
            yield draft.mask_of_terrains(site.on)
        if site.near:
            yield dilate(draft.mask_of_terrains(site.near), NEAR_METRES)
        for bounds, metres in (
            (site.from_start, self.from_start),
            (site.from_goal, self.from_goal),
            (site.from_way, self.from_way),
        ):
            if bounds:
                yield (metres >= bounds[0]) & (metres <= bounds[1])
