"""What every scene can do."""

from abc import ABC, abstractmethod

from pygame import Surface

from game.screen.keys import Key


class Scene(ABC):
    caption = ""
    """Goes in the window's title bar."""
    moves = False
    """Whether the picture changes with time."""
    busy = False
    """Whether it has more to do without being asked."""

    @abstractmethod
    def draw(self, surface: Surface, seconds: float) -> None: ...

    @abstractmethod
    def press(self, key: Key) -> "Scene | None":
        """Returns the next scene, or None to close the window."""

    def point(self, pixel: tuple[int, int] | None) -> "Scene":
        """The mouse has moved, or left the window."""
        return self

    def click(self, pixel: tuple[int, int]) -> "Scene | None":
        return self

    def advance(self) -> "Scene":
        """Called before each frame, and after each key."""
        return self
