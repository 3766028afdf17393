"""Times the drawing, with no display, for the benchmark."""

from statistics import median
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.maps import level_from
from game.play.seat import Seat
from game.screen.opening import unseen_window
from game.screen.window import Window

FULL_HD = (1920, 1080)
_WIDTH, _HEIGHT = 72, 48
_PATTERN = '....""""..,,,..&....""......T...~~....."""".....H....%%...'


class Timings(NamedTuple):
    """Medians, in milliseconds."""

    frame: float
    """A busy frame: in mid-step, in rain and a high wind, among a party and a flock."""
    key_to_drawn: float
    """From a key to its first frame: the turn, the new picture of the land, and the cards."""
    slowest_key: float
    """The same, for the slowest in twenty."""
    blit: float
    """The yardstick: one plain blit of the whole window."""

    @property
    def blits_a_frame(self) -> float:
        return self.frame / self.blit


def time_screen(content: Content, size: tuple[int, int] = FULL_HD, steps: int = 40) -> Timings:
    window = unseen_window(busy_seat(content))
    surface, other = Surface(size), Surface(size)
    other.fill((90, 120, 60))
    window.paint(surface)
    frames, keys, blits = [], [], []
    # Taken turn and turn about, so that a busy machine slows all three alike.
    for step in range(steps):
        start = perf_counter()
        _press(window, pygame.K_RIGHT if step // 20 % 2 == 0 else pygame.K_LEFT)
        window.paint(surface)
        keys.append(perf_counter() - start)
        for _ in range(4):
            window.seconds += 1 / 60
            start = perf_counter()
            window.paint(surface)
            frames.append(perf_counter() - start)
            start = perf_counter()
            surface.blit(other)
            blits.append(perf_counter() - start)
    slowest = sorted(keys)[len(keys) * 19 // 20 - 1]
    return Timings(*(1000 * one for one in (median(frames), median(keys), slowest, median(blits))))


def busy_seat(content: Content) -> Seat:
    """A lane for the leader to walk, through mixed ground with much to draw."""
    rows = [(_PATTERN * 4)[y // 3 * 17 % len(_PATTERN) :][:_WIDTH] for y in range(_HEIGHT)]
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
    return Seat(level_from(tables, content, "the benchmark"), content, seed=0)


def _press(window: Window, code: int) -> None:
    down = pygame.Event(pygame.KEYDOWN, key=code, mod=0, unicode="")
    window.handle([down, pygame.Event(pygame.KEYUP, key=code)])
