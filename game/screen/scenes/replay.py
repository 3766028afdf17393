"""Plays back a recording."""

import pygame
from pygame import Rect, Surface

from game.content.source import InputError
from game.play.inspector import Inspection
from game.play.storage.replaying import Playback
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.panels.party import party_card
from game.screen.panels.strips import narration_strip
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.spectator import SpectatorScene
from game.screen.scenes.viewpoint_menu import OMNISCIENT, viewpoint_menu

SPEEDS = (0.25, 0.5, 1, 2, 4, 16)
"""The playback speeds, in steps for each tick of the window."""
SEEK_BAR_HEIGHT = 26
_SEEK_STEPS = {
    "left": -1,
    "right": 1,
    "page up": -50,
    "page down": 50,
    "home": -(10**9),
    "end": 10**9,
}


class ReplayScene(SpectatorScene):
    strip_height = 94 + SEEK_BAR_HEIGHT

    def __init__(self, ui: UiContext, playback: Playback, back: Scene | None) -> None:
        """Open a recording. Raise `InputError` if even its start cannot be shown."""
        ui.set_content(playback.content)
        self._playback, self._back = playback, back
        self.step, self.speed, self._step_fraction = 0, 1, 0.0
        self.viewpoint = None if playback.run.chunks else OMNISCIENT
        """The name of the animal whose view is shown, or None for the party's recorded view."""
        self._line_range, self._error_message, self._seek_bar = (0, 0), "", Rect()
        super().__init__(ui, self._load_step(0, self.viewpoint))
        self.running = True

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return self._back
        if key.name in _SEEK_STEPS:
            self.running = False
            self._seek(self.step + _SEEK_STEPS[key.name], self.viewpoint)
        elif key.name == "space":
            self.running = not self.running
            self._seek(0 if self.step == self._playback.last else self.step, self.viewpoint)
        elif key.name in ("up", "down"):
            self.speed = min(max(self.speed + (1 if key.name == "up" else -1), 0), len(SPEEDS) - 1)
        elif key.name in ("tab", "v"):
            return self._viewpoint_menu()
        else:
            self.move_camera(key)
        return self

    def click(self, pixel: Pixel) -> Scene:
        if self._seek_bar.inflate(20, self.ui.px(SEEK_BAR_HEIGHT)).collidepoint(pixel):
            share = (pixel[0] - self._seek_bar.x) / self._seek_bar.width
            self._seek(round(share * self._playback.last), self.viewpoint)
        elif place := self.place_at(pixel):
            self.focus = place
        return self

    def tick(self) -> None:
        steps, self._step_fraction = divmod(self._step_fraction + SPEEDS[self.speed], 1)
        self._seek(self.step + int(steps), self.viewpoint)
        self.running = self.running and self.step < self._playback.last

    def update(self) -> Scene:
        self.caption = f"Replay, turn {self.inspection.view.turn}"
        return self

    def hints(self) -> list[KeyHint]:
        return [
            fixed_hint("space", "pause" if self.running else "play"),
            fixed_hint("left", "back"),
            fixed_hint("right", "on"),
            fixed_hint("down", "slower"),
            fixed_hint("up", "faster"),
            fixed_hint("tab", "whose view"),
            fixed_hint("g", "other layer"),
            BACK_HINT._replace(label="leave"),
        ]

    def left_card(self, width: int, height: int) -> Card:
        if self.viewpoint is not None:
            return super().left_card(width, height)
        return party_card(self.ui, self.inspection.view, None, width, height)

    def strip_top(self, strip: Rect) -> int:
        return strip.bottom - self.ui.px(SEEK_BAR_HEIGHT) - self._narration(strip).get_height()

    def draw_strip(self, surface: Surface, strip: Rect) -> None:
        ui, last, label = self.ui, self._playback.last, self._narration(strip)
        surface.blit(label, label.get_rect(bottom=strip.bottom - ui.px(SEEK_BAR_HEIGHT)))
        y, pace = strip.bottom - ui.px(SEEK_BAR_HEIGHT) // 2, SPEEDS[self.speed] / SPEEDS[1]
        text = ui.text(f"Turn {self.inspection.view.turn}, speed {pace:g}", 14, style="Bold")
        surface.blit(text, text.get_rect(midleft=(ui.px(14), y)))
        self._seek_bar = Rect(ui.px(190), y - 2, strip.width - ui.px(214), 5)
        pygame.draw.rect(surface, palette.FUR, self._seek_bar, border_radius=3)
        x = self._seek_bar.x + self._seek_bar.width * self.step / max(last, 1)
        blit_centred(surface, disc(ui.px(8), palette.GOLD, palette.INK), (x, y))

    def _narration(self, strip: Rect) -> Surface:
        first_new_line, line_count = self._line_range
        size = (strip.width, strip.height - self.ui.px(SEEK_BAR_HEIGHT))
        lines = self._playback.run.lines[:line_count]
        return narration_strip(self.ui, size, 0, lines, first_new_line, self._error_message)

    def _viewpoint_menu(self) -> Scene:
        def choose(viewpoint: str | None) -> Scene:
            self.focus = self.centre if viewpoint == OMNISCIENT else None
            self._seek(self.step, viewpoint)
            return self

        self.running = False
        try:
            names = self._playback.names(self.step)
        except InputError as error:
            self._error_message = str(error)
            return self
        return viewpoint_menu(self.ui, self, names, choose, party=bool(self._playback.run.chunks))

    def _seek(self, step: int, viewpoint: str | None) -> None:
        """Go to a step and a viewpoint, or pause and show an error if that fails."""
        step = min(max(step, 0), self._playback.last)
        try:
            self.inspection = self._load_step(step, viewpoint)
            self.step, self.viewpoint, self._error_message = step, viewpoint, ""
        except InputError as error:
            self.running, self._error_message = False, str(error)

    def _load_step(self, step: int, viewpoint: str | None) -> Inspection:
        """Return what to show for a step and a viewpoint, and update the range of narration."""
        playback = self._playback
        if playback.run.chunks:
            first_new_line = playback.frame(step - 1).line_count if step else 0
            view, line_count = playback.frame(step)
            self._line_range = first_new_line, line_count
            if viewpoint is None:
                return Inspection(view, view.me.name)
        return playback.inspect(step, viewpoint)
