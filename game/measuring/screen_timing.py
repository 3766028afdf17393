"""Times the drawing, with no display, for the benchmark."""

from itertools import pairwise
from random import Random
from statistics import median
from time import perf_counter

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE
from game.screen.startup import headless_window
from game.screen.travelling import TravellingScreen
from game.screen.window import Window

FULL_HD = (1920, 1080)
_ARROWS = (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)
_WALK_KEYS = (*_ARROWS, pygame.K_s, pygame.K_q, pygame.K_SPACE)
_WIDTH, _HEIGHT = 72, 48
_GROUND_PATTERN = '....""""..,,,..&....""......T...~~....."""".....H....%%...'


def time_frames(content: Content, steps: int = 40) -> tuple[float, float]:
    """Return the median milliseconds for a busy frame, and for a plain blit of the window.

    The frame is in mid-step, in rain and a high wind, among a party and a flock.
    """
    window = headless_window(busy_session(content))
    surface, other = Surface(FULL_HD), Surface(FULL_HD)
    other.fill((90, 120, 60))
    frames, blits = [], []
    # Measured alternately, so that a busy machine slows both alike.
    for step in range(steps):
        _press(window, pygame.K_RIGHT if step // 20 % 2 == 0 else pygame.K_LEFT)
        window.paint_finished(surface)
        for _ in range(4):
            window.seconds += 1 / 60
            start = perf_counter()
            window.paint(surface)
            frames.append(perf_counter() - start)
            start = perf_counter()
            surface.blit(other)
            blits.append(perf_counter() - start)
    return 1000 * median(frames), 1000 * median(blits)


def time_keys(mods: list[str], seed: int, count: int) -> list[tuple[float, float]]:
    """Return the milliseconds from each key to its first frame, and until its land is finished.

    The keys are a random walk in a new journey.
    """
    surface, dice, times = Surface(DEFAULT_WINDOW_SIZE), Random(seed), list[tuple[float, float]]()
    while len(times) < count:
        session = PlayerSession(JourneyOptions(), load_content(mods), seed + len(times))
        window, code, turn = headless_window(session), pygame.K_SPACE, -1
        window.ui.settings_store.change(step_warnings=False)
        playing = window.scene
        window.paint(surface)
        while len(times) < count and not session.view.outcome:
            if dice.random() < 0.15 or session.view.turn == turn:
                code = _WALK_KEYS[int(dice.random() * len(_WALK_KEYS))]
            turn, start = session.view.turn, perf_counter()
            # A question is backed out of, or the rest of the keys would do nothing.
            _press(window, code if window.scene is playing else pygame.K_ESCAPE)
            window.paint(surface)
            first = perf_counter() - start
            if window.ui.next_frame == 0:
                window.paint_finished(surface)
            times.append((1000 * first, 1000 * (perf_counter() - start)))
            # What a window does between one key and the next.
            session.compress_recording()
            window.seconds += 0.2 if window.scene is playing else 1
            window.paint(surface)
    return times


def time_way_on(content: Content, seed: int, max_turns: int) -> list[float]:
    """Return the seconds between frames, from the choice of a way on until the next page is drawn.

    The list is empty if the bot does not come to that choice.
    """
    session = PlayerSession(JourneyOptions(), content, seed)
    while not session.ways_on:
        if session.view.outcome or session.stage or session.view.turn >= max_turns:
            return []
        session.autoplay_until(session.view.turn + 1)
    window, surface = headless_window(session), pygame.display.set_mode(DEFAULT_WINDOW_SIZE)
    window.paint(surface)
    travelling, times = TravellingScreen(window.ui), [perf_counter()]

    def draw_frame(seconds: float) -> None:
        travelling(seconds)
        times.append(perf_counter())

    session.while_waiting(draw_frame)
    _press(window, pygame.K_1)
    window.paint(surface)
    return [after - before for before, after in pairwise([*times, perf_counter()])]


def busy_session(content: Content) -> PlayerSession:
    """Return a game with much to draw, and a clear lane for the leader to walk along."""
    rows = [
        (_GROUND_PATTERN * 4)[y // 3 * 17 % len(_GROUND_PATTERN) :][:_WIDTH] for y in range(_HEIGHT)
    ]
    rows[22:27] = ["." * _WIDTH] * 5
    party = [{"kind": "rabbit", "at": [26 - index, 24], "player": True} for index in range(4)]
    flock = [{"kind": "sheep", "at": [20 + 3 * index, 22], "script": []} for index in range(10)]
    fox = {"kind": "fox", "at": [36, 26], "script": ["call"], "repeat": True, "bite": 0}
    tables = {
        "surface": "\n".join(rows),
        "weather": "rain",
        "wind": {"from": "w", "speed": "high"},
        "creature": [*party, *flock, fox],
        "item": [{"kind": "clover", "at": [18 + 2 * index, 25]} for index in range(16)],
        "trail": [{"kind": "rabbit", "by": "Sorrel", "path": [[10, 23], [60, 23]]}],
    }
    return PlayerSession(level_from_tables(tables, content, "the benchmark"), content, seed=0)


def _press(window: Window, code: int) -> None:
    down = pygame.Event(pygame.KEYDOWN, key=code, mod=0, unicode="")
    window.handle([down, pygame.Event(pygame.KEYUP, key=code)])
