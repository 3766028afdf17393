"""Puts contacts into words, for the narration and the screen alike."""

from game.animal.contacts import Contact
from game.animal.view import View
from game.animal.wording import position_from, with_article
from game.content.field_types import display_name


def describe_contact(contact: Contact, known: bool = False) -> str:
    """Return words such as `Rufus the fox` or `a fox`, or `the fox` if it is already `known`."""
    if not contact.kind:
        return contact.name or "something"
    kind = display_name(contact.kind)
    if contact.name and contact.name.rstrip("0123456789 ") != kind:
        return contact.name if contact.familiar else f"{contact.name} the {kind}"
    return f"the {kind}" if known else with_article(contact.kind)


def describe_place(contact: Contact, view: View) -> str:
    """Return where a contact is, such as `6 m north`, `about 6 m north` or `within 20 m`."""
    if not contact.at:
        return f"within {contact.doubt} m"
    position = position_from(view.me.place, contact.at)
    if not contact.doubt:
        return position
    return f"about {position}" if view.me.place.towards(contact.at) else "very near"


def describe_target(contact: Contact, view: View) -> str:
    """Return `you` or the name of the living companion that a hunter is after, or empty text."""
    if any(member.name == contact.target and not member.alive for member in view.party):
        return ""
    return "you" if contact.target == view.me.name else contact.target or ""
