"""Stories are tested on one small field, to which each test adds its own blocks."""

from textwrap import dedent

import pytest

from game.commands.main import main

FIELD = """\
surface = '''
..........#...
..........#...
..........#...
..........#...
'''
area = [
    { name = "home", from = [2, 2], to = [0, 0] },
    { name = "far", from = [11, 0], to = [13, 3] },
]
creature = [
    { kind = "rabbit", name = "Teasel", at = [3, 1], player = true },
    { kind = "rabbit", name = "Pip", at = [5, 1], script = [] },
    { kind = "rabbit", name = "Shy", at = [12, 1], script = [] },
]
"""


@pytest.fixture
def field():
    """Return a function that gives the field's text with a story, and with text replaced."""

    def field(text, *change):
        return (FIELD.replace(*change) if change else FIELD) + dedent(text)

    return field


@pytest.fixture
def story(field, new_game):
    return lambda text, *change: new_game(field(text, *change))


@pytest.fixture
def downwind(capsys, tmp_path, monkeypatch):
    """Return a function that runs a command, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))
