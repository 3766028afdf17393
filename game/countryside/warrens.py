"""Digs the old warrens: a chamber, with winding runs to several mouths."""

from typing import NamedTuple

from game.basics.grid import BURROW, Place
from game.countryside.draft import RegionDraft
from game.countryside.masks import (
    Mask,
    curve,
    grown,
    mask_of,
    metres_from,
    metres_to,
    squared,
)

RUN_METRES = (3.5, 7.5)
MOUTHS = (2, 4)
MOUTHS_APART = 5


class Warren(NamedTuple):
    chamber: Place
    mouths: list[Place]


def dig_warren(land: RegionDraft, near: Place, within: float, reachable: Mask) -> Warren | None:
    """Its mouths are in the foot of a hedge or by other cover, where there is any."""
    chance, side = land.chance, land.side
    tunnels = land.burrow != land.content.terrain_code("earth")
    unsound = grown(tunnels, 2) | land.where(lambda ground: ground.water) | (land.depth < 3)
    soft = _diggable(land, reachable) & ~unsound
    sheltered = soft & grown(land.where(lambda ground: ground.roof))
    room = ~grown(unsound, 2) & ~land.kept & (metres_to(side, near) <= within)
    chamber = chance.place(room & grown(sheltered, 3)) or chance.place(room & grown(soft, 2))
    if not chamber:
        return None
    metres = metres_to(side, chamber)
    ring = soft & (metres >= RUN_METRES[0]) & (metres <= RUN_METRES[1])
    dug = mask_of(side, chamber.around())
    mouths: list[Place] = []
    wanted = chance.between(*MOUTHS)
    for _ in range(3 * wanted):
        mouth = chance.place(ring & sheltered) or chance.place(ring)
        if not mouth or len(mouths) == wanted:
            break
        bend = [(mouth[axis] + chamber[axis]) / 2 + chance.spread(-3, 3) for axis in (0, 1)]
        run = mask_of(side, squared(curve([chamber[:2], (bend[0], bend[1]), mouth[:2]])))
        blocked = (run & unsound).any()
        ring &= metres_to(side, mouth) >= (2 if blocked else MOUTHS_APART)
        if not blocked:
            dug |= run
            mouths.append(mouth)
    if len(mouths) < MOUTHS[0]:
        return None
    land.burrow[dug] = land.content.terrain_code("tunnel")
    land.tiles[:, mask_of(side, mouths)] = land.content.terrain_code("burrow_mouth")
    return Warren(chamber._replace(layer=BURROW), mouths)


def dig_somewhere_near(land: RegionDraft, near: Place, reachable: Mask) -> Warren | None:
    """Looks farther afield each time that the ground will not do."""
    for within in (6, 7, 8, 10, 12, 16, 20):
        if warren := dig_warren(land, near, within, reachable):
            return warren
    return None


def dig_the_rest(land: RegionDraft, reachable: Mask) -> list[Warren]:
    gap, warrens = land.region.warren_gap, list[Warren]()
    wanting = _diggable(land, reachable)
    wanting &= metres_from(land.where(lambda ground: ground.mouth) & reachable) > gap
    while place := land.chance.place(wanting):
        wanting &= metres_to(land.side, place) > 5
        if warren := dig_warren(land, place, 8, reachable):
            warrens.append(warren)
            for mouth in warren.mouths:
                wanting &= metres_to(land.side, mouth) > gap
    return warrens


def _diggable(land: RegionDraft, reachable: Mask) -> Mask:
    soft = land.where(lambda ground: ground.hardness) & land.plain()
    return soft & reachable & ~land.kept & ~land.courses & ~land.taken
