"""Corrects key events for what each system does to them, and switches text input on and off."""

import sys
import time
import unicodedata

import pygame
from pygame import Event

from game.screen.key_names import US_SHIFTED, is_us_layout

FALSE_RELEASE_SECONDS = 0.1
_SHIFT_KEYS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_NUMPAD_KEYS = {getattr(pygame, f"K_KP{digit}") for digit in range(10)} | {pygame.K_KP_PERIOD}


class Keyboard:
    """Text input must be off in play, or an input method would swallow the letter commands.

    But only text input tells what Shift and AltGr type. So it stays on for a layout that is not
    like the US one, until an input method shows itself.
    """

    def __init__(self) -> None:
        self.has_text_input = True
        """pygame starts with it on."""
        self._has_input_method = False
        self._shift_released: float | None = None
        """When Shift came up, if that was the last key event."""
        self._shifted_numpad: set[int] = set()

    def set_typing(self, is_typing: bool) -> None:
        """Switch text input on for a text prompt, and otherwise off if it can be done without."""
        wanted = is_typing or not (self._has_input_method or is_us_layout())
        if wanted != self.has_text_input:
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()
            self.has_text_input = wanted

    def notice_text(self, event: Event) -> None:
        """Take note of text that came outside a text prompt, which may be an input method's."""
        # A dead key is composed too, but shows only an accent.
        is_composing = event.type == pygame.TEXTEDITING
        self._has_input_method |= any(
            unicodedata.east_asian_width(letter) in ("W", "F")
            or (is_composing and unicodedata.category(letter) in ("Ll", "Lu", "Lo"))
            for letter in event.text
        )

    def forget_held_keys(self) -> None:
        self._shift_released, self._shifted_numpad = None, set()

    def release(self, event: Event) -> None:
        self._shift_released = time.monotonic() if event.key in _SHIFT_KEYS else None
        self._shifted_numpad.discard(event.key)

    def press(self, event: Event) -> Event:
        """Return a key-down event with the Shift that is really held, and what that types."""
        released, self._shift_released = self._shift_released, None
        # With NumLock on, Windows reports a held Shift as up for as long as a numpad key is down.
        if sys.platform == "win32" and event.key in _NUMPAD_KEYS and event.mod & pygame.KMOD_NUM:
            is_false = released is not None and time.monotonic() < released + FALSE_RELEASE_SECONDS
            if is_false or self._shifted_numpad:
                self._shifted_numpad.add(event.key)
                return Event(event.type, event.dict | {"mod": event.mod | pygame.KMOD_LSHIFT})
        if event.mod & pygame.KMOD_SHIFT and event.key in US_SHIFTED and not self.has_text_input:
            return Event(event.type, event.dict | {"unicode": US_SHIFTED[event.key]})
        return event
