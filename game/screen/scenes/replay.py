"""Shows a recording."""

import pygame
from pygame import Rect, Surface

from game.content.source import InputError
from game.play.inspector import Inspection
from game.play.storage.replaying import Playback
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import disc, stamp
from game.screen.keys import BACK, KeyHint, KeyPress, fixed_hint
from game.screen.panels.party import party_card
from game.screen.panels.strips import narration_strip
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.spectator import SpectatorScene
from game.screen.scenes.viewpoint_menu import TRUTH, eyes_menu

SPEEDS = (0.25, 0.5, 1, 2, 4, 16)
"""Steps in a tick of the window."""
BAR = 26
_LEAPS = {"left": -1, "right": 1, "page up": -50, "page down": 50, "home": -(10**9), "end": 10**9}


class ReplayScene(SpectatorScene):
    strip_height = 94 + BAR

    def __init__(self, kit: UiContext, playback: Playback, back: Scene | None) -> None:
        """Raises `InputError` if not even its start can be shown."""
        kit.use(playback.content)
        self._playback, self._back = playback, back
        self.step, self.speed, self._owed = 0, 1, 0.0
        self.eyes = None if playback.run.chunks else TRUTH
        """Whose view it is; None for the party's, as it was recorded."""
        self._told, self._trouble, self._bar = (0, 0), "", Rect()
        super().__init__(kit, self._insight(0, self.eyes))
        self.running = True

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return self._back
        if key.name in _LEAPS:
            self.running = False
            self._show(self.step + _LEAPS[key.name], self.eyes)
        elif key.name == "space":
            self.running = not self.running
            self._show(0 if self.step == self._playback.last else self.step, self.eyes)
        elif key.name in ("up", "down"):
            self.speed = min(max(self.speed + (1 if key.name == "up" else -1), 0), len(SPEEDS) - 1)
        elif key.name in ("tab", "v"):
            return self._choose_eyes()
        else:
            self.steer(key)
        return self

    def click(self, pixel: Pixel) -> Scene:
        if self._bar.inflate(20, self.kit.px(BAR)).collidepoint(pixel):
            share = (pixel[0] - self._bar.x) / self._bar.width
            self._show(round(share * self._playback.last), self.eyes)
        elif place := self.place_at(pixel):
            self.focus = place
        return self

    def tick(self) -> None:
        steps, self._owed = divmod(self._owed + SPEEDS[self.speed], 1)
        self._show(self.step + int(steps), self.eyes)
        self.running = self.running and self.step < self._playback.last

    def advance(self) -> Scene:
        self.caption = f"Replay, turn {self.insight.view.turn}"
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
            BACK._replace(label="leave"),
        ]

    def left_card(self, width: int, height: int) -> Card:
        if self.eyes is not None:
            return super().left_card(width, height)
        return party_card(self.kit, self.insight.view, None, width, height)

    def draw_strip(self, surface: Surface, strip: Rect) -> None:
        kit, (fresh, told), last = self.kit, self._told, self._playback.last
        size, lines = (strip.width, strip.height - kit.px(BAR)), self._playback.run.lines[:told]
        words = narration_strip(kit, size, 0, lines, fresh, self._trouble)
        surface.blit(words, words.get_rect(bottom=strip.bottom - kit.px(BAR)))
        y, pace = strip.bottom - kit.px(BAR) // 2, SPEEDS[self.speed] / SPEEDS[1]
        text = kit.text(f"Turn {self.insight.view.turn}, speed {pace:g}", 14, style="Bold")
        surface.blit(text, text.get_rect(midleft=(kit.px(14), y)))
        self._bar = Rect(kit.px(190), y - 2, strip.width - kit.px(214), 5)
        pygame.draw.rect(surface, palette.FUR, self._bar, border_radius=3)
        x = self._bar.x + self._bar.width * self.step / max(last, 1)
        stamp(surface, disc(kit.px(8), palette.GOLD, palette.INK), (x, y))

    def _choose_eyes(self) -> Scene:
        def choose(eyes: str | None) -> Scene:
            self.focus = self.centre if eyes == TRUTH else None
            self._show(self.step, eyes)
            return self

        self.running = False
        try:
            names = self._playback.names(self.step)
        except InputError as error:
            self._trouble = str(error)
            return self
        return eyes_menu(self.kit, self, names, choose, party=bool(self._playback.run.chunks))

    def _show(self, step: int, eyes: str | None) -> None:
        step = min(max(step, 0), self._playback.last)
        try:
            self.insight = self._insight(step, eyes)
            self.step, self.eyes, self._trouble = step, eyes, ""
        except InputError as error:
            self.running, self._trouble = False, str(error)

    def _insight(self, step: int, eyes: str | None) -> Inspection:
        playback = self._playback
        if playback.run.chunks:
            fresh = playback.frame(step - 1).line_count if step else 0
            view, told = playback.frame(step)
            self._told = fresh, told
            if eyes is None:
                return Inspection(view, view.me.name)
        return playback.inspect(step, eyes)
