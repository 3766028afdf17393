"""Chooses the dodges and the ways out of a hold that the bottom line offers."""

from game.animal.strike_preview import Dodge, dodge_choices
from game.animal.view import View
from game.content.catalogue import Content
from game.presenting.dodges import numbered_offers, offered_dodges, offers_heading
from game.screen.keys import KeyHint, Keymap, KeyPress


def keyed_dodges(
    view: View, content: Content, keys: Keymap, verb: str | None
) -> list[tuple[str, Dodge]]:
    """Return the dodges to draw, each with its key: the offered ones, or all those of `verb`."""
    if not verb:
        return [(str(n), dodge) for n, dodge in enumerate(offered_dodges(view, content), 1)]
    dodges = [dodge for dodge in dodge_choices(view, content) if dodge.action.verb == verb]
    return [(keys.key_label(dodge.action.direction or ""), dodge) for dodge in dodges]


def offer_for_key(key: KeyPress, view: View, content: Content) -> str | None:
    """Return the offered action whose number this is, unless the key is bound to a command."""
    if key.command_id or not key.name.isdigit():
        return None
    offers = enumerate(numbered_offers(view, content), 1)
    return next((offer.action for n, offer in offers if str(n) == key.name), None)


def urgent_hints(view: View, content: Content) -> list[KeyHint]:
    """Return a heading and the choices if the leader is held or under a strike, or else none."""
    hints = [
        KeyHint(str(number), offer.label, KeyPress(str(number)), offer.price, urgent=True)
        for number, offer in enumerate(numbered_offers(view, content), 1)
    ]
    return [KeyHint("", offers_heading(view), urgent=True), *hints] if hints else []
