"""Provides a simulated player, who drives a window that has no display."""

import pygame
import pytest

from game.basics.grid import Place
from game.content.mods import load_content
from game.play.match import open_map
from game.play.session import PlayerSession
from game.screen.drawing.context import UiContext
from game.screen.settings import SettingsStore
from game.screen.startup import first_window

FIELD = '''
surface = """
TTTTTTTTTTTTTT
T........,,,~T
T...........~T
T..O......&&~T
T...........~T
TTTTTTTTTTTTTT
"""
'''
RABBIT = """
[[creature]]
kind = "rabbit"
name = "Teasel"
at = [2, 2]
player = true
"""
_CODES = {"+": pygame.K_EQUALS, "?": pygame.K_SLASH}


class Player:
    """Sends a window the events that a keyboard and a mouse would, and logs the actions."""

    def __init__(self, content, session=None):
        self.session, self.actions, self.inputs = session, [], []
        if session:
            act = session.act
            session.act = lambda text: self.actions.append(text) or act(text)
        self.ui = UiContext(content, SettingsStore.load_from_home())
        self.window = first_window(self.ui, session)

    @property
    def scene(self):
        return self.window.scene

    def hold(self, name, mod=0):
        """Send a key-down event with no key-up, and return the key's code."""
        code = _CODES.get(name) or pygame.key.key_code(name.lower())
        typed = {"space": " "}.get(name, name if len(name) == 1 else "")
        mod |= pygame.KMOD_LSHIFT * name.isupper()
        self.key_down(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed))
        return code

    def key_down(self, event):
        """Send a key-down event, and then its text if text input is on, as SDL does."""
        has_text = event.unicode and self.window._keyboard.has_text_input
        text = [pygame.Event(pygame.TEXTINPUT, text=event.unicode)] if has_text else []
        self.window.handle([event, *text])

    def press(self, *names, mod=0):
        for name in names:
            self.window.handle([pygame.Event(pygame.KEYUP, key=self.hold(name, mod))])
            self._finish(name)

    def click(self, pixel, button=1):
        self.point(pixel)
        self.window.handle([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)])
        self._finish(pixel)

    def point(self, pixel):
        self.window.handle([pygame.Event(pygame.MOUSEMOTION, pos=pixel)])

    def pixel_of(self, x, y):
        self.frame_hash()
        return tuple(map(int, self.scene.renderer.camera.centre(Place(x, y))))

    def click_button(self, **fields):
        """Click the first button on screen whose key press has these fields."""
        self.frame_hash()
        areas = (area for area, key in self.ui.buttons if fields.items() <= key._asdict().items())
        self.click(next(areas).center)

    def choose(self, label):
        """Click the menu choice that has this label, on whichever page it is."""
        self.frame_hash()
        while self.labels.index(label) not in self.scene.areas:
            self.press("right")
            self.frame_hash()
        self.click(self.scene.areas[self.labels.index(label)].center)

    @property
    def labels(self):
        return [choice.label for choice in self.scene.choices]

    def frame_hash(self):
        """Draw until the picture is finished, and return a hash of its pixels."""
        self.window.paint_finished(pygame.display.get_surface())
        return hash(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))

    def _finish(self, what):
        """Run any long command to its end, and log the input with the resulting caption."""
        while self.scene and self.scene.busy:
            self.window.tick()
        self.inputs.append((what, self.scene and self.scene.caption))


@pytest.fixture(autouse=True)
def headless_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1024, 640))


@pytest.fixture
def session_on_map(tmp_path):
    """Return a function that starts a session on a small map, with extra TOML added."""

    def make(more="", ground=FIELD, mods=(), top=""):
        path = tmp_path / "map.toml"
        path.write_text(top + ground + RABBIT + more, encoding="utf-8")
        return PlayerSession(*open_map(path, mods), seed=0)

    return make


@pytest.fixture
def player_at(session_on_map):
    """Return a function that makes a `Player` on a map built as by `session_on_map`."""

    def make(*more, **options):
        session = session_on_map(*more, **options)
        return Player(session.content, session)

    return make


@pytest.fixture
def launch_game():
    """Return a function that starts the game afresh, at the title or on a given session."""
    return lambda session=None: Player(session.content if session else load_content(), session)
