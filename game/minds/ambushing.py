"""The behaviour of lying in wait for prey."""

import numpy as np

from game.animal.classifying import MOVING_ACTIVITIES
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, Place
from game.basics.masks import dilate_layers
from game.minds.situation import Situation
from game.minds.walking import go_to

AMBUSH_TURNS = 300
"""How long it waits in one place, and then how long it avoids that place."""
WAIT_PLAN_TURNS = 4
"""How long it lies still between decisions."""


def ambush(situation: Situation) -> Action | None:
    """Hide by a gap or a burrow mouth, and try another if nothing comes."""
    quarry = situation.beliefs.quarry
    # Prey that has settled will not come to it.
    if not situation.is_hunting or (
        quarry and not quarry.doubt and quarry.doing not in MOVING_ACTIVITIES
    ):
        return None
    state = situation.states.ambushing
    if state.place and situation.turns_since(state.last_chose_place) > AMBUSH_TURNS:
        situation.avoid(state.place, AMBUSH_TURNS)
        state.place = None
    if not state.place:
        if not situation.restart_if_due(state.last_chose_place, 20):
            return None
        if not (spot := _choose_ambush_place(situation)):
            return None
        state.place = spot
    if step := go_to(situation, state.place):
        return step
    if situation.here != state.place:
        situation.avoid(state.place, AMBUSH_TURNS)
        state.place = None
        return None
    if situation.view.me.doing != "hidden":
        return Action("hide")
    return situation.repeat(WAIT, WAIT_PLAN_TURNS)


def _choose_ambush_place(situation: Situation) -> Place | None:
    """Return the nearest cover by a gap or a burrow mouth, or else the nearest cover."""
    cost_map = situation.cost_map(situation.traits.home_range)
    blocked = np.pad(cost_map.where(lambda ground: ground.opaque or ground.solid)[SURFACE], 1)
    between = (blocked[:-2, 1:-1] & blocked[2:, 1:-1]) | (blocked[1:-1, :-2] & blocked[1:-1, 2:])
    by_passage = dilate_layers((cost_map.mouths | (between & ~blocked[1:-1, 1:-1]))[None], 2)
    cover = cost_map.where(lambda ground: ground.concealment is not None and not ground.opaque)
    cover &= cost_map.costs(situation.traits) > 0
    return situation.nearest_tile(cost_map, cover & by_passage) or situation.nearest_tile(
        cost_map, cover
    )
