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
    """Sends a window the events that a keyboard and a mouse would, and keeps a list of them."""

    def __init__(self, content, session=None):
        self.session, self.actions, self.inputs = session, [], []
        if session:
            act = session.act
            session.act = lambda words: self.actions.append(words) or act(words)
        self.kit = UiContext(content, SettingsStore.of_player())
        self.window = first_window(self.kit, session)

    @property
    def scene(self):
        return self.window.scene

    def hold(self, name, mod=0):
        code = _CODES.get(name) or pygame.key.key_code(name.lower())
        typed = {"space": " "}.get(name, name if len(name) == 1 else "")
        mod |= pygame.KMOD_LSHIFT * name.isupper()
        self.window.handle([pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)])
        return code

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
        self.pixels()
        return tuple(map(int, self.scene.frame.camera.centre(Place(x, y))))

    def click_button(self, **fields):
        """The first on the screen whose key has these fields."""
        self.pixels()
        areas = (area for area, key in self.kit.buttons if fields.items() <= key._asdict().items())
        self.click(next(areas).center)

    def choose(self, label):
        self.pixels()
        self.click(self.scene.areas[self.labels.index(label)].center)

    @property
    def labels(self):
        return [choice.label for choice in self.scene.choices]

    def pixels(self):
        self.window.paint(pygame.display.get_surface())
        return hash(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))

    def _finish(self, what):
        while self.scene and self.scene.busy:
            self.window.tick()
        self.inputs.append((what, self.scene and self.scene.caption))


@pytest.fixture(autouse=True)
def unseen_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1024, 640))


@pytest.fixture
def session_from_save(tmp_path):
    def make(more="", ground=FIELD, mods=(), top=""):
        path = tmp_path / "map.toml"
        path.write_text(top + ground + RABBIT + more, encoding="utf-8")
        return PlayerSession(*open_map(path, mods), seed=0)

    return make


@pytest.fixture
def player_at(session_from_save):
    def make(*more, **options):
        session = session_from_save(*more, **options)
        return Player(session.content, session)

    return make


@pytest.fixture
def newcomer():
    """Starts the game with no arguments, as often as it is called."""
    return lambda session=None: Player(session.content if session else load_content(), session)
