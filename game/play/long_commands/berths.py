"""The room that `follow` leaves round each hunter whose place is known."""

from collections.abc import Sequence

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import SURFACE, Place, distance
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.play.long_commands.danger import DangerWatch, likely_metres
from game.play.threats import hunters_among_contacts

PLACED_METRES = 8
"""The most doubt with which a hunter counts as placed. A sleeper always does, and one
that was lately seen."""
REMOTE_METRES = 20
STIRRING_METRES = 3
"""A hunter that has moved no more than this has stayed put."""


def hunters_to_pass(view: View, content: Content) -> list[Contact]:
    """Return the placed hunters on foot that are not yet after the party, nearest first."""
    return [
        hunter
        for hunter in hunters_among_contacts(view)
        if hunter.at
        if hunter.doubt <= PLACED_METRES or hunter.doing == "sleeping" or SIGHT in hunter.senses
        if hunter.stance in (None, "unaware", "suspicious")
        if (kind := content.creature[hunter.kind or ""]).preys_on(view.me.traits) and not kind.flies
    ]


def berth_of(view: View, content: Content, hunter: Contact) -> set[Place]:
    """Return the surface tiles that are too near a hunter, and nearer than the leader is now."""
    if not hunter.at or hunter.at.layer != SURFACE:
        return set()
    metres = min(content.rules.party.berth_metres, distance(view.me.place, hunter.at))
    return {tile for tile in hunter.at.around(metres) if distance(tile, hunter.at) < metres}


def berths(view: View, content: Content) -> set[Place]:
    """Return the tiles in the berth of any hunter."""
    hunters = hunters_to_pass(view, content)
    return {tile for hunter in hunters for tile in berth_of(view, content, hunter)}


def _is_pressing(hunter: Contact, view: View) -> bool:
    """Return whether a hunter is roused, or is the pursuer."""
    is_pursuer = view.pursuit is not None and hunter.name == view.pursuit.name
    return is_pursuer or hunter.stance not in (None, "unaware", "leaving")


class BerthWatch(DangerWatch):
    """A watch that does not stop for the leader's own approach to a hunter that stays put."""

    way: Sequence[Place] = ()
    """The tiles of a way that the player chose, knowing that a hunter lives near it."""

    def accept(self, view: View) -> None:
        super().accept(view)
        self._at_start = {hunter.serial: hunter for hunter in hunters_among_contacts(view)}

    def _hunters(self, view: View) -> list[Contact]:
        return [
            hunter
            for hunter in super()._hunters(view)
            if _is_pressing(hunter, view) or self._is_near(hunter, view)
        ]

    def _is_near(self, hunter: Contact, view: View) -> bool:
        """Return whether a hunter is near enough to matter: to the chosen way, if there is one."""
        # On a journey, there is always one farther off.
        if view.pursuit and hunter.at and likely_metres(view, hunter) > REMOTE_METRES:
            return False
        if not self.way:
            return True
        if not hunter.at or hunter.doubt > PLACED_METRES:
            return False
        metres = self._content.rules.party.berth_metres
        return any(distance(hunter.at, tile) < metres for tile in self.way)

    def _is_being_passed(self, hunter: Contact, view: View) -> bool:
        old = self._at_start.get(hunter.serial)
        if not (old and old.at and hunter.at) or hunter.stance == "suspicious":
            return False
        # An old place in great doubt fits any new one, so a close hunter is never taken as idle.
        if distance(view.me.place, hunter.at) <= STIRRING_METRES < old.doubt:
            return False
        has_stayed = distance(old.at, hunter.at) <= old.doubt + hunter.doubt + STIRRING_METRES
        is_idle = hunter.doing not in MOVING_ACTIVITIES
        return has_stayed and is_idle and hunter in hunters_to_pass(view, self._content)
