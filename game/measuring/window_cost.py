"""Measures the CPU that a waiting window takes, and the memory of one that is played."""

import os
from threading import Timer
from time import perf_counter, process_time

import psutil
import pygame

from game.content.catalogue import Content
from game.content.mods import load_content
from game.measuring.screen_timing import FULL_HD, busy_session
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE
from game.screen.startup import headless_window


def window_costs(mods: list[str], seed: int, turns: int, seconds: float) -> list[float]:
    """Return the peak megabytes, and the shares of a core with and without the focus.

    Sound is made but not played, and nothing is sent to a display.
    """
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    content = load_content(mods)
    return [_peak_megabytes(content, seed, turns), *_idle_shares(content, seconds)]


def _peak_megabytes(content: Content, seed: int, turns: int) -> float:
    session = PlayerSession(JourneyOptions(), content, seed)
    window, most = headless_window(session), 0
    pygame.display.set_mode(FULL_HD)
    for turn in range(turns):
        session.autoplay_until(turn + 1)
        window.draw()
        window.draw()
        # As a window does between one key and the next.
        session.compress_recording()
        most = max(most, psutil.Process().memory_info().rss)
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
