"""Reads an order or an errand, such as `Pip to watch at the north gap`."""

from game.animal.errands import best_suited, hunter_to_lure
from game.animal.view import View
from game.basics.actions import ORDERS, PLACED_ORDERS, Action
from game.content.catalogue import Content
from game.presenting.destinations import likely_place
from game.presenting.notices import is_in_touch
from game.presenting.party_wording import companions_of
from game.text.status import member_named
from game.text.things import find_place
from game.text.words import NotUnderstoodError, fold, listed, nearest, number_in, sentence

_EVERYONE = ("to", "all", "everyone", "everybody")
_ERRANDS = ("decoy", "dig")
"""The orders that are always for one companion, and have a place."""


def order_lines(content: Content) -> list[str]:
    plain = (order for order in ORDERS if order not in _ERRANDS)
    return [
        "Type such as order hide, or order NAME hide. Only those in earshot will hear.",
        *(sentence(f"{order}: {content.say(f'explain_order_{order}')}") for order in plain),
        "An errand sends one companion away. Type such as order NAME watch at the north gap.",
        *(
            sentence(f"{order}, at a place: {content.say(f'explain_errand_{order}')}")
            for order in PLACED_ORDERS
        ),
    ]


def order_action(text: str, view: View, content: Content) -> Action:
    """Return the action, with the best companion and a likely place if an errand names none."""
    before, _, where = f" {' '.join(fold(text))} ".partition(" at ")
    words = [word for word in before.split() if word not in _EVERYONE]
    word = next((word for word in words if word in ORDERS), None)
    word = word or next((word for word in reversed(words) if nearest(word, ORDERS)), None)
    if not word:
        raise NotUnderstoodError(f"The orders are {listed(ORDERS)}. Type order to hear of each.")
    words.remove(word)
    order, companions = nearest(word, ORDERS) or word, companions_of(view)
    who = member_named(" ".join(words), view) if words else None
    if where and order not in PLACED_ORDERS:
        raise NotUnderstoodError(f"Only {listed(PLACED_ORDERS)} can be ordered at a place.")
    if not (companions and (where or order in _ERRANDS)):
        return Action("order", word=order, text=who.name if who else None)
    near = [member for member in companions if is_in_touch(view, member)]
    who = who or best_suited(near or companions, order, content)
    match [number_in(word) for word in where.split()]:
        case [int(x), int(y)]:
            return Action("order", None, order, who.name, (x, y))
    hunter = hunter_to_lure(view, content) if order == "decoy" else None
    place = find_place(where, view, content)[1] if where else None
    if hunter and place in (None, hunter.at):
        return Action("order", None, order, who.name)
    place = place or likely_place(view, content, who, order)
    return Action("order", None, order, who.name, (place.x, place.y))
