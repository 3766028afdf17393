import pygame
import pytest

from game.play.match import open_map
from game.play.seat import Seat
from game.screen.drawing.kit import Kit
from game.screen.scenes.playing import Playing
from game.screen.scenes.title import Title
from game.screen.window import Window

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
    """Sends the window the events that a keyboard would, and keeps the actions that come out."""

    def __init__(self, seat):
        self.seat, self.actions, act = seat, [], seat.act
        seat.act = lambda words: self.actions.append(words) or act(words)
        kit = Kit(seat.content)
        self.window = Window(Playing(kit, seat, Title(kit, "meadow")))

    def hold(self, name, mod=0):
        code = _CODES.get(name) or pygame.key.key_code(name.lower())
        typed = {"space": " "}.get(name, name if len(name) == 1 else "")
        mod |= pygame.KMOD_LSHIFT * name.isupper()
        self.window.handle([pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)])
        return code

    def press(self, *names, mod=0):
        for name in names:
            self.window.handle([pygame.Event(pygame.KEYUP, key=self.hold(name, mod))])


@pytest.fixture(autouse=True)
def unseen_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1024, 640))


@pytest.fixture
def seat_at(tmp_path):
    def make(more="", ground=FIELD, mods=()):
        path = tmp_path / "map.toml"
        path.write_text(ground + RABBIT + more, encoding="utf-8")
        return Seat(*open_map(path, mods), seed=0)

    return make


@pytest.fixture
def player_at(seat_at):
    return lambda *more, **options: Player(seat_at(*more, **options))
