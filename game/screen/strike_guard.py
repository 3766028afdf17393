"""Keeps a key that is being tapped from running through the warning of a strike."""

from time import monotonic

from game.animal.view import View
from game.content.catalogue import Content
from game.play.threats import strike_warning
from game.screen.keys import KeyPress

PAUSE_SECONDS = 0.6
"""A step that comes sooner than this after the last was chosen before the warning was read."""


class StrikeGuard:
    def __init__(self) -> None:
        self._last_step: float | None = None

    def note(self, key: KeyPress) -> None:
        """Take note of a key once it has been handled, so that a slow turn is not a pause."""
        self._last_step = monotonic() if key.direction else None

    def objection(self, key: KeyPress, view: View, content: Content) -> str | None:
        """Return why a key is to be ignored, if it is a hasty step under a strike."""
        if not key.direction or self._last_step is None:
            return None
        is_hasty = monotonic() - self._last_step < PAUSE_SECONDS
        warning = is_hasty and not view.me.condition.held and strike_warning(view, content)
        return f"{warning} {content.say('hasty_step')}" if warning else None
