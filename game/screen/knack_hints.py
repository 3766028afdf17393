"""The keys of the leader's knacks, and the hints that its knacks and keepsakes give rise to."""

from game.animal.knack_uses import helpful_uses, uses
from game.animal.view import View
from game.content.catalogue import Content
from game.screen.keys import KeyHint, KeyPress

USE_KEYS = "56789"
"""The lower digits answer an attack."""


def knack_keys(view: View, content: Content) -> dict[str, str]:
    """Return the key of each knack that is an action, in the order of learning."""
    return dict(zip(uses(view, content), USE_KEYS, strict=False))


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
