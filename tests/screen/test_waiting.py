"""The window does not keep the player waiting: at the start, or on the way into a region."""

import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

from game.animal.ways_on import WayOn
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.play.slow_work import run_slow_work
from game.screen.drawing.context import UiContext
from game.screen.travelling import DELAY_SECONDS, TravellingScreen


def test_the_title_is_drawn_before_the_world_and_the_minds_are_loaded():
    code = (
        "import runpy, sys; runpy.run_module('game.measuring.title_timing', run_name='__main__');"
        "print([name for name in ('game.world', 'game.minds') if name in sys.modules])"
    )
    said = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert said.split()[-1] == b"[]"


def test_frames_are_drawn_until_slow_work_ends_and_its_error_is_raised():
    frames, drawn = [], threading.Event()

    def draw(seconds):
        frames.append(seconds)
        if len(frames) == 4:
            drawn.set()

    assert run_slow_work(lambda: drawn.wait(30), draw) is True
    assert frames == sorted(frames)
    with pytest.raises(ZeroDivisionError):
        run_slow_work(lambda: 1 / 0, draw)


def test_the_next_region_is_the_same_whether_or_not_frames_are_drawn(mods):
    short = "journey.main.head_start = { least = 5, usual = 5, most = 10, floor = 1 }"
    content, frames, digests = load_content(mods(short)), [], set()
    for show in (None, frames.append):
        session = PlayerSession(JourneyOptions(), content, seed=1)
        session.while_waiting(show)
        session._match._move_party_to(session._match.world, WayOn("wood", "wood"))
        digests.add(session._match.digest())
    assert frames and len(digests) == 1


def test_a_short_wait_shows_nothing_and_a_long_one_moves():
    surface, screen = pygame.display.get_surface(), TravellingScreen(UiContext(load_content()))
    surface.fill("green")
    pictures = [pygame.image.tobytes(surface, "RGB")]
    screen(0)
    for seconds in (DELAY_SECONDS / 2, 1.0, 1.1):
        screen(seconds)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1] != pictures[2] != pictures[3]
