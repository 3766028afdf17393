"""Runs the event loop: passes events to the current scene, and draws a frame when one is due."""

import re
import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.content.source import InputError
from game.screen.allocator import tune_allocators
from game.screen.display import Display
from game.screen.drawing.context import UiContext
from game.screen.key_names import is_full_screen_shortcut, is_quit_shortcut
from game.screen.keyboard import Keyboard
from game.screen.keys import KeyPress
from game.screen.scenes.loss_warnings import (
    RUN_NOT_RECORDED,
    RUN_NOT_SAVED,
    confirm_unsaved_map,
    save_then,
)
from game.screen.scenes.menu import Choice, message_scene
from game.screen.scenes.scene import Scene
from game.screen.sound.background import Background
from game.screen.sound.speaker import Speaker
from game.screen.wheel import Wheel

TICK_SECONDS = 0.09
"""The time between the steps of a long command."""
IDLE_SECONDS = 12
"""After this long with no input, the run is saved and animation stops, to use no CPU."""
MAX_WAIT_SECONDS = 0.5
"""Waiting for events must time out, or Ctrl+C in the terminal would not be handled."""


class Window:
    def __init__(self, ui: UiContext, scene: Scene) -> None:
        tune_allocators()
        self.ui = ui
        self.scene: Scene | None = scene.update()
        self.seconds = 0.0
        """The clock for all animation."""
        self._speaker, self._background = Speaker(), Background()
        self._held_keys: dict[int, Scene] = {}
        """The keys that are down, and the scene in which each was pressed."""
        self._last_key: int | None = None
        """The last key to go down. Any text that comes while it is held is its own."""
        self._keyboard, self._wheel = Keyboard(), Wheel()
        self._keyboard.set_typing(self.scene.takes_text)
        self._buttons_stale = True
        """Whether the clickable areas may have changed since the last frame."""
        self._drag_scene: Scene | None = None
        """The scene in which the mouse button last went down."""
        self._autosave_failed = False
        self._last_idle_call = 0.0
        self._is_focused = True
        self._display = Display()
        self.interrupted = False
        """Whether `run` was told to return, with nothing saved yet."""
        self.losses: list[str] = []
        """What could not be saved, when the player chose to quit anyway."""

    def interrupt(self) -> None:
        """Make `run` return between two steps. A signal handler may call this."""
        self.interrupted = True

    def run(self) -> None:
        """Draw, autosave and handle events until the player quits or `interrupt` is called."""
        last_input = last_tick = began = time.monotonic()
        while (scene := self.scene) and not self.interrupted:
            now = time.monotonic()
            self.seconds, began = self.seconds + min(now - began, 0.1), now
            self.draw()
            until_idle = last_input + IDLE_SECONDS - began
            # After the frame, so that saving never holds up a step.
            if not self.autosave(only_if_due=until_idle > 0):
                continue
            frame_delay = self.frame_delay
            due = min(frame_delay, until_idle) if until_idle > 0 or not frame_delay else None
            if was_busy := scene.busy:
                due = min(TICK_SECONDS if due is None else due, last_tick + TICK_SECONDS - began)
            events = self._wait_for_events(None if due is None else began + due)
            if events or was_busy:
                last_input = time.monotonic()
            self.handle(events)
            if not was_busy:
                last_tick = time.monotonic()
            elif time.monotonic() >= last_tick + TICK_SECONDS:
                last_tick = time.monotonic()
                self.tick()

    @property
    def frame_delay(self) -> float:
        """Return the seconds until the next frame. Without the focus, animation stops."""
        wanted = self.ui.next_frame
        return wanted if wanted is not None and (self._is_focused or not wanted) else IDLE_SECONDS

    def draw(self) -> None:
        """Show the current scene in the window, set the title bar, and play the scene's sounds."""
        self._apply_display_settings()
        surface = pygame.display.get_surface()
        if self.scene and surface:
            self.paint(surface)
            caption = f"Downwind: {self.scene.caption}".encode(errors="replace").decode()
            pygame.display.flip()
            if caption != pygame.display.get_caption()[0]:
                pygame.display.set_caption(caption)
            self._play_sounds(self.scene)

    def _play_sounds(self, scene: Scene) -> None:
        cues, self._background = scene.sounds() or ([], self._background)
        self._speaker.play(cues, self._background, self.ui.content, self.ui.settings)

    def paint(self, surface: Surface) -> None:
        """Draw the current scene on a surface, and collect its buttons."""
        self.ui.buttons, self.ui.next_frame, self._buttons_stale = [], None, False
        self.ui.keep_clear = []
        if self.scene:
            self.scene.draw(surface, self.seconds)

    def paint_finished(self, surface: Surface) -> None:
        """Paint frames until one has left nothing for the next."""
        self.paint(surface)
        while self.ui.next_frame == 0:
            self.paint(surface)

    def autosave(self, only_if_due: bool = True) -> bool:
        """Save the run, and return False if that shows an error. Repeated failures show once."""
        autosaver = self.ui.autosaver
        # The ending scene records a finished run, and reports its own failures.
        if not autosaver or not autosaver.has_unsaved_steps or autosaver.session.view.outcome:
            self._autosave_failed = False
            return True
        try:
            autosaver.save_if_due() if only_if_due else autosaver.save_if_changed()
        except InputError as error:
            if self.scene and not self._autosave_failed:
                text = f"{error}. The last save is as it was."
                self._set_scene(message_scene(self.ui, self.scene, RUN_NOT_SAVED, text, self.scene))
                self._autosave_failed = True
                return False
        else:
            self._autosave_failed &= autosaver.has_unsaved_steps
        return True

    def tick(self) -> None:
        """Let a busy scene take its next step."""
        if self.scene:
            self.scene.tick()
            self._set_scene(self.scene)

    def handle(self, events: list[pygame.event.Event]) -> None:
        """Pass all the events that came between two frames to the current scene."""
        acted = False
        for index, event in enumerate(events):
            scene = self.scene
            if not scene:
                return
            is_key = event.type == pygame.KEYDOWN
            if event.type == pygame.QUIT or (is_key and is_quit_shortcut(event)):
                self._set_scene(confirm_unsaved_map(self.ui, scene))
                break
            if is_key:
                repeated, self._last_key = event.key in self._held_keys, event.key
                # A held key repeats at most once a frame, and only in the scene it began in.
                from_other_scene = self._held_keys.setdefault(event.key, scene) is not scene
                if not (
                    repeated and (acted or from_other_scene or _is_released(event, events[index:]))
                ):
                    self._handle_key(scene, self._keyboard.press(event), repeated)
                    acted = True
            elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self._is_focused = event.type == pygame.WINDOWFOCUSGAINED
                # What comes up while another window has the keyboard or mouse is never reported.
                self._held_keys, self._drag_scene = {}, None
                self._keyboard.forget_held_keys()
            elif event.type == pygame.KEYUP:
                self._held_keys.pop(event.key, None)
                self._keyboard.release(event)
            elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
                self._handle_text(scene, event)
            elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
                self.ui.mouse = getattr(event, "pos", None)
                scene.mouse_moved(self.ui.mouse)
                if (
                    self.ui.mouse
                    and getattr(event, "buttons", (0,))[0]
                    and self._drag_scene is scene
                ):
                    scene.drag(self.ui.mouse)
                    self._set_scene(scene)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._handle_click(scene, event.button, event.pos)
            elif event.type == pygame.MOUSEWHEEL and (step := self._wheel.step(event)):
                self._set_scene(scene.scroll(step > 0))
        self._keyboard.set_typing(bool(self.scene and self.scene.takes_text))

    def _handle_key(self, scene: Scene, event: pygame.event.Event, repeated: bool) -> None:
        key = self.ui.keys.read(event, repeated)
        # A function key switches full screen in any scene, but a letter only in play.
        is_global = key and re.fullmatch(r"f\d+", key.name) and not scene.takes_function_keys
        if is_full_screen_shortcut(event) or (
            key and is_global and key.command_id == "full_screen"
        ):
            if not repeated:
                self.ui.settings_store.change(full_screen=not self.ui.settings.full_screen)
                self._set_scene(scene)
        elif key:
            # Keys that came before text input was switched on have no text event to follow them.
            is_typed_later = scene.takes_text and self._keyboard.has_text_input
            self._set_scene(scene.press(key._replace(typed="") if is_typed_later else key))

    def _handle_text(self, scene: Scene, event: pygame.event.Event) -> None:
        if not scene.takes_text:
            self._keyboard.notice_text(event)
        elif event.type == pygame.TEXTEDITING:
            scene.composing = event.text
        # The key that opened the prompt types nothing into it.
        elif self._held_keys.get(self._last_key or 0, scene) is scene:
            scene.composing = ""
            self._set_scene(scene.press(KeyPress(typed=event.text)))

    def _handle_click(self, scene: Scene, button: int, pixel: tuple[int, int]) -> None:
        if self._buttons_stale and (surface := pygame.display.get_surface()):
            self.paint(surface)
        keys = [key for area, key in self.ui.buttons if area.collidepoint(pixel)]
        self._drag_scene = None if keys else scene
        if button == pygame.BUTTON_LEFT:
            self._set_scene(scene.press(keys[-1]) if keys else scene.click(pixel))
        elif button == pygame.BUTTON_RIGHT:
            self._set_scene(scene.right_click(pixel))

    def _set_scene(self, scene: Scene | None) -> None:
        """Switch scene. None quits, once everything is saved or the player has chosen not to."""
        if not scene and self.scene:
            scene = self._save_and_quit(self.scene)
        if not scene and self.ui.autosaver:
            self.ui.autosaver.close()
        self.scene, self._buttons_stale = scene and scene.update(), True

    def _save_and_quit(self, under: Scene) -> Scene | None:
        """Save the run and the settings. Return a warning scene on failure, or None to quit."""
        if self.losses:
            return None
        saves: dict[str, Callable[[], None]] = {}
        if autosaver := self.ui.autosaver:
            saves[RUN_NOT_RECORDED if autosaver.session.view.outcome else RUN_NOT_SAVED] = (
                autosaver.save_if_changed
            )
        saves["The settings could not be saved"] = self.ui.settings_store.save
        discard = Choice("Quit without saving", partial(self._quit_anyway, saves))
        for title, save in saves.items():
            if warning := save_then(self.ui, under, save, lambda: None, title, discard):
                return warning
        return None

    def _quit_anyway(self, saves: dict[str, Callable[[], None]]) -> None:
        """Try each save once more, and add the failures to `losses`."""
        for title, save in saves.items():
            try:
                save()
            except InputError as error:
                self.losses.append(f"{title}: {error}")

    def _apply_display_settings(self) -> None:
        """Apply the full-screen setting and the minimum window size."""
        try:
            if self.ui.settings.full_screen != self._display.full_screen:
                self._display.set_full_screen(self.ui.settings.full_screen)
        except pygame.error:
            self.ui.settings_store.change(full_screen=self._display.full_screen)
        self._display.enforce_minimum()

    def _wait_for_events(self, deadline: float | None) -> list[pygame.event.Event]:
        """Return the next events, or none if the deadline passes or the idle scene changes."""
        while not (events := pygame.event.get()):
            if self.scene and time.monotonic() >= self._last_idle_call + MAX_WAIT_SECONDS:
                self._last_idle_call = time.monotonic()
                # A loop that was not ready for the last frame starts now.
                self._play_sounds(self.scene)
                if changed := self.scene.idle():
                    self._set_scene(changed)
                    break
            left = MAX_WAIT_SECONDS if deadline is None else deadline - time.monotonic()
            if left <= 0 or self.interrupted:
                break
            first = pygame.event.wait(max(round(min(left, MAX_WAIT_SECONDS) * 1000), 1))
            if first.type != pygame.NOEVENT:
                return [first, *pygame.event.get()]
        return events


def _is_released(press: pygame.event.Event, later: list[pygame.event.Event]) -> bool:
    """Return whether the key came up before the next frame.

    pygame repeats a key on a timer, and learns of its release only between frames. So after a
    slow frame, a repeat that arrives with the release may be from after the key came up.
    """
    return any(event.type == pygame.KEYUP and event.key == press.key for event in later)
