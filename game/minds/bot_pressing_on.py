"""How a bot crosses a region with a pursuer behind it: onward, by the least dangerous way."""

import numpy as np
from numpy.typing import NDArray

from game.animal.contacts import Contact
from game.animal.corridor import (
    has_way_out,
    is_corridor,
    metres_ahead,
    metres_ahead_map,
    metres_short_map,
    metres_to_far_edge,
)
from game.animal.cost_map import LocalCostMap
from game.animal.leaving import needed_objectives
from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import SURFACE, Place
from game.basics.senses import SMELL
from game.minds.bot_danger import danger_costs
from game.minds.bot_following import record_marks
from game.minds.bot_goals import is_search_goal
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.walking import go_to, set_route

PLANNING_METRES, LOOK_AHEAD_METRES = 40, 28
END_METRES = 8
"""In the last region, it looks for the scout once it is this near to the far edge."""
MARK_METRES = 14
"""How far from a mark it expects the next."""
LOST_METRES = 18
"""With more doubt than this, it no longer knows where a hunter is."""
MIN_LEAD_TURNS = 35
REPLAN_TURNS, SNIFF_TURNS = 3, 10
SEARCH_TURNS = 20
"""How long it leaves the search to other behaviours, after coming to the far edge."""
BACK_METRES, MAX_BACK_COST = 6, 10
ROUTE_DISCOUNT = 0.8
"""The old route counts as this much cheaper, so that it does not dither between two."""


def must_press_on(situation: Situation) -> bool:
    """Return whether it has a region to cross, with a pursuer behind or no way round a hunter."""
    view = situation.view
    is_crossing = bool(view.goal and view.goal.stage and is_search_goal(view.goal))
    return is_crossing and (view.pursuit is not None or is_corridor(view))


def press_on(situation: Situation, heeds_danger: bool = True) -> Action | None:
    """Step towards the region's goal or its far end. Return None once there, with no way out."""
    if not must_press_on(situation):
        return None
    record_marks(situation)
    state, navigation = situation.states.exploring, situation.navigation
    goal = _known_goal(situation)
    if goal == situation.here:
        return WAIT
    if (
        not goal
        and not has_way_out(situation.view)
        and metres_to_far_edge(situation.view) <= END_METRES
    ):
        situation.restart(state.last_misled)
    is_searching = situation.turns_since(state.last_misled) < SEARCH_TURNS
    if not goal and (is_searching or not is_corridor(situation.view)):
        return None
    if heeds_danger and _should_sniff(situation):
        return Action("sniff")
    is_stale = navigation.goal != state.destination or not navigation.route
    if situation.restart_if_due(state.last_explored, REPLAN_TURNS) or is_stale:
        state.destination = _plan_route(situation, goal, heeds_danger)
    step = go_to(situation, state.destination) if state.destination else None
    return keep_off_road(situation, step, None) if heeds_danger else step


def _should_sniff(situation: Situation) -> bool:
    """Return whether it smells a hunter that it has not placed, and can spare a turn to sniff."""
    contacts = situation.view.contacts
    is_unplaced = any(
        each.threat and each.sensed_now == (SMELL,) and (not each.at or each.doubt > LOST_METRES)
        for each in contacts
    )
    last_sniffed = situation.states.sensing.last_sniffed
    is_wanted = is_unplaced and has_time(situation)
    return is_wanted and situation.restart_if_due(last_sniffed, SNIFF_TURNS)


def is_after_party(situation: Situation, contact: Contact) -> bool:
    """Return whether a hunter is seen to be hunting the party, or heard running close by."""
    if not (contact.threat and contact.at and contact.sensed_now):
        return False
    if contact.seen:
        return contact.stance in ("hunting", "striking")
    return contact.doing == "running" and situation.metres_to(contact.at) <= MARK_METRES


def is_hunted(situation: Situation) -> bool:
    return any(is_after_party(situation, contact) for contact in situation.view.contacts)


def has_time(situation: Situation) -> bool:
    """Return whether it is crossing a region, and can afford to turn aside or to go slowly."""
    pursuit = situation.view.pursuit
    is_pressed = pursuit and pursuit.estimate < MIN_LEAD_TURNS
    return must_press_on(situation) and not (is_pressed or is_hunted(situation))


def _known_goal(situation: Situation) -> Place | None:
    """Return where an objective that it must do points, or else the best known way out."""
    view, mark = situation.view, situation.mind.bot.latest_mark
    if places := [entry.at for entry in needed_objectives(view) if entry.at]:
        return places[0]

    def preference(place: Place) -> tuple[bool, int]:
        across, down = (place.x - mark.place.x, place.y - mark.place.y) if mark else (0, 0)
        is_marked = bool(mark and mark.facing and alignment(mark.facing, across, down) > 0.85)
        return not is_marked, situation.metres_to(place)

    return min((way.at for way in view.exits), key=preference, default=None)


def _plan_route(situation: Situation, goal: Place | None, heeds_danger: bool) -> Place | None:
    """Set the cheapest route to the goal, or to somewhere well on, and return its end."""
    cost_map, here = situation.cost_map(PLANNING_METRES, goal), situation.here
    costs = cost_map.costs(situation.traits)
    weights = costs + (danger_costs(situation, cost_map) if heeds_danger else 0.0)
    weights = weights + _cost_of_going_back(situation, cost_map, goal)
    for place in filter(cost_map.contains, situation.navigation.route):
        weights[cost_map.index(place)] *= ROUTE_DISCOUNT
    # Twice the cost, so that the discount survives rounding.
    costs = np.where(costs > 0, np.clip(2 * weights, 1, 250), 0).astype(np.uint8)
    paths = cost_map.paths(costs, here)
    if goal:
        metres_left = cost_map.metres_from(goal) + 4.0 * (np.arange(2) != goal.layer)[:, None, None]
        extra = 1000 * metres_left
    else:
        extra = _onward_scores(situation, cost_map)
    if target := cost_map.cheapest(paths, extra):
        set_route(situation, paths.to(target))
    return target if target != here else None


def _cost_of_going_back(
    situation: Situation, cost_map: LocalCostMap, goal: Place | None
) -> NDArray[np.float64] | float:
    """Return a cost by `[y, x]` that rises behind the farthest that it has lately been.

    Unknown ground counts as open, so without this it would look for a way round far behind it.
    """
    view = situation.view
    if not is_corridor(view) or (goal and metres_ahead(view, goal) < 0):
        return 0.0
    farthest = max((metres_ahead(view, at) for at in situation.states.tricking.path), default=0)
    behind = farthest - BACK_METRES - metres_ahead_map(view, cost_map)
    return np.clip(behind, 0, MAX_BACK_COST).astype(np.float64)


def _onward_scores(situation: Situation, cost_map: LocalCostMap) -> NDArray[np.float64]:
    """Return a score by `[y, x]` that is low well on, and nearest to where a fresh mark points."""
    mark = situation.mind.bot.latest_mark
    shortfall = metres_short_map(situation.view, cost_map, LOOK_AHEAD_METRES, END_METRES // 2)
    scores: NDArray[np.float64] = (1000 * shortfall).astype(np.float64)
    if mark and mark.facing and situation.metres_to(mark.place) < LOOK_AHEAD_METRES:
        expected = mark.place.away(mark.facing, MARK_METRES)._replace(layer=SURFACE)
        scores += cost_map.metres_from(expected)
    return scores
