"""Passes the window's events to the scenes, and draws a frame whenever one is due."""

import gc
import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.content.source import InputError
from game.screen.display import Display
from game.screen.drawing.context import UiContext
from game.screen.keys import FULL_SCREEN
from game.screen.scenes.loss_warnings import (
    RUN_NOT_RECORDED,
    RUN_NOT_SAVED,
    ask_about_map,
    save_then,
)
from game.screen.scenes.menu import Choice, message
from game.screen.scenes.scene import Scene
from game.screen.sound.cues import Ambience
from game.screen.sound.speaker import Speaker

TICK_SECONDS = 0.09
"""Between the steps of an errand."""
DOZE_SECONDS = 12
"""After this long with no input the run is saved, the wind stops, and the window costs nothing."""
LONGEST_WAIT = 0.5
"""Never endless, or Ctrl+C in the terminal would go unheard."""


class Window:
    def __init__(self, kit: UiContext, scene: Scene) -> None:
        # From now on, new objects are swept in batches too small to hold up a key.
        gc.set_threshold(10_000, 1, 250)
        gc.collect(1)
        self.kit = kit
        self.scene: Scene | None = scene.advance()
        self.seconds = 0.0
        """The clock of all that moves."""
        self._speaker, self._ambience = Speaker(), Ambience()
        self._held: dict[int, Scene] = {}
        """The keys that are down, and the scene in which each was pressed."""
        self._stale = True
        """What can be clicked may have changed since the last frame."""
        self._dragged: Scene | None = None
        """The scene in which the mouse button last went down."""
        self._autosave_failed = False
        self._looked = 0.0
        self._display = Display()
        self.interrupted = False
        """`run` was told to return, and nothing has been saved."""
        self.losses: list[str] = []
        """What could not be saved, when the player chose to quit anyway."""

    def interrupt(self) -> None:
        """Makes `run` return between two steps. A signal handler may call it."""
        self.interrupted = True

    def run(self) -> None:
        last_input = last_tick = began = time.monotonic()
        while (scene := self.scene) and not self.interrupted:
            now = time.monotonic()
            self.seconds, began = self.seconds + min(now - began, 0.1), now
            self.draw()
            until_doze = last_input + DOZE_SECONDS - began
            # After the frame, so that saving never holds up a step.
            if not self.autosave(only_if_due=until_doze > 0):
                continue
            frame = DOZE_SECONDS if self.kit.next_frame is None else self.kit.next_frame
            due = min(frame, until_doze) if until_doze > 0 else None
            if was_busy := scene.busy:
                due = min(due or TICK_SECONDS, last_tick + TICK_SECONDS - began)
            events = self._events_by(None if due is None else began + due)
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

    def autosave(self, only_if_due: bool = True) -> bool:
        """Returns False if it now shows a failure. It shows only the first of several in a row."""
        autosaver = self.kit.autosaver
        # The ending writes a finished run down, and reports its own failures.
        if not autosaver or not autosaver.has_unsaved_steps or autosaver.session.view.outcome:
            self._autosave_failed = False
            return True
        try:
            autosaver.save_if_due() if only_if_due else autosaver.save_if_changed()
        except InputError as error:
            if self.scene and not self._autosave_failed:
                words = f"{error}. The last save is as it was."
                self._go_to(message(self.kit, self.scene, RUN_NOT_SAVED, words, self.scene))
                self._autosave_failed = True
                return False
        else:
            self._autosave_failed &= autosaver.has_unsaved_steps
        return True

    def tick(self) -> None:
        if self.scene:
            self.scene.tick()
            self._go_to(self.scene)

    def handle(self, events: list[pygame.event.Event]) -> None:
        """All that came between two frames."""
        acted = False
        for index, event in enumerate(events):
            scene = self.scene
            if not scene:
                return
            if event.type == pygame.QUIT:
                self._go_to(ask_about_map(self.kit, scene))
                return
            if event.type == pygame.KEYDOWN:
                repeated = event.key in self._held
                # A held key neither runs ahead of the picture nor spills into the next scene.
                spilt = self._held.setdefault(event.key, scene) is not scene
                if not (repeated and (acted or spilt or _is_released(event, events[index:]))):
                    self._press(scene, event, repeated)
                    acted = True
            elif event.type == pygame.KEYUP:
                self._held.pop(event.key, None)
            elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
                self.kit.mouse = getattr(event, "pos", None)
                scene.point(self.kit.mouse)
                if self.kit.mouse and getattr(event, "buttons", (0,))[0] and self._dragged is scene:
                    scene.drag(self.kit.mouse)
                    self._go_to(scene)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._click(scene, event.button, event.pos)
            elif event.type == pygame.MOUSEWHEEL and event.y:
                self._go_to(scene.scroll(event.y > 0))

    def _press(self, scene: Scene, event: pygame.event.Event, repeated: bool) -> None:
        key = self.kit.keys.read(event, repeated)
        if not key:
            return
        if key.name != FULL_SCREEN:
            self._go_to(scene.press(key))
        elif not repeated:
            self.kit.preferences.change(full_screen=not self.kit.settings.full_screen)
            self._go_to(scene)

    def _click(self, scene: Scene, button: int, pixel: tuple[int, int]) -> None:
        if self._stale and (surface := pygame.display.get_surface()):
            self.paint(surface)
        keys = [key for area, key in self.kit.buttons if area.collidepoint(pixel)]
        self._dragged = None if keys else scene
        if button == pygame.BUTTON_LEFT:
            self._go_to(scene.press(keys[-1]) if keys else scene.click(pixel))
        elif button == pygame.BUTTON_RIGHT:
            self._go_to(scene.right_click(pixel))

    def _go_to(self, scene: Scene | None) -> None:
        """None quits, once the run and the settings are saved or the player has let them go."""
        if not scene and self.scene:
            scene = self._save_and_quit(self.scene)
        if not scene and self.kit.autosaver:
            self.kit.autosaver.close()
        self.scene, self._stale = scene and scene.advance(), True

    def _save_and_quit(self, under: Scene) -> Scene | None:
        if self.losses:
            return None
        saves: dict[str, Callable[[], None]] = {}
        if autosaver := self.kit.autosaver:
            saves[RUN_NOT_RECORDED if autosaver.session.view.outcome else RUN_NOT_SAVED] = (
                autosaver.save_if_changed
            )
        saves["The settings could not be saved"] = self.kit.preferences.save
        discard = Choice("Quit without saving", partial(self._quit_anyway, saves))
        for title, save in saves.items():
            if warning := save_then(self.kit, under, save, lambda: None, title, discard):
                return warning
        return None

    def _quit_anyway(self, saves: dict[str, Callable[[], None]]) -> None:
        for title, save in saves.items():
            try:
                save()
            except InputError as error:
                self.losses.append(f"{title}: {error}")

    def _fit_screen(self) -> None:
        try:
            if self.kit.settings.full_screen != self._display.full_screen:
                self._display.set_full_screen(self.kit.settings.full_screen)
        except pygame.error:
            self.kit.preferences.change(full_screen=self._display.full_screen)
        self._display.enforce_minimum()

    def _events_by(self, deadline: float | None) -> list[pygame.event.Event]:
        """Sleeps until there are some, or until the deadline, or until the scene has news."""
        while not (events := pygame.event.get()):
            if self.scene and time.monotonic() >= self._looked + LONGEST_WAIT:
                self._looked = time.monotonic()
                if changed := self.scene.idle():
                    self._go_to(changed)
                    break
            left = LONGEST_WAIT if deadline is None else deadline - time.monotonic()
            if left <= 0 or self.interrupted:
                break
            first = pygame.event.wait(max(round(min(left, LONGEST_WAIT) * 1000), 1))
            if first.type != pygame.NOEVENT:
                return [first, *pygame.event.get()]
        return events


def _is_released(press: pygame.event.Event, later: list[pygame.event.Event]) -> bool:
    """Returns whether the key came up before the next frame.

    pygame repeats a key on a timer, and learns of its release only between frames. So after a
    slow frame, a repeat that arrives with the release may be from after the key came up.
    """
    return any(event.type == pygame.KEYUP and event.key == press.key for event in later)
