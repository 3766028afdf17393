"""Scatters items, and sources of noise and odour, over a region."""

from game.basics.grid import Place
from game.content.regions import ItemSite
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import Mask, metres_to
from game.countryside.sites import SiteFinder

CLUMP_METRES = 2.5
START_CLEARANCE_METRES = 30
"""No noise, odour or snare is placed within this distance of the start."""


def scatter_items(draft: RegionDraft, sites: SiteFinder, reachable: Mask, plenty: int) -> None:
    """Place the region's items in clumps. `plenty` is the percentage of the usual food."""
    items, ground = draft.content.item, reachable & draft.open_ground() & ~draft.locked
    for item_site in draft.region.items.values():
        traps = any(items[kind].snare for kind in item_site.kinds)
        room = (
            ground & (sites.from_start > START_CLEARANCE_METRES) & (sites.from_way > 1)
            if traps
            else ground
        )
        room = sites.best_tiles(item_site, room)
        is_food = all(items[kind].category == "food" for kind in item_site.kinds)
        for kind in draft.rng.proportional_sample(
            item_site.kinds, item_site.count * (plenty if is_food else 100) / 100
        ):
            if middle := draft.rng.tile_in(room & ~draft.occupied):
                _place_clump(draft, item_site, kind, middle, room)


def scatter_noises_and_odours(draft: RegionDraft, sites: SiteFinder, reachable: Mask) -> None:
    rng, room = (
        draft.rng,
        reachable & draft.open_ground() & (sites.from_start > START_CLEARANCE_METRES),
    )
    for noise_site in draft.region.noises.values():
        for _ in range(rng.round_randomly(noise_site.count)):
            if place := rng.tile_in(sites.best_tiles(noise_site, room & ~draft.occupied)):
                first = rng.randint(1, noise_site.every)
                draft.add_block(
                    "noise",
                    noise_site.noise,
                    place,
                    every=noise_site.every,
                    first=first,
                    lasts=noise_site.lasts,
                )
                if noise_site.item:
                    draft.add_block("item", noise_site.item, place)
    for odour_site in draft.region.odours.values():
        for _ in range(rng.round_randomly(odour_site.count)):
            if place := rng.tile_in(sites.best_tiles(odour_site, room & ~draft.occupied)):
                draft.add_block("odour", odour_site.odour, place)


def _place_clump(
    draft: RegionDraft, item_site: ItemSite, kind: str, middle: Place, room: Mask
) -> None:
    near = room & (metres_to(draft.side, middle) <= CLUMP_METRES)
    for _ in range(draft.rng.randint(*item_site.clump)):
        if not (place := draft.rng.tile_in(near & ~draft.occupied)):
            return
        draft.add_block("item", kind, place, **_herb_qualities(draft, item_site, kind))


def _herb_qualities(draft: RegionDraft, item_site: ItemSite, kind: str) -> Table:
    """Return the fields that, at random, make a herb stale or a poisonous look-alike."""
    if draft.content.item[kind].category != "herb":
        return {}
    if draft.rng.percent_chance(item_site.false):
        return {"lookalike": True}
    return {"fresh": False} if draft.rng.percent_chance(item_site.stale) else {}
