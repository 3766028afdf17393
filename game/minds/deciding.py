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
    behaviour.__name__: behaviour
    for behaviour in (
        escaping.fight,
        escaping.flee,
        escaping.freeze,
        escaping.raise_alarm,
        hunting.ambush,
        hunting.chase,
        hunting.dig,
        hunting.investigate,
        hunting.shoot,
        hunting.stalk,
        living.drink,
        living.drive,
        living.feed,
        living.go_home,
        living.graze,
        living.rest,
        living.roam,
        society.challenge,
        society.court,
        society.follow,
        society.mark_territory,
        tracking.cast_about,
        tracking.track,
    )
}


def decide(view: View, mind: Mind, content: Content) -> Action:
    now = Situation(view, mind, content)
    if dithers(now):
        return _think_again(now)
    return first_of(now, _in_order(now.traits.behaviours))


def first_of(now: Situation, behaviours: Iterable[Behaviour]) -> Action:
    believe(now)
    for behaviour in behaviours:
        action = behaviour(now)
        if action and action not in now.mind.refused:
            now.mind.behaviour = behaviour.__name__
            return action
        now.mind.plan = []
    now.mind.behaviour = ""
    return WAIT


@lru_cache(maxsize=256)
def _in_order(weights: tuple[tuple[str, int], ...]) -> tuple[Behaviour, ...]:
    return tuple(BEHAVIOURS[name] for name, _ in weights)


def dithers(now: Situation) -> bool:
    """Two aims can undo each other's steps, as can two animals in a tunnel."""
    places = now.mind.places
    if now.here not in places[-1:]:
        places[:] = [*places[1 - DITHER :], now.here]
    turned_back = len(places) == DITHER and places[-1] == places[-3]
    return turned_back and len(set(places)) == 2 and not now.mind.holding


def _think_again(now: Situation) -> Action:
    """It drops whatever it was about, and stands a while."""
    mind = now.mind
    for aim in (mind.puzzle, mind.quarry):
        if aim:
            now.shun(aim.place, now.traits.patience)
    if now.traits.hunts:
        give_up(now)
    mind.puzzle, mind.places, mind.route = None, [], []
    for name in ("burrow", "ambush", "water"):
        mind.spots.pop(name, None)
    if "safety" in mind.spots:
        mind.spots["safety"] = mind.route_goal = now.here
    return now.keep_at(WAIT, DITHER)
