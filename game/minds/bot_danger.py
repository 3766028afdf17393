"""What the careful bot adds to the cost of each tile for the dangers that it knows of."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.animal.contacts import Contact
from game.animal.cost_map import LocalCostMap
from game.animal.percepts import Print
from game.animal.snare_runs import run_warned_of, trapped_tiles
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.minds.fence_gaps import gap_cost
from game.minds.situation import Situation
from game.rules.knacks import applies
from game.rules.movement import digs_deep

NEAR_METRES, NEAR_COST = 11, 30
"""The cost of a tile rises from nothing at this distance from a hunter, to this beside it."""
WATCH_METRES = 20
"""Within this distance of a hunter, open, noisy and upwind tiles cost more."""
OPEN_COST, NOISE_COST, SCENT_COST = 2, 2, 8
WARNING_METRES = 8
"""A `danger` mark is taken to mean a hunter this far from it."""
PRINT_METRES = 2
"""A hunter is taken to be this far on from its last footprint."""
SNARE_COST = 100
SURE_METRES, MAX_DOUBT_METRES = 6, 12


class Danger(NamedTuple):
    place: Place
    hunter: Creature | None
    """None if there is only a warning to go by."""
    weight: float


def known_dangers(situation: Situation) -> list[Danger]:
    """Return the hunters that it has placed and, away from those, where marks warn of one."""
    view, creatures = situation.view, situation.content.creature
    dangers = [
        Danger(contact.at, hunter, _weight(contact))
        for contact in view.contacts
        if contact.threat and contact.at
        if contact.doubt <= MAX_DOUBT_METRES
        if not (hunter := creatures[contact.kind or ""]).crushes
    ]
    dangers += _dangers_from_prints(situation, dangers)
    if dangers:
        return dangers
    return [
        Danger(mark.at.away(way, WARNING_METRES), None, 0.4)
        for mark in view.remembered
        if mark.at and mark.fact("message") == "danger"
        if isinstance(way := mark.fact("direction"), str)
        if not run_warned_of(view, situation.content, mark)
        if situation.metres_to(mark.at) <= WATCH_METRES
    ]


def _weight(contact: Contact) -> float:
    """Return less for a sleeper, and for a hunter that is only vaguely placed."""
    certainty = min(SURE_METRES / max(contact.doubt, 1), 1)
    return certainty * (0.5 if contact.doing == "sleeping" else 1)


def _dangers_from_prints(situation: Situation, placed: list[Danger]) -> list[Danger]:
    """Return the newest footprint of each kind of hunter that is not placed, where prints show."""
    view, content = situation.view, situation.content
    newest: dict[str, Print] = {}
    for each in view.prints:
        hunter = content.creature.get(each.kind or "")
        if hunter and hunter.preys_on(situation.traits) and each.oriented:
            is_near = situation.metres_to(each.at) <= WATCH_METRES
            old = newest.get(kind := each.kind or "")
            if is_near and situation.terrain_at(each.at).shows_tracks:
                newest[kind] = each if not old or each.made >= old.made else old
    return [
        Danger(each.at.away(each.direction, PRINT_METRES), content.creature[kind], 0.7)
        for kind, each in newest.items()
        if not any(
            other.hunter is content.creature[kind]
            and distance(each.at, other.place) <= WATCH_METRES
            for other in placed
        )
    ]


def danger_costs(situation: Situation, cost_map: LocalCostMap) -> NDArray[np.float64]:
    """Return the extra cost of each tile."""
    extra = np.zeros(cost_map.codes.shape)
    for danger in known_dangers(situation):
        hunter, metres = danger.hunter, cost_map.metres_from(danger.place)
        near = danger.weight * NEAR_COST * np.clip(1 - metres / NEAR_METRES, 0, 1)
        if not hunter:
            extra[SURFACE] += near
            continue
        if digs_deep(situation.content.rules, hunter):
            extra[BURROW] += 2 * near if danger.place.layer == BURROW else near
        if danger.place.layer == SURFACE:
            within_reach = cost_map.costs(hunter)[SURFACE] > 0
            if hunter.flies:
                within_reach = ~cost_map.where(lambda ground: ground.roof)[SURFACE]
            exposure = near + _exposure(situation, cost_map, danger.place, hunter)
            extra[SURFACE] += np.where(within_reach, exposure, exposure / 3)
    items = situation.content.item
    snares = [
        thing.at
        for thing in situation.view.remembered
        if thing.at and thing.kind in items and items[thing.kind].snare
    ]
    traps = trapped_tiles(situation.view, situation.content)
    gaps = {tile for tile in traps if situation.terrain_at(tile).snare_run}
    snares += traps - gaps
    # Companions do not keep exactly to the leader's steps.
    cost_map.fill(extra, (tile for snare in snares for tile in snare.around()), SNARE_COST // 5)
    cost_map.fill(extra, snares, SNARE_COST)
    for gap in gaps.difference(snares):
        cost_map.fill(extra, (gap,), gap_cost(situation, gap))
    return extra


def _exposure(
    situation: Situation, cost_map: LocalCostMap, at: Place, hunter: Creature
) -> NDArray[np.float64]:
    """Return the cost, by `[y, x]`, of being seen, heard or smelled by a hunter on the surface."""
    metres = cost_map.metres_from(at)
    cost = np.zeros(metres.shape)
    if SIGHT in hunter.hunts_by:
        cost += OPEN_COST * ~cost_map.where(lambda ground: ground.concealment is not None)[SURFACE]
    if situation.uses_sense("hearing"):
        silent = situation.content.abilities_of(situation.traits).silent
        noisy = cost_map.where(lambda ground: ground.noisy > 0)[SURFACE]
        if silent:
            # Beside ground on which it is silent, any other is loud.
            noisy = cost_map.where(lambda ground: not applies(silent, "walk", ground))[SURFACE]
        cost += NOISE_COST * (1 + 2 * hunter.keen_ears) * noisy
    wind = situation.view.sky.coming_wind or situation.view.sky.wind_from
    if hunter.keen_nose and wind and situation.uses_sense("air"):
        wind_x, wind_y = np.array(OFFSETS[wind]) / np.hypot(*OFFSETS[wind])
        down, across = np.indices(metres.shape)
        _, y, x = cost_map.index(at)
        is_upwind = (across - x) * wind_x + (down - y) * wind_y > 0.6 * metres
        hides_scent = cost_map.where(lambda ground: ground.water or ground.fragrance > 0)
        cost += SCENT_COST * (is_upwind & ~hides_scent[SURFACE])
    return cost * (metres <= WATCH_METRES)
