"""How a companion takes cover."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, Place
from game.minds.situation import Situation
from game.minds.walking import go_to


def take_cover(situation: Situation, metres: int) -> Action:
    """Hide where it is, or step towards the nearest free cover within range, or wait."""
    if situation.terrain_at(situation.here).concealment is not None:
        return WAIT if situation.view.me.doing == "hidden" else Action("hide")
    if situation.here.layer != SURFACE:
        return WAIT
    cost_map = situation.cost_map(metres)
    spot = situation.nearest_tile(cost_map, _free_cover(situation, cost_map))
    return (spot and go_to(situation, spot)) or WAIT


def cover_near(situation: Situation, leader: Place, metres: int) -> Action | None:
    """Hide, or step towards free cover, within some metres of the leader. None if there is none."""
    if situation.metres_to(leader) > metres:
        return None
    if situation.terrain_at(situation.here).concealment is not None:
        return take_cover(situation, 0)
    cost_map = situation.cost_map(metres, leader)
    cover = _free_cover(situation, cost_map) & (cost_map.metres_from(leader) <= metres)
    spot = situation.nearest_tile(cost_map, cover)
    return spot and go_to(situation, spot)


def _free_cover(situation: Situation, cost_map: LocalCostMap) -> NDArray[np.bool_]:
    cover = cost_map.where(lambda ground: ground.concealment is not None)
    cost_map.fill(cover, (member.place for member in situation.view.party if member.alive), False)
    return cover & (cost_map.costs(situation.traits) > 0)
