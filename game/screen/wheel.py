"""Turns the events of a mouse wheel or a trackpad into single steps."""

import time

from pygame import Event

TRACKPAD_STEP_SECONDS = 0.15
"""One flick on a trackpad goes on sending events, which would be dozens of steps."""


class Wheel:
    def __init__(self) -> None:
        self._notches, self._last_step = 0.0, -TRACKPAD_STEP_SECONDS

    def step(self, event: Event) -> int:
        """Return 1 for a step up, -1 for one down, or 0 for less than a whole notch."""
        amount, now = float(getattr(event, "precise_y", event.y)), time.monotonic()
        if abs(getattr(event, "precise_x", 0)) >= abs(amount):
            return 0
        self._notches = amount + (self._notches if self._notches * amount > 0 else 0)
        is_too_soon = not amount.is_integer() and now < self._last_step + TRACKPAD_STEP_SECONDS
        if abs(self._notches) < 1 or is_too_soon:
            return 0
        self._notches, self._last_step = 0, now
        return 1 if amount > 0 else -1
