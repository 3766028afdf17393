"""Errands, the orders that send a companion away: who suits each, and when one can be given."""

from collections.abc import Sequence

from game.animal.contacts import Contact
from game.animal.view import Member, View
from game.basics.chart import UNKNOWN
from game.basics.grid import SURFACE, Place, distance
from game.content.catalogue import Content
from game.rules.movement import can_enter

FLAW_BEHAVIOURS = ("tremble", "bolt", "freeze_up", "fidget", "false_alarm", "balk", "snack")
"""The values of `Member.behaviour` that an order puts an end to."""


def is_errand(order: str, place: Place | None) -> bool:
    return order in ("decoy", "dig") or place is not None


def best_suited(members: Sequence[Member], order: str, content: Content) -> Member:
    """Return the one that would do an errand best, and by preference one that has no other."""

    def merit(member: Member) -> tuple[bool, bool, int]:
        is_free = not is_errand(member.order, member.order_at)
        return not member.traits.temper.clings, is_free, _skill(member, order, content)

    return max(members, key=merit)


def _skill(member: Member, order: str, content: Content) -> int:
    traits = member.traits
    if order == "dig":
        return traits.digging + content.profession_of(traits).digging
    if order == "decoy":
        return traits.run_speed * traits.stamina
    return traits.hearing + traits.smelling + 2 * traits.perception


def hunter_to_lure(view: View, content: Content) -> Contact | None:
    """Return the nearest hunter on foot that has been placed, and is near enough to be reached."""
    for contact in view.contacts:
        hunter = content.creature.get(contact.kind or "")
        is_on_foot = hunter and hunter.preys_on(view.me.traits) and not hunter.flies
        reach = content.rules.party.errand_metres
        if is_on_foot and contact.at and distance(view.me.place, contact.at) <= reach:
            return contact
    return None


def can_sink_hole(view: View, content: Content, place: Place) -> bool:
    """Return whether a tile is known to be soft enough for a new hole, or to have one."""
    ground = content.terrains[view.chart.code(place)]
    return bool(ground.hardness or ground.mouth) and not ground.solid


def errand_refusal(
    view: View, content: Content, member: Member, order: str, place: Place | None
) -> str | None:
    """Return the key of the reason why a companion cannot be sent, or None if it can."""
    if member.traits.temper.clings:
        return "clings"
    if order == "dig" and not _skill(member, order, content):
        return "no_digger"
    if order == "decoy" and not place:
        return None if hunter_to_lure(view, content) else "no_hunter_to_lure"
    place = place or member.place._replace(layer=SURFACE)
    if not view.chart.holds(place):
        return "edge"
    if distance(view.me.place, place) > content.rules.party.errand_metres:
        return "errand_too_far"
    code = view.chart.code(place)
    if code != UNKNOWN and not can_enter(content.terrains[code], SURFACE, member.traits):
        return "errand_no_room"
    return (
        "errand_hard_ground" if order == "dig" and not can_sink_hole(view, content, place) else None
    )
