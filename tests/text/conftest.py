import pytest

from game.content.maps import load_level
from game.content.mods import load_content
from game.play.session import PlayerSession
from game.text.runs import TextGame

FIELD = '''
surface = """
TTTTTTTTTTTTTTTTTTTT
T..........#.......T
T..........#.......T
T..........#......~T
T.................~T
T..........#......~T
T..O.......#.......T
T..........#.......T
TTTTTTTTTTTTTTTTTTTT
"""

[[creature]]
kind = "rabbit"
name = "Teasel"
at = [3, 4]
player = true
'''


class Typist:
    """Types at a text game, and logs the actions that reach its session."""

    def __init__(self, session):
        self.session, self.actions = session, []
        act = session.act
        session.act = lambda words: self.actions.append(words) or act(words)
        self.game = TextGame(session.content, session)
        self.opening = "\n".join(filter(None, self.game.report()))

    def __call__(self, *lines):
        return "\n".join(told for line in lines for told in self.game.answer(line) if told)

    @property
    def place(self):
        return self.session.view.me.place[:2]


@pytest.fixture(scope="package")
def content():
    return load_content()


@pytest.fixture
def typist_on():
    return Typist


@pytest.fixture
def field(write):
    """Return a function that writes a walled field with one gap, with more TOML round it."""
    return lambda more="", top="": write(top + FIELD + more)


@pytest.fixture
def typist(field, content):
    return lambda *more: Typist(PlayerSession(load_level(field(*more), content), content, seed=0))
