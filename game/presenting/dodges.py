"""Chooses the dodges and the ways out of a hold that the player is offered by number."""

from fractions import Fraction
from typing import NamedTuple

from game.animal.held_choices import held_choices
from game.animal.strike_preview import Dodge, dodge_choices
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.grid import distance
from game.content.catalogue import Content

MAX_DODGES = 3
_VERB_LABELS = {"move": "step", "enter": "into the hole"}


def offered_dodges(view: View, content: Content) -> list[Dodge]:
    """Return the best dodge of each verb, safest first. They are numbered from 1 in this order.

    A hole underfoot is always among them, since it ends the chase and the others do not.
    """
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
    return offered + [dodge for dodge in left if dodge.action.verb == "enter"]


def percent(chance: Fraction) -> str:
    """Return a probability as a percentage, which is 0 or 100 only if it is exactly that."""
    return f"{100 * chance if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"


class Offer(NamedTuple):
    action: str
    label: str
    """It ends with the odds."""
    price: str


def numbered_offers(view: View, content: Content) -> list[Offer]:
    """Return the ways out if the leader is held, the dodges if it is under a strike, or none."""
    if held := held_choices(view, content):
        return [
            Offer(verb, f"{label} {'?' if chance is None else percent(chance)}", price)
            for verb, label, chance, price in held
        ]
    offers = []
    for action, _, chance, stamina in offered_dodges(view, content):
        parts = (_VERB_LABELS.get(action.verb, action.verb), LONG_NAMES.get(action.direction or ""))
        label = f"{' '.join(filter(None, parts)).capitalize()} {percent(chance)}"
        offers.append(Offer(str(action), label, f"{stamina} stamina" if stamina else ""))
    return offers


def offers_heading(view: View) -> str:
    return "Get free:" if view.me.condition.held else "Dodge:"
