"""Behaviours for an undisturbed animal: going home, resting, roaming and driving."""

from itertools import takewhile

from game.animal.classifying import is_prey
from game.animal.cost_map import step_costs
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS, turned
from game.basics.grid import SURFACE, Place, distance
from game.minds.behaviour_state import NEVER
from game.minds.feeding import eat_grass
from game.minds.residents import drive_round, patrol
from game.minds.situation import Situation
from game.minds.walking import go_to, queue_steps, straight_route

MAX_LEG_METRES = 22
"""How far it roams at a stretch."""
MAX_LEG_TURNS = 88
RETRY_TURNS = 10
"""How long it waits after choosing a place that it cannot set off for."""
RESTED_LEVEL = 20
"""Once it lies down, it rests until tiredness and cold are both below this."""
IDLE_PLAN_TURNS = 40
"""How long it sleeps or idles between decisions."""
WALK_PLAN_STEPS = 10
"""How far it walks between decisions."""
PARKED_TURNS = 180
"""The time between a car's trips."""


def go_home(situation: Situation) -> Action | None:
    """Walk home if it needs to rest."""
    # A warren's sleepers do not all fit in one spot.
    near = 3 if situation.here.layer else 1
    step = go_to(situation, situation.view.home, near=near) if _needs_rest(situation) else None
    return step and queue_steps(situation, step, WALK_PLAN_STEPS)


def rest(situation: Situation) -> Action | None:
    """Rest where it is, if it needs to."""
    if not _needs_rest(situation):
        return None
    situation.restart(situation.states.resting.last_rested)
    return situation.repeat(
        WAIT if Action("rest") in situation.plan.refused else Action("rest"), IDLE_PLAN_TURNS
    )


def roam(situation: Situation) -> Action | None:
    """Walk between random places in its home range, pausing at each."""
    if not situation.is_awake:
        return situation.repeat(WAIT, IDLE_PLAN_TURNS)
    if situation.traits.patrol:
        return patrol(situation)
    state, turn = situation.states.roaming, situation.turn
    if state.destination and situation.turns_since(state.last_set_off) < MAX_LEG_TURNS:
        if step := go_to(situation, state.destination, near=1):
            return queue_steps(situation, step, WALK_PLAN_STEPS)
        state.destination = None
        state.pause_until = turn + situation.random_below(
            3 if situation.is_hunting else situation.traits.idle_turns, "pause"
        )
    if turn <= state.pause_until:
        idling = eat_grass(situation, extra_hunger=100) or _idle_action(situation)
        situation.repeat(
            idling if idling.verb == "eat" else WAIT,
            min(state.pause_until - turn, IDLE_PLAN_TURNS),
        )
        return idling
    state.destination = _random_destination(situation)
    situation.restart(state.last_set_off)
    if step := go_to(situation, state.destination, near=1):
        return step
    # A pause follows a walk. Having gone nowhere, it tries another place soon.
    state.destination, state.pause_until = None, turn + RETRY_TURNS
    return _idle_action(situation)


def drive(situation: Situation) -> Action | None:
    """Run along the road to its end, wait there, and then come back, unless it has a round."""
    if situation.traits.patrol:
        return drive_round(situation)
    facing, state = situation.view.me.facing, situation.states.roaming
    if situation.turns_since(state.last_parked) < PARKED_TURNS:
        return situation.repeat(WAIT, PARKED_TURNS - situation.turns_since(state.last_parked))
    turning = (
        situation.turns_since(state.last_parked) <= PARKED_TURNS + 1 and not situation.view.mid_turn
    )
    for eighths in (
        (0, 1, -1, 4, 3, -3)
        if turning or (state.last_parked.turn == NEVER and not situation.plan.behaviour)
        else (0, 1, -1)
    ):
        if situation.terrain_at(situation.here.step(way := turned(facing, eighths))).road:
            straight = takewhile(
                lambda far: situation.terrain_at(situation.here.step(way, far)).road, range(2, 20)
            )
            return situation.repeat(Action("run", way), len(list(straight)))
    situation.restart(state.last_parked)
    return WAIT


def _needs_rest(situation: Situation) -> bool:
    """Return whether it is outside its active hours, or is tired or cold."""
    condition, pressing = situation.condition, situation.content.rules.needs.pressing
    worn = max(condition.tiredness, condition.cold)
    return not situation.is_awake or worn >= (
        RESTED_LEVEL
        if situation.turns_since(situation.states.resting.last_rested) <= IDLE_PLAN_TURNS + 2
        else pressing
    )


def _idle_action(situation: Situation) -> Action:
    """Return something to do while standing: an occasional cry, turning to look, or waiting."""
    traits = situation.traits
    if (
        traits.voice
        and traits.hunts
        and situation.restart_if_due(situation.states.social.last_cried, 120)
        and not situation.random_below(2, "cry")
    ):
        quiet = situation.content.noise[traits.voice].means is None
        if quiet:
            return Action("call")
    if traits.view_angle < 360:
        return Action("face", turned(situation.view.me.facing, 3))
    return WAIT


def _random_destination(situation: Situation) -> Place:
    """Return a random place in its home range. A hunter favours places with signs of prey."""
    home, traits = situation.view.home, situation.traits
    home_range = min(traits.home_range, traits.keeps_within or traits.home_range)
    prey_places = [
        percept.at
        for percept in situation.view.remembered
        if percept.at and is_prey(percept, situation.traits, situation.content)
    ]
    hunts_afield = situation.is_hunting and not traits.keeps_within
    if prey_places and hunts_afield and not situation.random_below(3, "haunt"):
        return prey_places[situation.random_below(len(prey_places), "which haunt")]
    surface_costs = step_costs(situation.content, situation.traits)[SURFACE]
    wind = (
        situation.view.sky.wind_from
        if situation.traits.keen_nose and situation.is_hunting
        else None
    )
    lair = situation.states.fleeing.fled_from
    kept_from_home = lair is not None and situation.is_avoiding(lair)
    for attempt in range(6):
        metres = 3 + situation.random_below(min(home_range, MAX_LEG_METRES), "how far", attempt)
        way = DIRECTIONS[situation.random_below(8, "which way", attempt)]
        if wind and attempt < 3 and situation.metres_to(home) < home_range // 2:
            # An animal that hunts by smell heads into the wind.
            way = turned(wind, situation.random_below(3, "quartering", attempt) - 1)
        x, y, _ = situation.here.away(way, metres).away(
            turned(way, 2), situation.random_below(metres, "aside") - metres // 2
        )
        place = Place(x, y)
        easy = (
            situation.view.chart.holds(place)
            and surface_costs[situation.view.chart.code(place)] == 1
        )
        if easy and (kept_from_home or distance(place, home) <= home_range):
            # A grazer has no reason to go round or through anything.
            needs_straight_route = not (
                situation.traits.hunts or situation.here.layer or attempt > 3
            )
            if not needs_straight_route or straight_route(situation, place, set()):
                return place
    return Place(home.x, home.y)
