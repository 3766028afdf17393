"""Chooses the dodges and the ways out of a hold that the bottom line offers."""

from fractions import Fraction

from game.animal.held_choices import held_choices
from game.animal.strike_preview import Dodge, dodge_choices
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.grid import distance
from game.content.catalogue import Content
from game.screen.keys import KeyHint, Keymap, KeyPress

MAX_DODGES = 3
_VERB_LABELS = {"move": "step", "enter": "into the hole"}


def offered_dodges(view: View, content: Content) -> list[Dodge]:
    """Return the best dodge of each verb, safest first. They are numbered from 1 in this order."""
    hunters = [contact for contact in view.contacts if contact.threat and contact.at]
    others_reach = {
        place for hunter in hunters if hunter.target != view.me.name for place in hunter.reach
    }

    friends = {member.place for member in view.party if member.alive}

    def rank(dodge: Dodge) -> tuple[Fraction, int, bool, bool, int]:
        gaps = (distance(dodge.place, hunter.at or dodge.place) for hunter in hunters)
        # Changing places with a friend would leave the friend under the strike.
        shared = dodge.place in friends or any(dodge.place == other.place for other in offered)
        in_reach = dodge.place in others_reach
        return -dodge.chance, dodge.stamina, shared, in_reach, -min(gaps, default=0)

    offered: list[Dodge] = []
    left = [dodge for dodge in dodge_choices(view, content) if dodge.action.verb != "wait"]
    while left and len(offered) < MAX_DODGES:
        offered.append(min(left, key=rank))
        left = [dodge for dodge in left if dodge.action.verb != offered[-1].action.verb]
    return offered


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
    held = [choice.verb for choice in held_choices(view, content)]
    offers = held or [str(dodge.action) for dodge in offered_dodges(view, content)]
    return next((words for n, words in enumerate(offers, 1) if str(n) == key.name), None)


def percent(chance: Fraction) -> str:
    """Return a probability as a percentage, which is 0 or 100 only if it is exactly that."""
    return f"{100 * chance if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"


def urgent_hints(view: View, content: Content) -> list[KeyHint]:
    """Return a heading and the choices if the leader is held or under a strike, or else none."""
    if held := held_choices(view, content):
        return [KeyHint("", "Get free:", urgent=True)] + [
            _numbered_hint(number, f"{label} {'?' if chance is None else percent(chance)}", price)
            for number, (_, label, chance, price) in enumerate(held, 1)
        ]
    hints = []
    for number, (action, _, chance, stamina) in enumerate(offered_dodges(view, content), 1):
        parts = (_VERB_LABELS.get(action.verb, action.verb), LONG_NAMES.get(action.direction or ""))
        label = f"{' '.join(filter(None, parts)).capitalize()} {percent(chance)}"
        hints.append(_numbered_hint(number, label, f"{stamina} stamina" if stamina else ""))
    return [KeyHint("", "Dodge:", urgent=True), *hints] if hints else []


def _numbered_hint(number: int, label: str, price: str) -> KeyHint:
    return KeyHint(str(number), label, KeyPress(str(number)), price, urgent=True)
