"""Chooses the contacts that get a row and a marker, and says what a seen hunter is doing."""

from typing import NamedTuple

from game.animal.contact_wording import describe_target
from game.animal.contacts import Contact
from game.animal.percepts import BodyLanguage
from game.animal.view import View
from game.basics.grid import BURROW, distance
from game.basics.senses import HEARING
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.narration.contacts import is_trailing
from game.play.narration.percepts import DOUBTFUL_METRES

MAX_UNKNOWN_SHOWN, MAX_HEARD_SHOWN = 2, 3
FAR_METRES, MAX_DOUBT_METRES = 40, 30
MAX_DOUBT_GIVEN = 20
ATTACKING_STANCES = ("striking", "hunting")
_URGENCY = {"striking": 0, "hunting": 1}


class Intent(NamedTuple):
    """What a seen hunter is doing, as it is shown."""

    style: str
    """A stance, or `asleep`, `recovering` or `holding`."""
    text: str


def shown_contacts(view: View) -> list[Contact]:
    """Return the threats, the most urgent first, then prey, unknown animals and heard ones."""
    threats = [contact for contact in view.contacts if contact.threat and _matters(view, contact)]
    threats.sort(key=lambda contact: not (view.pursuit and contact.name == view.pursuit.name))
    threats.sort(key=lambda contact: _URGENCY.get(contact.stance or "", len(_URGENCY)))
    prey = [contact for contact in view.contacts if contact.prey and not contact.threat]
    unknown = [
        contact
        for contact in view.contacts
        if not contact.kind and not contact.familiar
        if distance(view.me.place, contact.at or view.me.place) <= DOUBTFUL_METRES
    ]
    stingers = [
        contact
        for contact in view.contacts
        if contact.stings and contact.sensed_now and contact not in (*threats, *prey)
        # A vague smell of two would be shown as one that jumps about.
        if not (contact.at and contact.doubt)
    ]
    shown = [*threats, *stingers, *prey, *unknown[:MAX_UNKNOWN_SHOWN]]
    heard = [contact for contact in _worth_hearing(view) if contact not in shown]
    return shown + heard[:MAX_HEARD_SHOWN]


def _matters(view: View, threat: Contact) -> bool:
    """Return whether a threat is worth a row. In a chain of crossings, far ones are many."""
    pursuit = view.pursuit
    if threat.seen or not threat.at or not pursuit or threat.name == pursuit.name:
        return True
    return distance(view.me.place, threat.at) <= FAR_METRES and threat.doubt <= MAX_DOUBT_METRES


def _worth_hearing(view: View) -> list[Contact]:
    """Return the unseen animals that were heard and are known by name, or are being listened to."""
    if attackers(view):
        return []
    companions = {member.name for member in view.party}
    heard = [
        contact
        for contact in view.contacts
        if HEARING in contact.senses and not contact.seen and contact.kind
        if contact.name not in companions
        if _has_own_name(contact) or view.me.doing == "alert"
    ]
    heard = [contact for contact in heard if _is_best_of_name(contact, view)]
    return sorted(heard, key=lambda contact: not _has_own_name(contact))


def _is_best_of_name(contact: Contact, view: View) -> bool:
    """Return whether no other contact tells better where the animal of this name is.

    Several listeners may place one animal so far apart that it has several contacts.
    """
    if not _has_own_name(contact):
        return True
    namesakes = (other for other in view.contacts if other.name == contact.name)
    return contact is min(namesakes, key=lambda other: (not other.seen, -other.turn, other.doubt))


def is_layer_known(contact: Contact, view: View, content: Content) -> bool:
    """Return False for a digger that is taken to be overhead, but may have dug its way in."""
    kind, here = content.creature.get(contact.kind or ""), view.me.place
    if not (kind and kind.digging and contact.at and contact.doubt and here.layer == BURROW):
        return True
    return contact.at.layer == BURROW or distance(here, contact.at) > kind.dig_depth


def _has_own_name(contact: Contact) -> bool:
    """Return whether it is known by a name such as `Vetch`, rather than `sheep 2`."""
    return (contact.name or "").rstrip("0123456789 ") not in ("", display_name(contact.kind or ""))


def attackers(view: View) -> list[Contact]:
    """Return the seen hunters that are hunting or striking, those that are striking first."""
    return [
        contact
        for stance in ATTACKING_STANCES
        for contact in view.contacts
        if contact.threat and contact.stance == stance
    ]


def direct_attackers(view: View) -> list[Contact]:
    """Return the attackers that make for their prey itself, and not along its trail."""
    return [contact for contact in attackers(view) if not is_trailing(contact)]


def attacker_of(view: View, name: str) -> Contact | None:
    """Return the most urgent of the seen hunters that make for this member of the party."""
    return next((contact for contact in direct_attackers(view) if contact.target == name), None)


def intent_of(contact: Contact, view: View, content: Content) -> Intent | None:
    """Return what a seen hunter or prey is doing. Return None for any other, such as a car."""
    if contact.stance and contact.prey and not contact.threat:
        # Only the player's party reads the stance of prey, and a wild view has no map name.
        return _prey_intent(contact, view) if view.map_name else None
    if not (contact.stance and content.creature[contact.kind or ""].preys_on(view.me.traits)):
        return None
    target = describe_target(contact, view)
    if contact.doing == "sleeping":
        return Intent("asleep", "asleep")
    poses = (percept.body_language for percept in view.percepts if percept.at == contact.at)
    pose = next(filter(None, poses), BodyLanguage())
    if pose.holding:
        return Intent("holding", f"holding {target or 'its prey'}")
    # A creeping step takes two turns too, but is no setback.
    if pose.recovering and contact.stance != "striking" and contact.doing != "creeping":
        return Intent("recovering", "loses a turn")
    if contact.stance == "striking":
        return Intent("striking", f"strikes at {target}!" if target else "strikes!")
    if is_trailing(contact):
        return Intent("hunting", f"tracking {target or 'something'}")
    if contact.stance == "hunting" and target:
        return Intent("hunting", f"hunting {target}")
    return Intent(contact.stance, contact.stance)


def _prey_intent(prey: Contact, view: View) -> Intent:
    """Return how much a seen prey animal has noticed."""
    if prey.at == view.holding:
        return Intent("triumph", "caught")
    if prey.doing == "sleeping":
        return Intent("asleep", "asleep")
    if prey.stance == "leaving" or prey.doing == "running":
        return Intent("wanted", "fleeing")
    return (
        Intent("unaware", "unaware") if prey.stance == "unaware" else Intent("suspicious", "wary")
    )


def describe_doubt(metres: int) -> str:
    """Return a contact's doubt as a figure, unless that is too great to mean anything."""
    return f"±{metres} m" if metres <= MAX_DOUBT_GIVEN else "or far from there"


def describe_certainty(contact: Contact, view: View) -> str:
    """Return how far out an unseen contact's place may be, and how old the last sign of it is."""
    parts = [describe_doubt(contact.doubt)] if contact.at and contact.doubt else []
    if not contact.sensed_now:
        age = max(view.turn - contact.turn, 1)
        parts.append(f"{age} turn{'s' * (age > 1)} ago")
    elif not contact.at:
        parts.append("sniff to find which way")
    return ", ".join(parts)
