"""Digs the old warrens. Each is a chamber, with winding tunnels to several mouths."""

from typing import NamedTuple

from game.basics.grid import BURROW, Place
from game.countryside.draft import RegionDraft
from game.countryside.masks import (
    Mask,
    dilate,
    mask_of,
    metres_from,
    metres_to,
    smooth_line,
    with_corner_tiles,
)

TUNNEL_METRES_RANGE = (3.5, 7.5)
MOUTH_COUNT_RANGE = (2, 4)
MOUTH_SPACING_METRES = 5


class Warren(NamedTuple):
    chamber: Place
    mouths: list[Place]


def dig_warren(draft: RegionDraft, near: Place, within: float, reachable: Mask) -> Warren | None:
    """Dig a warren whose chamber is `within` metres of `near`, or return None if that fails.

    Its mouths are at the foot of a hedge or by other cover, where there is any.
    """
    rng, side = draft.rng, draft.side
    tunnels = draft.burrow != draft.content.terrain_code("earth")
    unsound = (
        dilate(tunnels, 2)
        | draft.mask_where(lambda ground: ground.water)
        | (draft.edge_distance < 3)
    )
    soft = _diggable(draft, reachable) & ~unsound
    sheltered = soft & dilate(draft.mask_where(lambda ground: ground.roof))
    room = ~dilate(unsound, 2) & ~draft.locked & (metres_to(side, near) <= within)
    chamber = rng.tile_in(room & dilate(sheltered, 3)) or rng.tile_in(room & dilate(soft, 2))
    if not chamber:
        return None
    metres = metres_to(side, chamber)
    ring = soft & (metres >= TUNNEL_METRES_RANGE[0]) & (metres <= TUNNEL_METRES_RANGE[1])
    dug = mask_of(side, chamber.around())
    mouths: list[Place] = []
    wanted = rng.randint(*MOUTH_COUNT_RANGE)
    for _ in range(3 * wanted):
        mouth = rng.tile_in(ring & sheltered) or rng.tile_in(ring)
        if not mouth or len(mouths) == wanted:
            break
        bend = [(mouth[axis] + chamber[axis]) / 2 + rng.uniform(-3, 3) for axis in (0, 1)]
        tunnel = mask_of(
            side, with_corner_tiles(smooth_line([chamber[:2], (bend[0], bend[1]), mouth[:2]]))
        )
        blocked = (tunnel & unsound).any()
        ring &= metres_to(side, mouth) >= (2 if blocked else MOUTH_SPACING_METRES)
        if not blocked:
            dug |= tunnel
            mouths.append(mouth)
    if len(mouths) < MOUTH_COUNT_RANGE[0]:
        return None
    draft.burrow[dug] = draft.content.terrain_code("tunnel")
    draft.tiles[:, mask_of(side, mouths)] = draft.content.terrain_code("burrow_mouth")
    return Warren(chamber._replace(layer=BURROW), mouths)


def dig_warren_near(draft: RegionDraft, near: Place, reachable: Mask) -> Warren | None:
    """Try to dig a warren at growing distances from a place. Return None if every try fails."""
    for within in (6, 7, 8, 10, 12, 16, 20):
        if warren := dig_warren(draft, near, within, reachable):
            return warren
    return None


def dig_remaining_warrens(draft: RegionDraft, reachable: Mask) -> list[Warren]:
    """Dig warrens wherever diggable ground is over `warren_gap` from a mouth, and return them."""
    gap, warrens = draft.region.warren_gap, list[Warren]()
    far_from_mouths = _diggable(draft, reachable)
    far_from_mouths &= metres_from(draft.mask_where(lambda ground: ground.mouth) & reachable) > gap
    while place := draft.rng.tile_in(far_from_mouths):
        far_from_mouths &= metres_to(draft.side, place) > 5
        if warren := dig_warren(draft, place, 8, reachable):
            warrens.append(warren)
            for mouth in warren.mouths:
                far_from_mouths &= metres_to(draft.side, mouth) > gap
    return warrens


def _diggable(draft: RegionDraft, reachable: Mask) -> Mask:
    """Return the free, reachable tiles in which a burrow mouth can be dug."""
    soft = draft.mask_where(lambda ground: ground.hardness) & draft.open_ground()
    return soft & reachable & ~draft.locked & ~draft.courses & ~draft.occupied
