"""Measures the CPU that a waiting window takes, and the memory of one that is played."""

import os
from threading import Timer
from time import perf_counter, process_time
from typing import NamedTuple

import psutil
import pygame

from game.content.catalogue import Content
from game.content.mods import load_content
from game.measuring.screen_timing import FULL_HD, busy_session
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE
from game.screen.startup import headless_window


class WindowCosts(NamedTuple):
    megabytes: float
    turns: int
    regions: int
    focused: float
    """The share of a core that it takes while it waits."""
    unfocused: float


def window_costs(mods: list[str], seed: int, max_turns: int, seconds: float) -> WindowCosts:
    """Measure a window in which a bot plays a journey, and then one that waits.

    Sound is made but not played, and nothing is sent to a display.
    """
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    content = load_content(mods)
    session = PlayerSession(JourneyOptions(), content, seed)
    played = _peak_megabytes(session, max_turns), session.view.turn, session.stage + 1
    return WindowCosts(*played, *_idle_shares(content, seconds))


def _peak_megabytes(session: PlayerSession, max_turns: int) -> float:
    window, most = headless_window(session), 0
    pygame.display.set_mode(FULL_HD)
    playing = window.scene
    while playing and session.view.turn < max_turns and not session.view.outcome:
        session.autoplay_until(session.view.turn + 1)
        # Any page that is due is drawn too, such as a rest or the arrival in a region.
        for scene in (playing.update(), playing):
            window.scene = scene
            window.draw()
            most = max(most, psutil.Process().memory_info().rss)
        # As a window does between one key and the next.
        session.compress_recording()
    return most / 1e6


def _idle_shares(content: Content, seconds: float) -> list[float]:
    window, shares = headless_window(busy_session(content)), []
    pygame.display.set_mode(DEFAULT_WINDOW_SIZE)
    # The first spell is left out, since it paints the ground and makes the sounds.
    for event in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
        pygame.event.post(pygame.Event(event))
        window.interrupted, start, used = False, perf_counter(), process_time()
        Timer(seconds, window.interrupt).start()
        window.run()
        shares.append((process_time() - used) / (perf_counter() - start))
    return shares[1:]
