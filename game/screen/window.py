"""Opens the window and passes its events to the scenes; or draws one frame with no display."""

import os
import sys
import time
from pathlib import Path

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.source import InputError
from game.play.seat import Seat
from game.screen.drawing.kit import USUAL_SIZE, Kit
from game.screen.drawing.sprites import Picture
from game.screen.keys import read_key
from game.screen.scenes.playing import Playing
from game.screen.scenes.scene import Scene
from game.screen.scenes.title import Title

FRAME_MILLISECONDS = 55
DOZE_SECONDS = 15
"""After this long with no input the seeds stop drifting, and the window costs nothing."""
REPEAT_DELAY, REPEAT_INTERVAL = 260, 120
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = "there is no display to open a window on; `sim` and `screenshot` need none"


def show(content: Content, first_map: str, seat: Seat | None = None) -> None:
    """Starts at the title, unless a seat is given. Returns when the window is closed."""
    try:
        kit = _open(content)
        title = Title(kit, first_map)
        Window(Playing(kit, seat, title) if seat else title).run()
    finally:
        pygame.quit()


def photograph(seat: Seat, size: tuple[int, int] = USUAL_SIZE) -> Surface:
    """The frame that the player would see."""
    if not pygame.display.get_init():
        _start_unseen()
    kit, surface = Kit(seat.content), Surface(size)
    playing = Playing(kit, seat, Title(kit, ""))
    playing.sitting.fresh = sum(line.turn < seat.view.turn for line in seat.lines)
    playing.advance().draw(surface, 0)
    return surface


def save_photograph(seat: Seat, path: Path, size: tuple[int, int]) -> None:
    image = photograph(seat, size)
    try:
        with path.open("wb") as file:
            pygame.image.save(image, file, "png")
    except (OSError, pygame.error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"{path}: cannot be written: {reason}") from error


class Window:
    def __init__(self, scene: Scene) -> None:
        self.scene: Scene | None = scene.advance()
        self._held: dict[int, Scene] = {}
        """The keys that are down, and the scene in which each was pressed."""

    def run(self) -> None:
        seconds, last_input = 0.0, time.monotonic()
        while scene := self.scene:
            self.draw(seconds)
            began = time.monotonic()
            lively = scene.moves and began - last_input < DOZE_SECONDS
            events = pygame.event.get()
            while not events and not scene.busy:
                # Never an endless wait, or Ctrl+C in the terminal would go unheard.
                first = pygame.event.wait(FRAME_MILLISECONDS if lively else 500)
                events = [first] if first.type != pygame.NOEVENT else []
                if lively:
                    break
            if events:
                last_input = time.monotonic()
            self.handle(events)
            seconds += (time.monotonic() - began) * lively

    def draw(self, seconds: float) -> None:
        surface = pygame.display.get_surface()
        if self.scene and surface:
            self.scene.draw(surface, seconds)
            caption = f"Downwind: {self.scene.caption}"
            if caption != pygame.display.get_caption()[0]:
                pygame.display.set_caption(caption)
            pygame.display.flip()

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
                stale = self._held.setdefault(event.key, scene) is not scene
                if not (repeated and (acted or stale)):
                    self._go_to(scene.press(read_key(event, repeated)))
                    acted = True
            elif event.type == pygame.KEYUP:
                self._held.pop(event.key, None)
            elif event.type == pygame.MOUSEMOTION:
                self.scene = scene.point(event.pos)
            elif event.type == pygame.WINDOWLEAVE:
                self.scene = scene.point(None)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._go_to(scene.click(event.pos))
        if not acted:
            self._go_to(self.scene)

    def _go_to(self, scene: Scene | None) -> None:
        self.scene = scene and scene.advance()


def _open(content: Content) -> Kit:
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot be there, and looking for it would print an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm,offscreen")
    # Only these two parts of pygame are started, so a missing sound device cannot matter.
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
        size = (min(USUAL_SIZE[0], desktop[0]), min(USUAL_SIZE[1], desktop[1]))
        pygame.display.set_caption("Downwind")
        pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise InputError(f"{_NO_DISPLAY} ({error})") from error
    kit = Kit(content)
    pygame.display.set_icon(kit.sprites.get(Picture(("creatures/rabbit",)), 64))
    pygame.key.set_repeat(REPEAT_DELAY, REPEAT_INTERVAL)
    return kit


def _start_unseen() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    # Sprites are converted to the display's format, so there has to be one.
    pygame.display.set_mode((1, 1))
