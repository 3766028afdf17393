"""Picks, for the narration, the one percept that best tells of each contact."""

from collections.abc import Sequence

from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.grid import distance
from game.basics.senses import SIGHT, SMELL
from game.content.catalogue import Content


def is_told_as_contact(percept: Percept, content: Content) -> bool:
    """Return whether a percept is news only as a sign of a contact. A call has its own line."""
    if percept.source not in ("body", "sound") or percept.fact("means"):
        return False
    return percept.kind in content.creature if percept.kind else percept.sense != SMELL


def best_sign(contact: Contact, signs: Sequence[Percept], view: View) -> Percept | None:
    """Return the most exact of the signs that may be of a contact, the leader's own if equal."""

    def rank(sign: Percept) -> tuple[int, int, bool]:
        place = sign.at or sign.origin.away(sign.direction, sign.distance or 0)
        gap = distance(place, contact.at) if contact.at else 0
        return -exactness(sign), gap * bool(sign.at), sign.by != view.me.name

    fitting = (
        sign
        for sign in signs
        if sign.kind == contact.kind and sign.sense in contact.sensed_now
        if not (sign.at and contact.doubt)
    )
    return min(fitting, key=rank, default=None)


def is_trailing(contact: Contact) -> bool:
    """Return whether a seen hunter is following a trail, or has stopped on it to sniff."""
    return contact.stance == "hunting" and contact.doing in ("tracking", "casting", "alert")


def exactness(percept: Percept) -> int:
    """Return 2 for a sighting, 1 for a percept with a place or a direction, and otherwise 0."""
    return 2 if percept.sense == SIGHT else int(bool(percept.at or percept.direction))
