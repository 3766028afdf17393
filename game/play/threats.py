"""What the party's contacts tell of the hunters that may stop a long command or a held key."""

from collections.abc import Iterable

from game.animal.classifying import creature_in, is_animal_present, is_threat
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.strike_preview import announced_strikes
from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.grid import BURROW, Place, distance
from game.content.catalogue import Content
from game.rules.reach import in_reach

NEARBY_HUNTER_METRES = 20


def metres_to(view: View, contact: Contact) -> int:
    """Return the distance to a contact's likely place, or if it has none, the most it can be."""
    return distance(view.me.place, contact.at) if contact.at else contact.doubt


def hunters_among_contacts(view: View) -> list[Contact]:
    """Return the contacts that are threats, nearest first."""
    return [contact for contact in view.contacts if contact.threat]


def nearby_hunters(view: View) -> list[Contact]:
    """Return the waking hunters that are sensed now and are placed nearby, nearest first."""
    return [
        hunter
        for hunter in hunters_among_contacts(view)
        if hunter.at and hunter.sensed_now and hunter.doing != "sleeping"
        if metres_to(view, hunter) <= NEARBY_HUNTER_METRES
    ]


def strike_tiles(view: View, content: Content, percepts: Iterable[Percept]) -> dict[Place, Percept]:
    """Return the tiles that the hunters among these percepts could bite without a step."""
    return {
        tile: percept
        for percept in percepts
        if percept.at and is_animal_present(percept) and is_threat(percept, view.me.traits, content)
        if (kind := creature_in(percept, content)) and kind.bite
        for tile in (*percept.at.around(), percept.at.flipped())
        if in_reach(content, view.chart, kind, percept.at, tile)
    }


def strike_warning(view: View, content: Content) -> str | None:
    """Return a sentence if a strike at the leader has been announced, to any of its senses."""
    for strike in announced_strikes(view, content):
        return content.say("errand_hunter_striking", hunter=describe_animal(strike) or "something")
    return None


def can_get_at(view: View, content: Content, hunter: Contact) -> bool:
    """Return whether a hunter could reach the leader: not so if it is only above the burrow."""
    if view.me.place.layer != BURROW or hunter.doing == "digging":
        return True
    # A sound's layer is not known, so a contact that is only heard is put on the hearer's.
    is_below = hunter.at and hunter.at.layer == BURROW and not hunter.doubt
    is_digging = any(sound.look == "digging" and sound.kind == hunter.kind for sound in view.sounds)
    return bool(is_below) or is_digging or content.creature[hunter.kind or ""].burrows


def approaching_hunter(before: View, view: View, content: Content) -> Contact | None:
    """Return a hunter that is newly noticed, is nearer, or stays within a turn's run."""
    gaps = {hunter.serial: metres_to(before, hunter) for hunter in nearby_hunters(before)}
    for hunter in nearby_hunters(view):
        metres, gap = metres_to(view, hunter), gaps.get(hunter.serial)
        rush = content.creature[hunter.kind or ""].run_speed + 1
        is_closing = gap is None or metres < gap or metres == gap <= rush
        if (is_closing or hunter.stance == "striking") and can_get_at(view, content, hunter):
            return hunter
    return None
