"""Keeps the window moving while a journey works out its next region."""

import math

import pygame
from pygame import Surface

from game.screen.drawing import palette
from game.screen.drawing.context import HEADING_FONT, UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec

DELAY_SECONDS, FADE_SECONDS = 0.1, 0.3
"""A short wait shows nothing, so that it does not flicker."""
HOPS_PER_SECOND = 2.5


class TravellingScreen:
    """Fades from the last frame to a running rabbit."""

    def __init__(self, ui: UiContext) -> None:
        self._ui, self._last_frame = ui, Surface((0, 0))

    def __call__(self, seconds: float) -> None:
        # Otherwise the desktop takes the window for dead. The events stay in their queue.
        pygame.event.pump()
        if not (surface := pygame.display.get_surface()):
            return
        if not seconds:
            self._last_frame = surface.copy()
        self._paint(surface, seconds)
        pygame.display.flip()

    def _paint(self, surface: Surface, seconds: float) -> None:
        ui, (x, y) = self._ui, surface.get_rect().center
        opacity = min(max(seconds - DELAY_SECONDS, 0) / FADE_SECONDS, 1)
        surface.fill(palette.DARK_PAPER)
        self._last_frame.set_alpha(round(255 * (1 - opacity)))
        surface.blit(self._last_frame)
        if opacity == 1:
            # It is as large as the window, and is not needed again.
            self._last_frame = Surface((0, 0))
        hop = 0 if ui.settings.reduced_motion else seconds * HOPS_PER_SECOND % 1
        pose = "creatures/rabbit-run" if hop < 0.6 else "creatures/rabbit-run-2"
        rabbit = ui.sprite(SpriteSpec((pose,)), 96)
        blit_centred(surface, rabbit, (x, y - ui.px(30 + 18 * math.sin(math.pi * hop))), opacity)
        words = ui.text("On the way…", HEADING_FONT, palette.CREAM, "Italic")
        blit_centred(surface, words, (x, y + ui.px(40)), opacity)
