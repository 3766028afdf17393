"""How the careful bot explores when it has no sign to follow."""

import numpy as np

from game.animal.cost_map import borders_unknown, path_costs
from game.animal.view import Aim
from game.basics.actions import Action
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.minds.bot_following import MARK_METRES
from game.minds.bot_goals import PLANNING_METRES, is_search_goal, is_searching_for_goal
from game.minds.situation import Situation
from game.minds.walking import THREAT_CLEARANCE_METRES, go_to, set_route

SQUARE_METRES = 7
"""The side of the grid squares that it counts as visited."""


def explore(situation: Situation) -> Action | None:
    """Go down every burrow and over all the ground, nearest first."""
    goal = situation.view.goal
    if not goal or not is_search_goal(goal):
        return None
    state = situation.states.exploring
    target = state.destination
    beliefs = situation.beliefs
    # A target beside a hunter would have it walk up and run away again, over and over.
    hunter = beliefs.threat.place if beliefs.threat and not beliefs.threat.doubt else None
    guarded = (
        target
        and hunter
        and target.layer == hunter.layer
        and distance(target, hunter) <= THREAT_CLEARANCE_METRES
    )
    if (
        target
        and not guarded
        and not _is_explored_tunnel(situation, target)
        and (step := go_to(situation, target))
    ):
        return step
    if target:
        situation.avoid(target, situation.tuning.give_up_turns)
    if not situation.restart_if_due(state.last_explored, 1) and not target:
        return None
    state.destination = _choose_target(situation, goal, hunter)
    return go_to(situation, state.destination) if state.destination else None


def _choose_target(situation: Situation, goal: Aim, hunter: Place | None) -> Place | None:
    """Return the best place to explore next, and set the route to it.

    Unlike the player's command, which takes the nearest frontier tile, this also covers ground that
    has been seen from afar, since marks are noticed only from close by.
    """
    cost_map = situation.cost_map(PLANNING_METRES)
    here = situation.here
    paths = cost_map.paths(cost_map.costs(situation.traits), here)
    edge = cost_map.frontier()
    scores = np.full(cost_map.codes.shape, np.inf)
    scores[SURFACE] = np.where(edge[SURFACE], 0, 12)
    if not goal.at and not goal.stage:
        scores[BURROW][edge[BURROW]] = -25
    bot = situation.mind.bot
    if bot.latest_mark and is_searching_for_goal(situation):
        # The longer since the last mark, the farther on the scout is likely to have left the next.
        turns = situation.turns_since(situation.states.exploring.last_read_mark)
        metres = 2 * MARK_METRES + min(turns // 3, PLANNING_METRES)
        expected_mark = bot.latest_mark.place.away(bot.latest_mark.facing, metres)
        scores += 1.5 * cost_map.metres_from(expected_mark)
    elif goal.stage and is_searching_for_goal(situation):
        # With no sign to go by, the way on is most likely far from where it came in.
        scores -= cost_map.metres_from(situation.view.home) / 2
    for column, row in bot.visited_squares:
        _, y, x = cost_map.index(Place(column * SQUARE_METRES, row * SQUARE_METRES))
        bottom, right = max(y + SQUARE_METRES, 0), max(x + SQUARE_METRES, 0)
        scores[SURFACE, max(y, 0) : bottom, max(x, 0) : right] += 1000
    scores[SURFACE][edge[SURFACE] & (cost_map.metres_from(here) <= 1)] = np.inf
    if hunter:
        scores[hunter.layer][cost_map.metres_from(hunter) <= THREAT_CLEARANCE_METRES] = np.inf
    cost_map.fill(scores, (here, *situation.navigation.avoided_until), np.inf)
    if target := cost_map.lowest(scores + path_costs(paths)):
        set_route(situation, paths.to(target))
    return target


def record_visited_square(situation: Situation) -> None:
    here = situation.here
    if here.layer == SURFACE:
        situation.mind.bot.visited_squares[here.x // SQUARE_METRES, here.y // SQUARE_METRES] = None


def _is_explored_tunnel(situation: Situation, target: Place) -> bool:
    """Return whether the target is underground, with no unexplored tile left beside it."""
    return target.layer != SURFACE and not borders_unknown(situation.view.chart, target)
