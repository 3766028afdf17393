"""Passes the window's events to the scenes, and draws a frame whenever one is due."""

import time

import pygame
from pygame import Surface

from game.screen.drawing.kit import Kit
from game.screen.keys import FULL_SCREEN
from game.screen.scenes.scene import Scene
from game.screen.sound.cues import Ambience
from game.screen.sound.speaker import Speaker

TICK_SECONDS = 0.09
"""Between the steps of an errand."""
DOZE_SECONDS = 12
"""After this long with no input the wind stops blowing, and the window costs nothing."""
LONGEST_WAIT = 0.5
"""Never endless, or Ctrl+C in the terminal would go unheard."""


class Window:
    def __init__(self, kit: Kit, scene: Scene) -> None:
        self.kit = kit
        self.scene: Scene | None = scene.advance()
        self.seconds = 0.0
        """The clock of all that moves."""
        self._speaker, self._ambience = Speaker(), Ambience()
        self._held: dict[int, Scene] = {}
        """The keys that are down, and the scene in which each was pressed."""
        self._stale = True
        """What can be clicked may have changed since the last frame."""
        self._windowed: tuple[int, int] | None = None
        """The size to go back to, while it fills the screen."""

    def run(self) -> None:
        last_input = last_tick = began = time.monotonic()
        while scene := self.scene:
            now = time.monotonic()
            self.seconds, began = self.seconds + min(now - began, 0.1), now
            self.draw()
            due = self.kit.next_frame if began - last_input < DOZE_SECONDS else None
            if was_busy := scene.busy:
                due = min(due or TICK_SECONDS, last_tick + TICK_SECONDS - began)
            events = _events_by(None if due is None else began + due)
            if events or was_busy:
                last_input = time.monotonic()
            self.handle(events)
            if not was_busy:
                last_tick = time.monotonic()
            elif time.monotonic() >= last_tick + TICK_SECONDS:
                last_tick = time.monotonic()
                self.tick()

    def draw(self) -> None:
        self._fit_screen()
        surface = pygame.display.get_surface()
        if self.scene and surface:
            self.paint(surface)
            caption = f"Downwind: {self.scene.caption}".encode(errors="replace").decode()
            pygame.display.flip()
            if caption != pygame.display.get_caption()[0]:
                pygame.display.set_caption(caption)
            cues, self._ambience = self.scene.sounds() or ([], self._ambience)
            self._speaker.play(cues, self._ambience, self.kit.settings.volume)

    def paint(self, surface: Surface) -> None:
        self.kit.buttons, self.kit.next_frame, self._stale = [], None, False
        if self.scene:
            self.scene.draw(surface, self.seconds)

    def tick(self) -> None:
        if self.scene:
            self.scene.tick()
            self._go_to(self.scene)

    def handle(self, events: list[pygame.event.Event]) -> None:
        """All that came between two frames."""
        acted = False
        for event in events:
            scene = self.scene
            if not scene or event.type == pygame.QUIT:
                self.scene = None
                return
            if event.type == pygame.KEYDOWN:
                repeated = event.key in self._held
                # A held key neither runs ahead of the picture nor spills into the next scene.
                spilt = self._held.setdefault(event.key, scene) is not scene
                if not (repeated and (acted or spilt)):
                    self._press(scene, event, repeated)
                    acted = True
            elif event.type == pygame.KEYUP:
                self._held.pop(event.key, None)
            elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
                self.kit.mouse = getattr(event, "pos", None)
                scene.point(self.kit.mouse)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._click(scene, event.button, event.pos)
            elif event.type == pygame.MOUSEWHEEL and event.y:
                self._go_to(scene.scroll(event.y > 0))

    def _press(self, scene: Scene, event: pygame.event.Event, repeated: bool) -> None:
        key = self.kit.keys.read(event, repeated)
        if key.name != FULL_SCREEN:
            self._go_to(scene.press(key))
        elif not repeated:
            self.kit.preferences.change(full_screen=not self.kit.settings.full_screen)
            self._go_to(scene)

    def _click(self, scene: Scene, button: int, pixel: tuple[int, int]) -> None:
        if self._stale and (surface := pygame.display.get_surface()):
            self.paint(surface)
        keys = [key for area, key in self.kit.buttons if area.collidepoint(pixel)]
        if button == pygame.BUTTON_LEFT:
            self._go_to(scene.press(keys[-1]) if keys else scene.click(pixel))
        elif button == pygame.BUTTON_RIGHT:
            self._go_to(scene.right_click(pixel))

    def _go_to(self, scene: Scene | None) -> None:
        self.scene, self._stale = scene and scene.advance(), True

    def _fit_screen(self) -> None:
        if self.kit.settings.full_screen == (self._windowed is not None):
            return
        try:
            if self._windowed:
                pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
                self._windowed = None
            else:
                size = pygame.display.get_window_size()
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
                self._windowed = size
        except pygame.error:
            self.kit.preferences.change(full_screen=self._windowed is not None)


def _events_by(deadline: float | None) -> list[pygame.event.Event]:
    """Sleeps until there are some, or until the deadline."""
    while not (events := pygame.event.get()):
        left = LONGEST_WAIT if deadline is None else deadline - time.monotonic()
        if left <= 0:
            break
        first = pygame.event.wait(max(round(min(left, LONGEST_WAIT) * 1000), 1))
        if first.type != pygame.NOEVENT:
            return [first, *pygame.event.get()]
    return events
