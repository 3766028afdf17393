"""The keys of the leader's knacks, and the hints that its knacks and keepsakes give rise to."""

from game.animal.knack_uses import helpful_uses, uses
from game.animal.view import View
from game.content.catalogue import Content
from game.screen.keys import KeyHint, KeyPress

USE_KEYS = "56789"
"""The lower digits answer an attack."""


def knack_keys(view: View, content: Content) -> dict[str, str]:
    """Return the key of each knack that is an action.

    Learnt ones count up, in the order of learning. Lent ones count down, so that neither shifts the
    other: first what is carried, and then what will run out.
    """
    me, actions = view.me, uses(view, content)
    keys = dict(zip((name for name in me.traits.knacks if name in actions), USE_KEYS, strict=False))
    lent = [name for name in actions if name not in me.traits.knacks]
    lent.sort(key=lambda name: name in dict(me.loans))
    return keys | dict(zip(lent, reversed(USE_KEYS[len(keys) :]), strict=False))


def knack_for_key(key: KeyPress, view: View, content: Content) -> str | None:
    """Return the knack that a key stands for, unless the player has bound it to a command."""
    keys = {} if key.command_id else knack_keys(view, content)
    return next((name for name, digit in keys.items() if digit == key.name), None)


def knack_hints(view: View, content: Content) -> list[KeyHint]:
    """Return a hint for each knack that would help now."""
    keys = knack_keys(view, content)
    return [
        KeyHint(
            keys.get(name, ""),
            content.knack[name].name.lower(),
            KeyPress(command_id="use", argument=name),
        )
        for name in helpful_uses(view, content)
    ]
