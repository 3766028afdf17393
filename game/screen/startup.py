"""Opens the window; or starts pygame with no display, to draw single frames."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.source import InputError
from game.play.session import PlayerSession
from game.play.storage.autosaver import report_crash
from game.screen.display import fit_on_desktop, set_minimum_size
from game.screen.drawing.context import USUAL_SIZE, UiContext
from game.screen.drawing.sprites import SpriteSpec
from game.screen.emergency_save import on_stop_signals, rescue, take_loss_marker
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import message
from game.screen.scenes.play import PlayScene
from game.screen.scenes.scene import Scene
from game.screen.scenes.title import TitleScene
from game.screen.settings import SettingsStore
from game.screen.window import Window

REPEAT_DELAY, REPEAT_INTERVAL = 260, 120
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_LOST = (
    "The game was stopped last time, and could not save everything. The disk may be full. "
    "What was saved before is as it was."
)
_NO_DISPLAY = "there is no display to open a window on; `sim` and `screenshot` need none"


def show(content: Content, first: Callable[[UiContext], Scene]) -> int:
    """Returns the exit status, when the window is closed."""
    try:
        _open_display()
        kit = UiContext(content, SettingsStore.of_player())
        pygame.display.set_icon(kit.sprites.get(SpriteSpec(("creatures/rabbit",)), 64))
        window = Window(kit, first(kit))
        with on_stop_signals(window.interrupt):
            return _run(window)
    finally:
        pygame.quit()


def _run(window: Window) -> int:
    kit = window.kit
    try:
        window.run()
    except KeyboardInterrupt:
        _report(rescue(kit)[0])
        raise
    except Exception as error:
        report = report_crash(error, kit.autosaver)
        _report([report, *(line for line in rescue(kit)[0] if line not in report)])
        return 1
    messages, saved = rescue(kit) if window.scene else (window.losses, not window.losses)
    _report(messages)
    return 0 if saved else 1


def _report(messages: list[str]) -> None:
    for line in messages:
        print(line, file=sys.stderr)


def first_scene(
    kit: UiContext, session: PlayerSession | None = None, mods: Sequence[str | Path] = ()
) -> Scene:
    """The title, unless a seat is given."""
    title = TitleScene(kit, mods)
    scene = PlayScene(kit, session, title) if session else title.greeting()
    try:
        if not session:
            title.load_mods()
    except InputError as error:
        advice = "The game starts without the mods of its menu. Mend them, or switch them off."
        scene = ErrorsScene(kit, "These mods cannot be used", str(error), scene, advice)
    if trouble := kit.preferences.trouble:
        scene = message(kit, title.back, "Your settings cannot be used", trouble, scene)
    if kit.preferences.is_players and take_loss_marker():
        scene = message(kit, title.back, "Some progress was lost", _LOST, scene)
    return scene


def first_window(kit: UiContext, session: PlayerSession | None = None) -> Window:
    return Window(kit, first_scene(kit, session))


def unseen_window(session: PlayerSession) -> Window:
    """On a game in progress, with the usual settings, for `Window.paint`."""
    start_unseen()
    kit = UiContext(session.content)
    playing = PlayScene(kit, session, TitleScene(kit))
    playing.skip_arrival()
    playing.play_state.fresh = sum(line.turn < session.view.turn for line in session.lines)
    return Window(kit, playing)


def photograph(session: PlayerSession, size: tuple[int, int] = USUAL_SIZE) -> Surface:
    """The frame that the player would see."""
    window, surface = unseen_window(session), Surface(size)
    window.paint(surface)
    return surface


def save_picture(image: Surface, path: Path) -> None:
    try:
        # Given a file, pygame prints a traceback of its own for each write that fails.
        pygame.image.save(image, png := io.BytesIO(), "png")
        path.write_bytes(png.getvalue())
    except (OSError, pygame.error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{path}: cannot be written: {reason}") from error


def start_unseen() -> None:
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.font.init()
        # Sprites are converted to the display's format, so there has to be one.
        pygame.display.set_mode((1, 1))


def _open_display() -> None:
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot be there, and looking for it would print an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen")
    # Otherwise Windows stretches a small picture over a fine screen, and the text blurs.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    pygame.font.init()
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise InputError(_NO_DISPLAY)
        if driver == "x11":
            # Frames are finished in memory, and going through OpenGL can triple their cost.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        factor = max(min(desktop[0] / USUAL_SIZE[0], desktop[1] / USUAL_SIZE[1]) * 0.75, 1)
        size = [min(round(USUAL_SIZE[axis] * factor), desktop[axis]) for axis in (0, 1)]
        pygame.display.set_caption("Downwind")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        set_minimum_size()
        fit_on_desktop()
    except pygame.error as error:
        raise InputError(f"{_NO_DISPLAY} ({error})") from error
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(REPEAT_DELAY, REPEAT_INTERVAL)
