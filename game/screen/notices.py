"""Sifts a view for what is worth showing: each thing once, and threats first."""

from collections.abc import Container
from typing import NamedTuple

from game.animal.classifying import is_animal_present, is_prey, is_threat
from game.animal.percepts import Percept
from game.animal.view import Member, View
from game.basics.grid import Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL, TOUCH
from game.content.catalogue import Content


class Notice(NamedTuple):
    percept: Percept
    threat: bool
    age: int
    """In turns."""
    prey: bool = False


def notices(view: View, content: Content) -> list[Notice]:
    """Animals, sounds and smells on the air: all that may be somewhere else next turn."""
    party = {member.name for member in view.party} | {view.me.name}
    now = [one for one in view.percepts if is_animal(one) or one.source == "odour"]
    # The smell by a mark has done its work once the mark is found, and would only hide it.
    marks = {one.at for one in view.remembered if one.source == "mark"}
    now = [one for one in now if one.source != "odour" or one.at not in marks]
    now.sort(key=lambda one: (one.sense != SIGHT, not one.kind, not one.at, not one.direction))
    traits = view.me.traits
    kept: list[Percept] = []
    for percept in (*now, *view.glimpses, *reversed(view.sounds)):
        alarm = percept.fact("means")
        ours = percept.name in party or (percept.source == "sound" and percept.familiar)
        if (alarm or not ours) and not any(_repeats(percept, other) for other in kept):
            kept.append(percept)
    found = [
        Notice(one, is_danger(one, view, content), _age(one, view), is_prey(one, traits, content))
        for one in kept
    ]
    return sorted(found, key=lambda one: (not one.threat, bool(one.percept.kind), one.age))


def is_animal(percept: Percept) -> bool:
    return percept.source == "body" or (percept.source == "secret" and bool(percept.doing))


def is_danger(percept: Percept, view: View, content: Content) -> bool:
    warning = "danger" in (percept.fact("means"), percept.fact("message"))
    return warning or is_threat(percept, view.me.traits, content)


def is_poisonous(percept: Percept) -> bool:
    return percept.fact("edible") is False or percept.fact("lookalike") is True


def place_of(percept: Percept) -> Place | None:
    """Where it is, or for a sound where it seems to be."""
    if percept.source == "sound" and not percept.at:
        return percept.origin.away(percept.direction, percept.distance or 0)
    return percept.at


def things(view: View, on: Container[Place | None] | None = None) -> list[Percept]:
    """Items, marks, spoor and found secrets, with plants as they are known by now."""
    plants = dict(view.plants)
    there = view.remembered if on is None else [one for one in view.remembered if one.at in on]
    fixed = [one for one in there if one.at and not is_animal(one)]
    return [
        one._replace(facts=tuple((dict(one.facts) | dict(plants[one.kind])).items()))
        if one.source == "item" and one.kind in plants
        else one
        for one in fixed
    ]


def is_in_touch(view: View, member: Member) -> bool:
    """In mid-turn, the last word of a companion is from the turn before."""
    return member.turn >= view.turn - view.mid_turn


def is_in_sight(view: View, place: Place) -> bool:
    return any(patch.holds(place) for patch in view.in_sight)


def _age(percept: Percept, view: View) -> int:
    if percept in view.percepts:
        return 0
    # What has just gone out of sight is already a memory.
    return max(view.turn - percept.turn, 1 if percept.sense == SIGHT else 0)


def _repeats(percept: Percept, kept: Percept) -> bool:
    """Whether it is plainly the same thing as one that is better or more lately known."""
    if percept.fact("means") != kept.fact("means") or percept.kind not in (None, kept.kind):
        return False
    here, there = place_of(percept), place_of(kept)
    if percept.sense == SIGHT or percept.sense == kept.sense == TOUCH:
        return percept.sense == kept.sense and here == there
    if percept.sense == kept.sense == SMELL:
        vague = (percept.direction, percept.kind) == (kept.direction, kept.kind)
        return here == there and (here is not None or vague)
    if not there or kept.turn < percept.turn:
        return False
    if percept.source != "sound" and here:
        return here == there
    if percept.kind and is_animal_present(kept):
        return kept.sense != HEARING or _is_near(percept, there)
    return _is_near(percept, there)


def _is_near(percept: Percept, place: Place) -> bool:
    guess = place_of(percept)
    if not guess:
        return percept.direction is not None and percept.origin.towards(place) == percept.direction
    return distance(guess, place) <= max(percept.distance or 0, 3)
