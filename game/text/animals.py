"""Tells of the animals that the party notices, and of what they could do to its next steps."""

from game.animal import wording
from game.animal.contact_wording import describe_contact, describe_place
from game.animal.contacts import Contact
from game.animal.sight_preview import Seen
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.senses import SENSES
from game.content.catalogue import Content
from game.presenting.shown_contacts import describe_certainty, intent_of
from game.presenting.step_risks import RiskEstimator
from game.text.land import is_barred
from game.text.words import listed, sentence


def contact_line(contact: Contact, view: View, content: Content) -> str:
    """Return such as `Fox, 12 m south-west, hunting Pip.`"""
    name = describe_contact(contact, known=True).removeprefix("the ")
    place = describe_place(contact, view)
    if not contact.seen:
        senses = listed(SENSES[sense].past_participle for sense in contact.sensed_now)
        doubt = describe_certainty(contact, view).replace("±", "give or take ")
        return sentence(name, place, senses, doubt)
    intent = intent_of(contact, view, content)
    doing = wording.activity_word(contact.kind, contact.doing, content)
    if not intent:
        return sentence(name, place, doing)
    is_calm = intent.style in ("unaware", "suspicious") and contact.facing
    facing = f"{doing}, facing {LONG_NAMES[contact.facing or '']}" if is_calm else ""
    return sentence(name, place, intent.text, facing)


def step_line(view: View, content: Content, gait: str) -> str:
    """Return which of the leader's next steps would be seen, and which are within a strike."""
    here, estimator = view.me.place, RiskEstimator(view, content)
    steps = {
        name: here.step(way)
        for way, name in LONG_NAMES.items()
        if not is_barred(view, content, here.step(way))
    }
    seen = {name: estimator.seen_along([place], gait)[0] for name, place in steps.items()}
    reach = {place for contact in view.contacts if contact.threat for place in contact.reach}
    groups = {
        "is within a strike": [name for name, place in steps.items() if place in reach],
        "would be seen": [name for name in steps if seen[name] == Seen.YES],
        "may be seen": [name for name in steps if seen[name] == Seen.MAYBE],
    }
    parts = [f"{_steps(names, list(steps))} {what}" for what, names in groups.items() if names]
    return " ".join(map(sentence, ["you are within a strike here"] * (here in reach) + parts))


def _steps(names: list[str], possible: list[str]) -> str:
    """Return the shorter way to name some of the possible steps."""
    others = [name for name in possible if name not in names]
    if len(others) >= len(names):
        return f"a step {listed(names, 'or')}"
    return f"any step but {listed(others, 'or')}" if others else "any step"
