"""Sets the size of the system's window: its minimum, and full screen."""

import warnings

import pygame

from game.screen.drawing.context import MIN_WINDOW_SIZE

MAX_TITLE_BAR_PIXELS = 100
"""A window that starts lower than this may be on another monitor."""


class Display:
    """Controls the window that `pygame.display.set_mode` opened."""

    def __init__(self) -> None:
        self.full_screen = False
        self._too_small: tuple[int, int] | None = None

    def set_full_screen(self, on: bool) -> None:
        """Switch full screen on or off. Raise `pygame.error` if the system cannot."""
        if on:
            _window().set_fullscreen(desktop=True)
        else:
            _window().set_windowed()
        self.full_screen = on

    def enforce_minimum(self) -> None:
        """Grow a window that is too small. Ask only once, since a tiling manager may refuse."""
        size, minimum = pygame.display.get_window_size(), _window().minimum_size
        wanted = (max(size[0], minimum[0]), max(size[1], minimum[1]))
        if size not in (wanted, self._too_small):
            self._too_small, _window().size = size, wanted


def set_minimum_size() -> None:
    desktop = pygame.display.get_desktop_sizes()[0]
    _window().minimum_size = (
        min(MIN_WINDOW_SIZE[0], desktop[0]),
        min(MIN_WINDOW_SIZE[1], desktop[1]),
    )


def fit_on_desktop() -> None:
    """Shorten a new window whose title bar has pushed the hint bar off a small screen."""
    pygame.event.pump()
    window, desktop_height = _window(), pygame.display.get_desktop_sizes()[0][1]
    (width, height), top = window.size, window.position[1]
    if 0 < top <= MAX_TITLE_BAR_PIXELS and top + height > desktop_height:
        window.size = (width, desktop_height - top)


def _window() -> pygame.Window:
    # `pygame.display` has no minimum size, and its own full screen forgets the old size.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()
