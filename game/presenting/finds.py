"""Chooses the few things besides animals that bear on the goal: marks, trails and food."""

from collections.abc import Iterable
from typing import NamedTuple

from game.animal import wording
from game.animal.classifying import is_prey
from game.animal.meals import wanted_hunger
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.grid import distance
from game.content.catalogue import Content
from game.presenting.notices import (
    is_danger,
    is_poisonous,
    is_snare,
    known_objects,
    snared_strangers,
)
from game.rules.goals import is_fed_enough
from game.rules.plants import eats

MAX_FINDS = 3
NEARBY_METRES = 12
MIN_HUNGER_FOR_FOOD = 40


class Find(NamedTuple):
    """One row about a sign or a plant."""

    percept: Percept
    title: str
    detail: str
    warning: bool


def useful_finds(view: View, content: Content) -> list[Find]:
    """Return at most one each of a warning, a mark, a trail and food, in that order."""
    here, ours = view.me.place, {member.name for member in view.party}
    now = {(percept.source, percept.at) for percept in view.percepts}
    signs = [percept for percept in view.percepts if percept.source == "trail"]
    signs += [
        percept
        for percept in known_objects(view)
        if (percept.source, percept.at) in now
        and distance(here, percept.at or here) <= NEARBY_METRES
    ]
    signs = [sign for sign in signs if sign.name not in ours]
    signs.sort(key=lambda sign: distance(here, sign.at or here))
    # An animal that has a row of its own needs none for its trail.
    listed = {contact.kind for contact in view.contacts if contact.threat or contact.prey}
    signs = [sign for sign in signs if sign.kind not in listed or sign.source == "item"]
    groups: tuple[Iterable[Percept], ...] = (
        (sign for sign in signs if is_danger(sign, view, content) or is_snare(sign, content)),
        (sign for sign in signs if sign.source == "mark" or sign.fact("words")),
        (sign for sign in signs if _is_worth_following(sign, view, content)),
        (sign for sign in signs if _wants_food(view) and _may_be_food(sign, view, content)),
    )
    chosen = dict.fromkeys(sign for group in groups if (sign := next(iter(group), None)))
    return [_as_find(sign, view, content) for sign in chosen][:MAX_FINDS]


def _is_worth_following(sign: Percept, view: View, content: Content) -> bool:
    """Return whether a sign is the trail of prey, or of a known animal of the leader's kind."""
    known_kin = sign.kind == view.me.kind and bool(sign.name)
    return sign.source == "trail" and (known_kin or is_prey(sign, view.me.traits, content))


def _wants_food(view: View) -> bool:
    hunger = view.me.condition.hunger
    return not is_fed_enough(hunger, wanted_hunger(view)) or hunger >= MIN_HUNGER_FOR_FOOD


def _may_be_food(sign: Percept, view: View, content: Content) -> bool:
    item, traits = content.item.get(sign.kind or ""), view.me.traits
    in_diet = item.category == "food" and eats(traits, item) if item else "plants" in traits.diet
    return sign.source == "item" and not is_poisonous(sign) and in_diet


def _as_find(sign: Percept, view: View, content: Content) -> Find:
    parts = [wording.describe_position(sign, view)]
    if sign.source == "trail" and sign.direction:
        # Only the leader's own nose can follow it.
        finder = "" if sign.by == view.me.name else f"says {sign.by}"
        parts = [f"going {LONG_NAMES[sign.direction]}", finder]
    elif message := sign.fact("message"):
        parts = [str(message), LONG_NAMES.get(str(sign.fact("direction")), "")]
    elif is_snare(sign, content):
        holds = any(member.condition.held and member.place == sign.at for member in view.party)
        is_taken = any(other.at == sign.at for other in snared_strangers(view, content))
        parts.append("drawn tight" if holds else "not empty" if is_taken else "safe now")
    elif sign.source == "item" and not sign.kind:
        parts.append("unidentified")
    facts = tuple(fact for fact in sign.facts if fact[0] in ("words", "minutes_old", "buried"))
    detail = ", ".join(filter(None, (*parts, *wording.describe_facts(facts))))
    title = wording.describe_percept(sign, content)
    if sign.source == "mark" and sign.kind == view.me.kind and not sign.name:
        # Only these tell one stranger's mark from another's.
        maker = tuple(fact for fact in sign.facts if fact[0] in ("sex", "age"))
        title = f"mark: {', '.join(wording.describe_facts(maker))}" if maker else title
    return Find(sign, title, detail, is_danger(sign, view, content))
