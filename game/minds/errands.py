"""What a companion does when it is sent to decoy, keep watch or dig, and how it comes back."""

import numpy as np

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.corridor import is_corridor, metres_ahead_map
from game.animal.cost_map import path_costs
from game.animal.errands import hunter_to_lure, is_errand
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.lines import line_tiles
from game.minds.behaviour_state import NEVER, ErrandState
from game.minds.bot_pressing_on import is_after_party, must_press_on
from game.minds.escaping import step_to_safety
from game.minds.following import LAGGING_METRES, LOST_TURNS, party_leader
from game.minds.orders import keep_watch
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.walking import go_to, go_to_friend, with_wide_berth
from game.rules.movement import can_step

CLOSEST_SHAM_METRES = 8
"""A decoy does not feign a limp for a hunter that is nearer than this."""
LYING_LOW_TURNS = 6
"""A decoy starts back once it has not had to flee for this long."""


def run_errand(situation: Situation) -> Action | None:
    """Go to the errand's place and do its work there, until that is done or has taken too long."""
    me, state = situation.view.me, _state(situation)
    if not state or state.finished.turn != NEVER:
        return None
    action = None
    if state.arrived.turn != NEVER or situation.turn - (me.ordered or 0) <= _limit(situation):
        action = {"decoy": _decoy, "dig": _dig}.get(me.order, _watch)(situation, state)
    if not action:
        situation.restart(state.finished)
    return action and keep_off_road(situation, action, None)


def come_back(situation: Situation) -> Action | None:
    """Go back to where the leader was last known, and then follow again."""
    state = _state(situation)
    if not state or state.finished.turn == NEVER:
        return None
    leader, threat = party_leader(situation), situation.beliefs.threat
    has_time = situation.turns_since(state.finished) <= _limit(situation)
    is_chased = (
        situation.turns_since(situation.states.fleeing.last_sought_safety) <= LYING_LOW_TURNS
    )
    if has_time and threat and is_chased and situation.view.me.order == "decoy":
        # Going back now would bring the hunter with it.
        return WAIT
    step = go_to_friend(situation, leader.place, _gait(situation), LAGGING_METRES)
    # On a journey, a leader that was going on is better met farther on.
    is_gone = leader.turn < situation.turn - LOST_TURNS and leader.doing in MOVING_ACTIVITIES
    if step and has_time and not (is_gone and must_press_on(situation)):
        return keep_off_road(situation, step, None)
    return Action("order", word="follow", text=situation.view.me.name)


def draw_chase(situation: Situation) -> Action | None:
    """As a decoy, keep the eye of a hunter that is after the party, and lead it off to one side."""
    me, state = situation.view.me, _state(situation)
    if not state or me.order != "decoy" or situation.here.layer:
        return None
    hunter = hunter_to_lure(situation.view, situation.content)
    if not (hunter and hunter.at and is_after_party(situation, hunter)):
        return None
    leader, metres = party_leader(situation).place, situation.metres_to(hunter.at)
    if state.finished.turn != NEVER and hunter.doing != "running":
        return None
    # A hunter goes for the nearest prey, unless another limps.
    could_turn = distance(hunter.at, leader) <= metres + CLOSEST_SHAM_METRES
    can_sham = (
        situation.traits.lame_health and 2 * situation.condition.stamina > situation.traits.stamina
    )
    if can_sham and could_turn and (step := _step_aside(situation, hunter.at)):
        return step
    if hunter.target == me.name and (threat := situation.beliefs.threat):
        situation.restart(state.finished)
        return step_to_safety(situation, threat, "run")
    if me.order_at or state.finished.turn != NEVER:
        return None
    return _once(situation, state, "thump")


def _state(situation: Situation) -> ErrandState | None:
    """Return the state of its errand, which is new for each order, or None if it has none."""
    me, states = situation.view.me, situation.states
    if not is_errand(me.order, me.order_at):
        return None
    if states.errand.order != (order := (me.order, me.order_at, me.ordered)):
        known = [contact.serial for contact in situation.view.contacts if contact.threat]
        states.errand = ErrandState(order, me.order_at, known)
    return states.errand


def _limit(situation: Situation) -> int:
    return situation.content.rules.party.errand_turns


def _gait(situation: Situation) -> str:
    """Return a run while it has breath to spare and no hunter is about to hear it."""
    has_breath = 3 * situation.condition.stamina > 2 * situation.traits.stamina
    return "run" if has_breath and not situation.beliefs.threat else "move"


def _set_out(situation: Situation, state: ErrandState, near: int = 0) -> Action | None:
    """Return a step towards the errand's place, or None once it has got as near as it can."""
    if state.arrived.turn != NEVER:
        return None
    if situation.states.fleeing.last_sought_safety.turn > (situation.view.me.ordered or 0):
        # A hunter has turned it back, and would do so again.
        situation.restart(state.arrived)
        return None
    step = go_to(situation, state.place or situation.here, _gait(situation), near)
    if not step:
        situation.restart(state.arrived)
    return step


def _once(situation: Situation, state: ErrandState, verb: str) -> Action | None:
    if verb in state.done:
        return None
    state.done.append(verb)
    return Action(verb)


def _decoy(situation: Situation, state: ErrandState) -> Action | None:
    """Leave a strong mark at the place. If a hunter is known, thump there and let it look."""
    hunter = hunter_to_lure(situation.view, situation.content)
    if not state.place:
        state.place = _lure_place(situation, hunter.at) if hunter and hunter.at else None
        if not state.place:
            return None
    if step := _set_out(situation, state, near=1):
        return step
    if (
        situation.metres_to(party_leader(situation).place)
        <= LAGGING_METRES
        < distance(situation.here, state.place)
    ):
        return None
    is_dry = situation.condition.thirst >= situation.content.rules.needs.pressing
    can_spray = not is_dry and not situation.terrain_at(situation.here).water
    if can_spray and (mark := _once(situation, state, "spray")):
        return mark
    is_luring = hunter or not situation.view.me.order_at
    if is_luring and situation.traits.thumps and (thump := _once(situation, state, "thump")):
        return thump
    is_fresh = situation.turns_since(state.arrived) < situation.content.rules.party.lure_turns
    if (
        is_fresh
        and hunter
        and hunter.at
        and hunter.stance == "unaware"
        and situation.traits.lame_health
    ):
        return _step_aside(situation, hunter.at)
    return None


def _lure_place(situation: Situation, hunter: Place) -> Place | None:
    """Return the nearest place from which the hunter can be called away from the leader."""
    metres = situation.content.rules.party.lure_metres
    cost_map = situation.cost_map(metres + 2, hunter)
    costs = with_wide_berth(situation, cost_map, cost_map.costs(situation.traits))
    scores = path_costs(cost_map.paths(costs, situation.here))
    scores += 6 * np.abs(cost_map.metres_from(hunter) - metres)
    leader = party_leader(situation).place
    scores += 6 * np.maximum(metres - cost_map.metres_from(leader), 0)
    if is_corridor(situation.view):
        # A hunter that was drawn onward would still be in the party's way.
        scores += np.maximum(metres_ahead_map(situation.view, cost_map), 0)
    scores[BURROW] = np.inf
    return cost_map.lowest(scores)


def _step_aside(situation: Situation, hunter: Place) -> Action | None:
    """Return a step that would lead the hunter wide of the leader: a limp, if there is room."""
    gait = "run" if situation.metres_to(hunter) < CLOSEST_SHAM_METRES else "hobble"
    here, leader = situation.here, party_leader(situation).place
    chart = situation.view.chart

    def merit(step: Action) -> tuple[bool, int]:
        ahead = here.away(step.direction, 10)
        is_away = distance(ahead, hunter) > distance(here, hunter) + 3 and chart.holds(ahead)
        return is_away, min(distance(tile, leader) for tile in line_tiles(hunter, ahead) or [ahead])

    steps = [
        step
        for step in (Action(gait, way) for way in DIRECTIONS)
        if step not in situation.plan.refused
        if can_step(situation.content, chart, situation.traits, here, here.step(step.direction))
    ]
    return max(steps, key=merit, default=None)


def _watch(situation: Situation, state: ErrandState) -> Action | None:
    """Listen and sniff at the place. At a new hunter, or a close one, thump and leave."""
    if "thump" in state.done:
        return None
    if step := _set_out(situation, state):
        return step
    is_over = situation.turns_since(state.arrived) >= situation.content.rules.party.watch_turns
    if is_over or situation.metres_to(state.place or situation.here) > LAGGING_METRES:
        return None
    for contact in situation.view.contacts:
        is_close = contact.at and situation.metres_to(contact.at) <= situation.traits.flight_range
        if (
            contact.threat
            and contact.sensed_now
            and (is_close or contact.serial not in state.known)
        ):
            return _once(situation, state, "thump") if situation.traits.thumps else None
    return keep_watch(situation)


def _dig(situation: Situation, state: ErrandState) -> Action | None:
    """Sink a hole at the place, and dig a tunnel from it that the whole party fits in."""
    here = situation.here
    mouth = state.place = state.place or here._replace(layer=SURFACE)
    if situation.turn - (situation.view.me.ordered or 0) > 2 * _limit(situation):
        return None
    if here.layer == SURFACE:
        if here != mouth:
            return go_to(situation, mouth, _gait(situation))
        situation.restart(state.arrived)
        action = Action("enter" if situation.terrain_at(here).mouth else "burrow")
        return None if action in situation.plan.refused else action
    members = sum(member.alive for member in situation.view.party)
    depth = distance(here, mouth)
    if depth >= situation.content.rules.party.hole_metres + members - 1:
        return None
    chart = situation.view.chart
    ways = sorted(DIRECTIONS[::2], key=lambda way: -distance(here.step(way, 5), mouth))
    for way in ways:
        ahead = here.step(way)
        if not chart.holds(here.step(way, 2)) or distance(here.step(way, 2), mouth) <= depth:
            continue
        action = Action("dig" if situation.terrain_at(ahead).solid else "move", way)
        if action not in situation.plan.refused:
            return action
    return None
