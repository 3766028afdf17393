"""Tells a hunter that only follows a trail from one that has found its prey."""

from game.animal.contact_wording import describe_target
from game.animal.contacts import Contact
from game.animal.view import View
from game.content.catalogue import Content
from game.play.narration_contacts import is_trailing
from game.presenting.shown_contacts import Intent, attackers, intent_of


def shown_intent(contact: Contact, view: View, content: Content) -> Intent | None:
    """Return what a seen animal is doing, with its own words for one that is on a trail."""
    intent = intent_of(contact, view, content)
    if intent and intent.style == "hunting" and is_trailing(contact):
        return intent._replace(text=f"tracking {describe_target(contact, view) or 'something'}")
    return intent


def direct_attackers(view: View) -> list[Contact]:
    """Return the attackers that make for their prey itself, and not along its trail."""
    return [contact for contact in attackers(view) if not is_trailing(contact)]
