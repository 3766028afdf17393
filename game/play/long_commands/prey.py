"""Decides which news of prey stops a hunter's long command."""

from game.animal.contact_wording import describe_contact, describe_place
from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import beside
from game.content.catalogue import Content
from game.play.threats import metres_to

NOTICED_METRES = 30
"""Prey that is not seen, and seems farther off than this, is no reason to stop."""


class PreyWatch:
    """Watches one long command for prey that is found, takes fright, or comes within reach."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._known_kinds: set[str | None] = set()
        self._seen: set[int] = set()

    def accept(self, view: View) -> None:
        """Take the prey in this view as known, so that finding it again is no news."""
        self._known_kinds = {prey.kind for prey in _noticed_prey(view)}
        self._seen = {prey.serial for prey in view.contacts if prey.seen}

    def news(self, before: View, view: View) -> str | None:
        """Return a sentence about the nearest prey that there is news of, or None.

        A hunter with its mouth full is not interested.
        """
        earlier = {contact.serial: contact for contact in before.contacts}
        for prey in () if view.me.carries else _noticed_prey(view):
            if line := self._change_in(prey, earlier.get(prey.serial), before, view):
                name = describe_contact(prey, known=line != "errand_prey")
                return self._content.say(line, prey=name, where=describe_place(prey, view))
        return None

    def _change_in(
        self, prey: Contact, old: Contact | None, before: View, view: View
    ) -> str | None:
        """Return the key of the line that tells what is new about one animal, or None."""
        # Sounds of small animals come and go, so unseen prey is news only once for each kind.
        if prey.serial not in self._seen if prey.seen else prey.kind not in self._known_kinds:
            return "errand_prey"
        if old and old.stance == "unaware" and prey.stance in ("suspicious", "leaving"):
            return "errand_prey_alert"
        was_beside = old and _is_beside(before, old)
        return "errand_prey_in_reach" if _is_beside(view, prey) and not was_beside else None


def _noticed_prey(view: View) -> list[Contact]:
    return [
        prey
        for prey in view.contacts
        if prey.prey and (prey.seen or not prey.at or metres_to(view, prey) <= NOTICED_METRES)
    ]


def _is_beside(view: View, prey: Contact) -> bool:
    return bool(prey.at and not prey.doubt and beside(view.me.place, prey.at))
