"""Works out contacts from one view alone, where no contact log was kept or may be used."""

from game.animal.contact_fusion import fuse
from game.animal.contact_records import contacts_in
from game.animal.contacts import ContactLog
from game.animal.strike_preview import with_body_language
from game.animal.view import View
from game.content.catalogue import Content


def log_from_view(view: View, content: Content, turn: int) -> ContactLog:
    """Return the log that comes of fusing a view's glimpses, sounds and percepts in their order."""
    log, past = ContactLog(turn), (*view.glimpses, *view.sounds)
    # What was in sight on those turns is not known.
    blind = view._replace(in_sight=())
    for earlier in sorted({percept.turn for percept in past if percept.turn < turn}):
        signs = [percept for percept in past if percept.turn == earlier]
        log = fuse(log, signs, blind, content, earlier)
    sounds = [sound for sound in view.sounds if sound.turn >= turn]
    return fuse(log, [*view.percepts, *sounds], view, content, turn)


def with_recovered_contacts(view: View, content: Content) -> View:
    """Return a view that was recorded without contacts, with them filled in."""
    log = log_from_view(view, content, view.turn - view.mid_turn)
    contacts = (
        with_body_language(view, content, contact, with_reach=False) if contact.seen else contact
        for contact in contacts_in(log, view, content)
    )
    return view._replace(contacts=tuple(contacts))


def with_contacts_from(
    view: View, content: Content, log: ContactLog | None
) -> tuple[View, ContactLog]:
    """Fuse a deciding animal's percepts into a log that its caller keeps, in place of its own.

    Return the view with the contacts of that log, and the log.
    """
    turn = view.turn - 1
    signs = [*view.percepts, *(sound for sound in view.sounds if sound.turn >= turn)]
    log = fuse(log or ContactLog(turn), signs, view, content, turn)
    contacts = (
        with_body_language(view, content, contact, with_reach=True) if contact.seen else contact
        for contact in contacts_in(log, view, content)
    )
    return view._replace(contacts=tuple(contacts)), log
