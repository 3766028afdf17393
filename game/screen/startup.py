"""Starts pygame, either with a real window or with no display to draw single frames."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.source import InputError
from game.play.storage.stop_signals import on_stop_signals
from game.screen.display import fit_on_desktop, set_minimum_size
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE, UiContext
from game.screen.drawing.sprites import SpriteSpec
from game.screen.emergency_save import emergency_save, take_loss_marker
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import message_scene
from game.screen.scenes.scene import Scene
from game.screen.scenes.title import TitleScene
from game.screen.settings import SettingsStore
from game.screen.window import Window

# Whatever plays a game is imported late, so that the title is drawn first.
if TYPE_CHECKING:
    from game.play.session import PlayerSession
    from game.screen.scenes.play import PlayScene

KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS = 260, 120
_HEADLESS_DRIVERS = ("offscreen", "dummy")
_PROGRESS_LOST_MESSAGE = (
    "The game was stopped last time, and could not save everything. The disk may be full. "
    "What was saved before is as it was."
)
_NO_DISPLAY_MESSAGE = "there is no display to open a window on; `sim` and `screenshot` need none"


def run_window(content: Content, make_scene: Callable[[UiContext], Scene]) -> int:
    """Open the window on the scene that `make_scene` returns, and return the exit status."""
    try:
        _open_display()
        ui = UiContext(content, SettingsStore.load_from_home())
        pygame.display.set_icon(ui.sprites.get(SpriteSpec(("creatures/rabbit",)), 64))
        window = Window(ui, make_scene(ui))
        with on_stop_signals(window.interrupt):
            return _run_and_save(window)
    finally:
        pygame.quit()


def _run_and_save(window: Window) -> int:
    """Run the event loop, save what can be saved after a signal or crash, and return the status."""
    ui = window.ui
    try:
        window.draw()
        import_module("game.screen.scenes.title_menus")
        window.run()
    except KeyboardInterrupt:
        _print_errors(emergency_save(ui)[0])
        raise
    except Exception as error:
        from game.play.storage.autosaver import report_crash

        report = report_crash(error, ui.autosaver)
        _print_errors([report, *(line for line in emergency_save(ui)[0] if line not in report)])
        return 1
    messages, saved = emergency_save(ui) if window.scene else (window.losses, not window.losses)
    _print_errors(messages)
    return 0 if saved else 1


def _print_errors(messages: list[str]) -> None:
    for line in messages:
        print(line, file=sys.stderr)


def first_scene(
    ui: UiContext, session: "PlayerSession | None" = None, mods: Sequence[str | Path] = ()
) -> Scene:
    """Return the play scene for `session` or else the title, behind any start-up warnings."""
    title = TitleScene(ui, mods)
    scene: Scene = _play_scene(ui, session, title) if session else title.tutorial_offer_or_title()
    try:
        if not session:
            title.load_mods()
    except InputError as error:
        advice = "The game starts without the mods of its menu. Mend them, or switch them off."
        scene = ErrorsScene(ui, "These mods cannot be used", str(error), scene, advice)
    if error_message := ui.settings_store.error_message:
        scene = message_scene(ui, title.back, "Your settings cannot be used", error_message, scene)
    if ui.settings_store.is_persistent and take_loss_marker():
        scene = message_scene(
            ui, title.back, "Some progress was lost", _PROGRESS_LOST_MESSAGE, scene
        )
    return scene


def _play_scene(ui: UiContext, session: "PlayerSession", title: Scene) -> "PlayScene":
    from game.screen.scenes.play import PlayScene

    return PlayScene(ui, session, title)


def first_window(ui: UiContext, session: "PlayerSession | None" = None) -> Window:
    """Return a window that shows `first_scene`."""
    return Window(ui, first_scene(ui, session))


def headless_window(session: "PlayerSession") -> Window:
    """Return a window with no display and default settings, ready to `paint` this session."""
    start_headless()
    ui = UiContext(session.content)
    playing = _play_scene(ui, session, TitleScene(ui))
    playing.skip_arrival()
    playing.play_state.first_new_line = sum(line.turn < session.view.turn for line in session.lines)
    return Window(ui, playing)


def render_screenshot(
    session: "PlayerSession", size: tuple[int, int] = DEFAULT_WINDOW_SIZE
) -> Surface:
    """Return the frame that the player would see."""
    window, surface = headless_window(session), Surface(size)
    window.paint(surface)
    return surface


def save_png(image: Surface, path: Path) -> None:
    try:
        # Given a file, pygame prints a traceback of its own for each write that fails.
        pygame.image.save(image, png := io.BytesIO(), "png")
        path.write_bytes(png.getvalue())
    except (OSError, pygame.error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{path}: cannot be written: {reason}") from error


def start_headless() -> None:
    """Start pygame with a dummy display, unless it has been started already."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.font.init()
        # Sprites are converted to the display's format, so there has to be one.
        pygame.display.set_mode((1, 1))


def init_display() -> None:
    """Start pygame with the desktop's display, or with one that shows nothing if there is none."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot be there, and looking for it would print an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen")
    # Otherwise Windows stretches a small picture over a fine screen, and the text blurs.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Otherwise Windows shows no list of an input method's candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.font.init()
    pygame.display.init()


def _open_display() -> None:
    """Open a resizable window that suits the desktop. Raise `InputError` with no display."""
    try:
        init_display()
        driver = pygame.display.get_driver()
        if driver in _HEADLESS_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise InputError(_NO_DISPLAY_MESSAGE)
        if driver == "x11":
            # Frames are finished in memory, and going through OpenGL can triple their cost.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        factor = max(
            min(desktop[0] / DEFAULT_WINDOW_SIZE[0], desktop[1] / DEFAULT_WINDOW_SIZE[1]) * 0.75, 1
        )
        size = [min(round(DEFAULT_WINDOW_SIZE[axis] * factor), desktop[axis]) for axis in (0, 1)]
        pygame.display.set_caption("Downwind")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        set_minimum_size()
        fit_on_desktop()
    except pygame.error as error:
        raise InputError(f"{_NO_DISPLAY_MESSAGE} ({error})") from error
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS)
