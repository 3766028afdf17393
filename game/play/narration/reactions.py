"""Tells how the hunters in sight take a thump, and a party that stands together."""

from collections.abc import Iterator
from typing import NamedTuple

from game.animal.contact_wording import describe_contact
from game.animal.contacts import Contact
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.rules.hearing import audible_ranges

REACTION_TURNS = 3
"""A hunter that has not turned to a thump within this many turns is said to ignore it."""


def thump_ranges(content: Content) -> dict[str, int]:
    """Return the words of the line for a thump: the metres that it carries to each sort of ear."""
    near, far = audible_ranges(content.rules, content.noise["thump"], crept=False)
    return {"near": near, "far": far}


class _Thump(NamedTuple):
    turn: int
    place: Place
    hunters: dict[int, Contact]
    """Those in sight that have yet to react, by serial number, as they were before it."""


class ThumpWatcher:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._thump: _Thump | None = None

    def begin(self, before: View, view: View, thumper: str) -> None:
        """Start to watch the hunters that were in sight, and not attacking, before a thump."""
        places = {member.name: member.place for member in view.party}
        hunters = {
            each.serial: each
            for each in before.contacts
            if each.threat and each.seen and not each.target
        }
        self._thump = _Thump(before.turn, places.get(thumper, view.me.place), hunters)

    def texts(self, view: View) -> Iterator[tuple[str, str]]:
        """Yield a text and its tone for each hunter whose reaction has become clear."""
        if not (thump := self._thump):
            return
        is_over = view.turn - thump.turn >= REACTION_TURNS
        self._thump = None if is_over else thump
        for hunter in view.contacts:
            if not (hunter.seen and (before := thump.hunters.get(hunter.serial))):
                continue
            name = upper_first(describe_contact(hunter, known=True))
            if _has_turned(before, hunter, thump.place):
                del thump.hunters[hunter.serial]
                yield self._content.say("thump_heeded", hunter=name), "doubt"
            elif is_over and hunter.stance == "unaware":
                yield self._content.say("thump_ignored", hunter=name), "plain"


def _has_turned(before: Contact, after: Contact, place: Place) -> bool:
    is_roused = before.stance == "unaware" and after.stance in ("suspicious", "hunting")
    faces_it = after.at and after.at != place and after.facing == after.at.towards(place)
    return is_roused or bool(faces_it and after.facing != before.facing)


def daunted_hunters(view: View, content: Content) -> Iterator[tuple[Contact, int]]:
    """Yield each hunter in sight that holds off from the leader's group, and the group's size."""
    here = view.me.place
    together = sum(
        member.alive
        and member.place.layer == here.layer
        and distance(member.place, here) <= content.rules.bands.nearby
        for member in view.party
    )
    for hunter in view.contacts:
        kind = content.creature.get(hunter.kind or "")
        if kind and hunter.at and hunter.threat and hunter.seen and not hunter.target:
            is_near = distance(hunter.at, here) <= kind.rush_range
            if is_near and together >= kind.daunted_by and hunter.doing != "sleeping":
                yield hunter, together
