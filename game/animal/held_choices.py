"""The odds and prices of what a held animal can do, from its view alone."""

from fractions import Fraction
from typing import NamedTuple

from game.animal.classifying import creature_in
from game.animal.knack_uses import ready_uses
from game.animal.percepts import Percept
from game.animal.view import Member, View
from game.basics.grid import distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules import contests
from game.rules.checks import Check
from game.rules.reach import in_reach


class HeldChoice(NamedTuple):
    """One way to get out of a hold."""

    verb: str
    """The words of its action."""
    label: str
    chance: Fraction | None
    """The probability of getting free, or None if the kind of the holder is unknown."""
    price: str
    """What it costs, in a few words for the player."""


def held_choices(view: View, content: Content) -> list[HeldChoice]:
    """Return the ways in which the viewer can try to get free, or none if it is not held."""
    me, rules = view.me, content.rules
    if not me.condition.held:
        return []
    checks, verbs = held_checks(view, content), ("kick", "limp", "squeal")
    chances: dict[str, Fraction | None] = dict.fromkeys(verbs, Fraction(0) if checks else None)
    chances |= {check.rule: check.chance() for check in checks}
    knacks = [
        HeldChoice(f"use {name}", content.knack[name].name, Fraction(1), "a knack")
        for name, use in ready_uses(view, content).items()
        if use.staggers and not use.range
    ]
    return [
        HeldChoice(
            verb,
            content.say(f"held_{verb}"),
            chance,
            content.say(f"held_{verb}_price", stamina=rules.strike.kick_stamina),
        )
        for verb, chance in chances.items()
        if verb != "kick" or me.traits.kick
    ] + knacks


def held_checks(view: View, content: Content) -> list[Check]:
    """Return the checks by which the viewer could get free, if it knows what holds it."""
    me = view.me
    if not me.condition.held:
        return []
    if percept := holder_percept(view):
        holder = creature_in(percept, content)
        return _checks_against(view, content, percept, holder) if holder else []
    if snare := _snare_strength(view, content):
        profession, helpers = content.profession_of(me.traits), _helpers(view, content, None)
        return [contests.kick_free_check(content.rules, me.traits, profession, snare, helpers)]
    return []


def holder_percept(view: View) -> Percept | None:
    """Return the percept of the animal that holds the viewer, or None for a snare."""
    holders = [
        percept
        for percept in view.percepts
        if (shown := percept.body_language) and shown.holding and shown.target == view.me.name
    ]
    return max(holders, key=lambda percept: percept.kind is not None, default=None)


def friends_within(view: View, metres: int) -> list[Member]:
    """Return the free companions that the viewer knows to be this near, on its own layer."""
    me = view.me
    return [
        member
        for member in view.party
        if member.alive and member.name != me.name and not member.condition.held
        if member.turn >= view.turn - 1 and member.place.layer == me.place.layer
        if distance(member.place, me.place) <= metres
    ]


def _checks_against(
    view: View, content: Content, percept: Percept, holder: Creature
) -> list[Check]:
    rules, me = content.rules, view.me
    if percept.body_language and percept.body_language.strength is not None:
        holder = holder.model_copy(update={"strength": percept.body_language.strength})
    kick = contests.kick_free_check(
        rules,
        me.traits,
        content.profession_of(me.traits),
        holder.strength,
        _helpers(view, content, percept),
        winded=me.condition.stamina < rules.strike.kick_stamina,
    )
    friends = len(friends_within(view, rules.strike.squeal_range))
    return [
        kick,
        contests.limp_check(rules, me.traits, me.condition.health, holder),
        contests.squeal_check(rules, friends, holder),
    ]


def _helpers(view: View, content: Content, holder: Percept | None) -> int:
    """Return how many companions can touch the viewer or its holder."""
    places = [view.me.place, *([holder.at] if holder and holder.at else [])]
    return sum(
        any(in_reach(content, view.chart, member.traits, member.place, place) for place in places)
        for member in view.party
        if member.alive and member.name != view.me.name
    )


def _snare_strength(view: View, content: Content) -> int:
    """Return the hold of a known snare on the viewer's tile, or 0."""
    return max(
        (
            item.snare
            for percept in (*view.percepts, *view.remembered)
            if percept.at == view.me.place
            if (item := content.item.get(percept.kind or ""))
        ),
        default=0,
    )
