"""The behaviour of going into burrows after prey."""

import numpy as np

from game.basics.actions import Action
from game.basics.grid import BURROW, SURFACE
from game.minds.hunt_progress import give_up_hunt
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.stalking import SNIFF_COOLDOWN_TURNS, search_on_arrival
from game.minds.walking import go_to
from game.rules.movement import digs_deep

BURROW_SEARCH_METRES = 14


def dig(situation: Situation) -> Action | None:
    """Go underground after prey, digging where it does not fit, or search a nearby burrow."""
    traits, quarry = situation.traits, situation.beliefs.quarry
    if not situation.is_hunting or not traits.dig_depth:
        return None
    digs = traits.digging > 0
    if quarry and quarry.place.layer == BURROW:
        return _pursue_below(situation, quarry)
    # One that is after a particular party has no time to search every burrow.
    is_busy = quarry or situation.view.track or traits.relentless
    if is_busy or not digs_deep(situation.content.rules, traits):
        return None
    state = situation.states.digging
    if not state.burrow and situation.restart_if_due(state.last_looked_for_burrows, 10):
        cost_map = situation.cost_map(BURROW_SEARCH_METRES)
        mouths_below = np.stack([cost_map.mouths & False, cost_map.mouths])
        if mouth := situation.nearest_tile(cost_map, mouths_below):
            state.burrow = state.entrance = mouth
    if state.burrow:
        if step := go_to(situation, state.burrow, digs=digs):
            return step
        situation.avoid(state.burrow, 2 * situation.tuning.give_up_turns)
        state.burrow = None
        return Action("sniff")
    return None


def _pursue_below(situation: Situation, quarry: Belief) -> Action | None:
    """Step or dig towards quarry that is underground, and give up if it is too deep."""
    traits, state = situation.traits, situation.states.digging
    if situation.turns_since(state.last_went_after_prey) > traits.patience:
        situation.restart(state.began)
    situation.restart(state.last_went_after_prey)
    here = situation.here
    if here.layer == SURFACE:
        state.entrance = here
    too_deep = situation.metres_to(state.entrance or here) >= traits.dig_depth
    # A hunter that only digs at the mouth can tell from there that its prey is out of reach.
    hopeless = here.layer == BURROW or situation.turns_since(state.began) > traits.patience
    if too_deep or (hopeless and not digs_deep(situation.content.rules, situation.traits)):
        give_up_hunt(situation)
        return None
    vague = quarry.doubt > situation.tuning.smell_guess
    if vague and situation.restart_if_due(
        situation.states.sensing.last_sniffed, SNIFF_COOLDOWN_TURNS
    ):
        return Action("sniff")
    return go_to(situation, quarry.place, digs=traits.digging > 0) or search_on_arrival(
        situation, quarry
    )
