"""Chooses a wild animal's action: the first from its behaviours, in order of weight."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.grid import Place
from game.content.catalogue import Content
from game.minds import (
    alarms,
    ambushing,
    casting,
    chasing,
    digging,
    digging_out,
    dodging,
    escaping,
    feeding,
    feigning,
    flushing,
    hazards,
    hole_watching,
    listening,
    lures,
    pursuing,
    routine,
    social,
    stalking,
    surrounding,
    territory,
    tracking,
)
from game.minds.beliefs import update_beliefs
from game.minds.hunt_progress import give_up_hunt
from game.minds.mind import Mind
from game.minds.residents import within_limit
from game.minds.situation import Situation

OSCILLATION_STEPS = 10
"""Steps back and forth between two tiles, after which an animal counts as stuck."""
NO_RETURN_TURNS = 40
"""How long a stuck animal refuses to step back. It is not for ever: that may be the way out."""
Behaviour = Callable[[Situation], Action | None]
"""Returns an action, or None if it has nothing to do and the next behaviour should be tried."""


BEHAVIOURS: dict[str, Behaviour] = {
    "fight": escaping.fight,
    "flee": hazards.flee,
    "freeze": escaping.freeze,
    "feign_injury": feigning.feign_injury,
    "raise_alarm": alarms.raise_alarm,
    "ambush": ambushing.ambush,
    "chase": chasing.chase,
    "dig": digging.dig,
    "dig_out": digging_out.dig_out,
    "investigate": stalking.investigate,
    "inspect_noise": lures.inspect_noise,
    "inspect_scent": lures.inspect_scent,
    "flush": flushing.flush,
    "defend_territory": territory.defend_territory,
    "leave_territory": territory.leave_territory,
    "listen": listening.listen,
    "shoot": chasing.shoot,
    "stalk": stalking.stalk,
    "surround": surrounding.surround,
    "drink": feeding.drink,
    "drive": routine.drive,
    "feed": feeding.feed,
    "go_home": routine.go_home,
    "graze": feeding.graze,
    "lie_up": pursuing.lie_up,
    "pursue": pursuing.pursue,
    "rest": routine.rest,
    "roam": routine.roam,
    "challenge": social.challenge,
    "court": social.court,
    "follow": social.follow,
    "mark_territory": social.mark_territory,
    "cast_about": casting.cast_about,
    "watch_hole": hole_watching.watch_hole,
    "track": tracking.track,
}


def decide(view: View, mind: Mind, content: Content) -> Action:
    """Return the next action of a wild animal."""
    situation = Situation(view, mind, content)
    if pause := _stop_shuttling(situation):
        return pause
    action = first_action(situation, _behaviours_for(situation.traits.behaviours))
    return hazards.heed_traffic(situation, action)


def posture(mind: Mind, action: Action) -> str | None:
    """Return how an action looks to a watcher, if its behaviour makes it look unlike its verb."""
    behaviour = mind.plan.behaviour
    if behaviour in ("track", "cast_about") and action.verb in ("move", "search"):
        return "casting"
    return "waiting" if behaviour == "watch_hole" and action.verb in ("wait", "face") else None


def first_action(situation: Situation, behaviours: Iterable[tuple[str, Behaviour]]) -> Action:
    """Update the beliefs, and return the first action from the behaviours that was not refused."""
    # A wild animal that knew of no hunter before the strike is too startled to dodge.
    was_warned = situation.beliefs.threat is not None
    update_beliefs(situation)
    plan = situation.plan
    # Whatever can flee dodges first, so a mod's prey needs no behaviour for it.
    can_flee = situation.beliefs.threat and (
        situation.view.leader or (was_warned and "flee" in dict(situation.traits.behaviours))
    )
    if can_flee and (action := dodging.dodge(situation)):
        plan.behaviour = "dodge"
        return action
    for name, behaviour in behaviours:
        action = behaviour(situation)
        if action and action not in plan.refused:
            plan.behaviour = name
            return within_limit(situation, action) if situation.traits.keeps_within else action
        plan.actions = []
    plan.behaviour = ""
    return WAIT


@lru_cache(maxsize=256)
def _behaviours_for(weights: tuple[tuple[str, int], ...]) -> tuple[tuple[str, Behaviour], ...]:
    """Return the name and function of each behaviour in a creature's sorted weights."""
    return tuple((name, BEHAVIOURS[name]) for name, _ in weights)


def is_oscillating(situation: Situation) -> bool:
    """Record its place, and return whether it keeps stepping between the same two tiles.

    Two goals can undo each other's steps, as can two animals in a tunnel.
    """
    places = situation.navigation.recent_places
    if situation.here not in places[-1:]:
        places[:] = [*places[1 - OSCILLATION_STEPS :], situation.here]
    turned_back = len(places) == OSCILLATION_STEPS and places[-1] == places[-3]
    return turned_back and len(set(places)) == 2 and not situation.states.hunting.holding


def _stop_shuttling(situation: Situation) -> Action | None:
    """If it is stuck between two tiles, refuse the step back. Return a wait if it should pause.

    A pause alone is not enough, since any alert ends it. A refusal binds every behaviour, and the
    animal counts as stuck until it reaches a third tile.
    """
    navigation, last_stuck = situation.navigation, situation.states.walking.last_stuck
    has_moved = situation.here not in navigation.recent_places[-1:]
    if not is_oscillating(situation):
        return None
    steps_back = _steps_to(situation, navigation.recent_places[-2])
    if has_moved:
        situation.restart(last_stuck)
        _drop_goals(situation)
        if not steps_back:
            navigation.recent_places = []
        if not (steps_back and situation.beliefs.threat):
            return situation.repeat(WAIT, OSCILLATION_STEPS)
    if situation.turns_since(last_stuck) <= NO_RETURN_TURNS:
        situation.plan.refused += steps_back
    return None


def _steps_to(situation: Situation, place: Place) -> tuple[Action, ...]:
    """Return every action that would take it to a place in one step."""
    here, track = situation.here, situation.view.track
    steps = [Action("track")] if track and track.ahead == place else []
    if place == here.flipped():
        steps.append(Action("enter"))
    elif place == here.step(direction := here.towards(place)):
        steps += [Action(verb, direction) for verb in ("move", "run", "creep", "jink")]
    return tuple(steps)


def _drop_goals(situation: Situation) -> None:
    """Abandon its hunt and destinations."""
    beliefs = situation.beliefs
    for belief in (beliefs.unidentified, beliefs.quarry):
        if belief:
            situation.avoid(belief.place, situation.traits.patience)
    if situation.traits.hunts:
        give_up_hunt(situation)
    navigation = situation.navigation
    beliefs.unidentified, navigation.route = None, []
    states = situation.states
    states.digging.burrow = states.ambushing.place = states.feeding.water = None
    if states.fleeing.safety:
        states.fleeing.safety = navigation.goal = situation.here
