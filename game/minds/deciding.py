"""A wild animal's mind: the heaviest of its behaviours that has something to do."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.content.catalogue import Content
from game.minds import escaping, hunting, living, society, tracking
from game.minds.believing import believe, give_up
from game.minds.mind import Mind
from game.minds.situation import Situation

DITHER = 10
"""Steps to and fro that show it is getting nowhere."""
Behaviour = Callable[[Situation], Action | None]

BEHAVIOURS: dict[str, Behaviour] = {
    "fight": escaping.fight,
    "flee": escaping.flee,
    "freeze": escaping.freeze,
    "raise_alarm": escaping.raise_alarm,
    "ambush": hunting.ambush,
    "chase": hunting.chase,
    "dig": hunting.dig,
    "investigate": hunting.investigate,
    "shoot": hunting.shoot,
    "stalk": hunting.stalk,
    "drink": living.drink,
    "drive": living.drive,
    "feed": living.feed,
    "go_home": living.go_home,
    "graze": living.graze,
    "rest": living.rest,
    "roam": living.roam,
    "challenge": society.challenge,
    "court": society.court,
    "follow": society.follow,
    "mark_territory": society.mark_territory,
    "cast_about": tracking.cast_about,
    "track": tracking.track,
}


def decide(view: View, mind: Mind, content: Content) -> Action:
    now = Situation(view, mind, content)
    if dithers(now):
        return _think_again(now)
    return first_of(now, _in_order(now.traits.behaviours))


def first_of(now: Situation, behaviours: Iterable[tuple[str, Behaviour]]) -> Action:
    believe(now)
    plan = now.plan
    for name, behaviour in behaviours:
        action = behaviour(now)
        if action and action not in plan.refused:
            plan.behaviour = name
            return action
        plan.actions = []
    plan.behaviour = ""
    return WAIT


@lru_cache(maxsize=256)
def _in_order(weights: tuple[tuple[str, int], ...]) -> tuple[tuple[str, Behaviour], ...]:
    return tuple((name, BEHAVIOURS[name]) for name, _ in weights)


def dithers(now: Situation) -> bool:
    """Two aims can undo each other's steps, as can two animals in a tunnel."""
    places = now.navigation.recent_places
    if now.here not in places[-1:]:
        places[:] = [*places[1 - DITHER :], now.here]
    turned_back = len(places) == DITHER and places[-1] == places[-3]
    return turned_back and len(set(places)) == 2 and not now.states.hunting.holding


def _think_again(now: Situation) -> Action:
    """It drops whatever it was about, and stands a while."""
    beliefs = now.beliefs
    for aim in (beliefs.unidentified, beliefs.quarry):
        if aim:
            now.shun(aim.place, now.traits.patience)
    if now.traits.hunts:
        give_up(now)
    navigation = now.navigation
    beliefs.unidentified, navigation.recent_places, navigation.route = None, [], []
    now.states.digging.burrow = now.states.ambushing.place = now.states.feeding.water = None
    state = now.states.fleeing
    if state.safety:
        state.safety = navigation.goal = now.here
    return now.keep_at(WAIT, DITHER)
