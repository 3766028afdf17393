"""Makes sure that a region which should have water has some that can be reached."""

from game.countryside.draft import RegionDraft
from game.countryside.masks import Mask, dilate, metres_to

POOL_METRES = 1.2


def ensure_water(draft: RegionDraft, reachable: Mask) -> None:
    """Paint a small pool, if none of the region's ponds and streams found room."""
    region, terrains = draft.region, draft.content.terrain
    wanted = [
        ring.terrain for each in region.landmarks.values() if each.count for ring in each.rings
    ]
    wanted += [course.terrain for course in region.courses.values() if course.count]
    waters = [name for name in wanted if terrains[name].water and not terrains[name].solid]
    if not waters or (dilate(draft.mask_where(lambda ground: ground.water)) & reachable).any():
        return
    free = reachable & draft.open_ground() & ~draft.locked & ~draft.occupied
    if middle := draft.rng.tile_in(free & ~dilate(~free, 2)) or draft.rng.tile_in(free):
        draft.paint(free & (metres_to(draft.side, middle) < POOL_METRES), waters[0])
