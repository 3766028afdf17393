"""Places food beside the scout's route, and its poisonous look-alike too."""

from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, metres_to
from game.countryside.sites import SiteFinder

PLANTS, PATCH_METRES = 5, 2
FROM_WAY_METRES, APART_METRES = 4, 7


def place_meals(draft: RegionDraft, sites: SiteFinder, reachable: Mask, count: int) -> None:
    """Place so many patches of the region's good plants, each with a patch that looks the same."""
    pairs = _look_alikes(draft)
    ground = reachable & draft.open_ground() & ~draft.locked
    by_way = ground & (sites.from_way <= FROM_WAY_METRES) & (sites.from_start > APART_METRES)
    for _ in range(count if pairs else 0):
        for kind in draft.rng.choice(pairs):
            if not (middle := draft.rng.tile_in(by_way & ~draft.occupied)):
                return
            metres = metres_to(draft.side, middle)
            by_way &= metres > APART_METRES
            for _ in range(PLANTS):
                if place := draft.rng.tile_in(ground & ~draft.occupied & (metres <= PATCH_METRES)):
                    draft.add_block("item", kind, place)


def _look_alikes(draft: RegionDraft) -> list[tuple[str, str]]:
    """Return good foods of the region that must be identified, each with a poison like it.

    Of all such pairs, it is the half whose poisons are the strongest.
    """
    items = draft.content.item
    kinds = dict.fromkeys(kind for site in draft.region.items.values() for kind in site.kinds)
    foods = [kind for kind in kinds if items[kind].category == "food" and not items[kind].common]
    pairs = [
        (good, bad)
        for good in foods
        for bad in foods
        if items[bad].poison and not items[good].poison and items[good].look == items[bad].look
    ]
    return sorted(pairs, key=lambda pair: items[pair[1]].poison)[len(pairs) // 2 :]
