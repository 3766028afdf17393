"""Picks the percepts that are worth showing: each thing once, and threats first."""

from collections.abc import Container
from typing import NamedTuple

from game.animal.classifying import is_alarm, is_animal_present, is_prey, is_threat
from game.animal.percepts import Percept
from game.animal.view import Member, View
from game.basics.grid import Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL, TOUCH
from game.content.catalogue import Content


class Notice(NamedTuple):
    """A percept to show, with what it means for the leader."""

    percept: Percept
    threat: bool
    age: int
    """The number of turns since it was perceived."""
    prey: bool = False


def collect_notices(view: View, content: Content) -> list[Notice]:
    """Return the animals, sounds and airborne smells to show, without duplicates, threats first."""
    party = {member.name for member in view.party} | {view.me.name}
    current = [
        percept for percept in view.percepts if is_animal(percept) or percept.source == "odour"
    ]
    # Once a mark is found, the badge for its smell would only cover it.
    marks = {percept.at for percept in view.remembered if percept.source == "mark"}
    current = [
        percept for percept in current if percept.source != "odour" or percept.at not in marks
    ]
    current.sort(
        key=lambda percept: (
            percept.sense != SIGHT,
            not percept.kind,
            not percept.at,
            not percept.direction,
        )
    )
    traits = view.me.traits
    unique: list[Percept] = []
    # Other glimpses end when the same animal is seen again, which the party may not know.
    found_hiding = [percept for percept in view.glimpses if percept.source == "secret"]
    for percept in (*current, *found_hiding, *reversed(view.sounds)):
        alarm = percept.fact("means")
        from_party = percept.name in party or (percept.source == "sound" and percept.familiar)
        if (alarm or not from_party) and not any(_is_duplicate(percept, other) for other in unique):
            unique.append(percept)
    found = [
        Notice(
            percept,
            is_danger(percept, view, content),
            _age_in_turns(percept, view),
            is_prey(percept, traits, content),
        )
        for percept in unique
    ]
    return sorted(
        found, key=lambda notice: (not notice.threat, bool(notice.percept.kind), notice.age)
    )


def is_animal(percept: Percept) -> bool:
    """Return whether a percept is of an animal's body, including one that was found hiding."""
    return percept.source == "body" or (percept.source == "secret" and bool(percept.doing))


def is_danger(percept: Percept, view: View, content: Content) -> bool:
    """Return whether a percept is a threat to the leader, or a warning of one."""
    warning = is_alarm(percept, view.me.traits) or percept.fact("message") == "danger"
    return warning or is_threat(percept, view.me.traits, content)


def is_poisonous(percept: Percept) -> bool:
    """Return whether the party knows that this plant is inedible or a poisonous lookalike."""
    return percept.fact("edible") is False or percept.fact("lookalike") is True


def is_snare(percept: Percept, content: Content) -> bool:
    item = content.item.get(percept.kind or "")
    return percept.source in ("item", "secret") and item is not None and item.snare > 0


def snared_strangers(view: View, content: Content) -> list[Percept]:
    """Return the animals outside the party that are on a known snare, and so may be in it."""
    snares = {thing.at for thing in view.remembered if thing.at and is_snare(thing, content)}
    party = {member.name for member in view.party} | {view.me.name}
    return [
        percept
        for percept in view.percepts
        if percept.at in snares and is_animal(percept) and percept.name not in party
    ]


def place_of(percept: Percept) -> Place | None:
    """Return the percept's tile, which is an estimate for a sound, or None if it is unknown."""
    if percept.source == "sound" and not percept.at:
        return percept.origin.away(percept.direction, percept.distance or 0)
    return percept.at


def known_objects(view: View, on: Container[Place | None] | None = None) -> list[Percept]:
    """Return remembered items, marks, spoor and secrets, with all that is now known of each plant.

    If `on` is given, return only those on these tiles.
    """
    plants = dict(view.plants)
    there = (
        view.remembered
        if on is None
        else [percept for percept in view.remembered if percept.at in on]
    )
    fixed = [percept for percept in there if percept.at and not is_animal(percept)]
    return [
        percept._replace(facts=tuple((dict(percept.facts) | dict(plants[percept.kind])).items()))
        if percept.source == "item" and percept.kind in plants
        else percept
        for percept in fixed
    ]


def is_in_touch(view: View, member: Member) -> bool:
    """Return whether the news of a companion is current. In mid-turn, last turn's news counts."""
    return member.turn >= view.turn - view.mid_turn


def is_in_sight(view: View, place: Place) -> bool:
    return any(patch.holds(place) for patch in view.in_sight)


def _age_in_turns(percept: Percept, view: View) -> int:
    return 0 if percept in view.percepts else max(view.turn - percept.turn, 0)


def _is_duplicate(percept: Percept, listed: Percept) -> bool:
    """Return whether `percept` is clearly the same thing as `listed`, a better or newer percept."""
    if percept.fact("means") != listed.fact("means") or percept.kind not in (None, listed.kind):
        return False
    here, there = place_of(percept), place_of(listed)
    if percept.sense == SIGHT or percept.sense == listed.sense == TOUCH:
        return percept.sense == listed.sense and here == there
    if percept.sense == listed.sense == SMELL:
        vague = (percept.direction, percept.kind) == (listed.direction, listed.kind)
        return here == there and (here is not None or vague)
    if not there or listed.turn < percept.turn:
        return False
    if percept.source != "sound" and here:
        return here == there
    if percept.kind and is_animal_present(listed):
        return listed.sense != HEARING or _could_be_at(percept, there)
    return _could_be_at(percept, there)


def _could_be_at(percept: Percept, place: Place) -> bool:
    """Return whether a percept with a vague position could have come from this place."""
    guess = place_of(percept)
    if not guess:
        return percept.direction is not None and percept.origin.towards(place) == percept.direction
    return distance(guess, place) <= max(percept.distance or 0, 3)
