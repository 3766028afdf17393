"""A wild animal's mind: the heaviest of its behaviours that has something to do."""

from collections.abc import Callable, Iterable

from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.content.catalogue import Content
from game.minds import escaping, hunting, living, society, tracking
from game.minds.believing import believe
from game.minds.mind import Mind
from game.minds.situation import Situation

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
    return first_of(now, (BEHAVIOURS[name] for name, _ in now.traits.behaviours))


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
