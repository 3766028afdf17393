"""Most tests are small maps: `play` runs one with no window, and returns its events."""

from textwrap import dedent

import pytest

from game import Game
from game.play.match import Match, open_map


class Events(list):
    def of(self, type_, **fields):
        """Return the events of one type that have these fields."""
        wanted = {"type": type_, **fields}.items()
        return Events(event for event in self if wanted <= event.items())

    @property
    def turns(self):
        return [event["turn"] for event in self]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Use a temporary home folder, so that no test reads or writes the real player's files."""
    monkeypatch.setenv("DOWNWIND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def write(tmp_path):
    """Return a function that writes dedented text to a temporary file, and returns its path."""

    def write(text, name="map.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def mods(write):
    """Return a function that turns a mod's text, or None, into a list of mod folders."""
    return lambda text: [write(text, "mod/data.toml").parent] if text else []


@pytest.fixture
def play(write, mods):
    """Return a function that plays a map's text for some turns, and returns the events."""

    def play(text, turns=1, seed=0, mod=None, bot="idle"):
        match = Match(*open_map(write(text), mods(mod)), seed, bot)
        while match.turn < turns and not match.outcome:
            match.play_turn()
        return Events(match.take_events())

    return play


@pytest.fixture
def new_game(write, mods):
    """Return a function that starts a `Game` from a map's text."""
    return lambda text, seed=0, mod=None: Game.new(write(text), seed, mods(mod))
