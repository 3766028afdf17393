"""Chooses what the camera must keep clear of the cards, besides the leader."""

from game.animal.view import View
from game.basics.grid import Place, distance
from game.presenting.shown_contacts import attackers

NEAR_METRES = 16
MAX_DOUBT_METRES = 3
"""A vaguer guess jumps about from turn to turn, and the camera would jump with it."""


def near_hunters(view: View) -> list[Place]:
    """Return where the hunters are that are attacking, and then the other near ones."""
    near = [
        contact.at
        for contact in view.contacts
        if contact.threat and contact.at and contact.doubt <= MAX_DOUBT_METRES
        if distance(view.me.place, contact.at) <= NEAR_METRES
    ]
    return [*(hunter.at for hunter in attackers(view) if hunter.at), *near]


def places_to_keep_in_view(view: View) -> list[Place]:
    """Return the near hunters, and in an attack the party too, the most important first."""
    hunters = attackers(view)
    targets = {hunter.target for hunter in hunters}
    members = sorted(view.party if hunters else (), key=lambda member: member.name not in targets)
    return [*near_hunters(view), *(member.place for member in members if member.alive)]
