"""What every scene can do."""

from abc import ABC, abstractmethod

from pygame import Surface

from game.screen.keys import KeyPress
from game.screen.sound.cues import Ambience, Cue

Pixel = tuple[int, int]


class Scene(ABC):
    caption = ""
    """Goes in the window's title bar."""

    @abstractmethod
    def draw(self, surface: Surface, seconds: float) -> None: ...

    @abstractmethod
    def press(self, key: KeyPress) -> "Scene | None":
        """Returns the next scene, or None to close the window."""

    def point(self, pixel: Pixel | None) -> None:
        """The mouse has moved, or left the window."""
        return

    def drag(self, pixel: Pixel) -> None:
        """It has moved with its left button down."""
        return

    def click(self, pixel: Pixel) -> "Scene | None":
        """On something that is no button."""
        return self

    def right_click(self, pixel: Pixel) -> "Scene | None":
        return self.press(KeyPress("escape"))

    def scroll(self, up: bool) -> "Scene | None":
        """The wheel has turned. A scene in which an arrow key acts must override this."""
        return self.press(KeyPress("up", "n") if up else KeyPress("down", "s"))

    def advance(self) -> "Scene":
        """Called after each input and each tick."""
        return self

    @property
    def busy(self) -> bool:
        """Whether it has more to do without being asked."""
        return False

    def tick(self) -> None:
        """The next piece of that."""
        return

    def idle(self) -> "Scene | None":
        """Called about twice a second. Returns the scene to draw, if anything has changed."""
        return None

    def sounds(self) -> tuple[list[Cue], Ambience] | None:
        """What is new to play, and the weather to be heard. None leaves things as they are."""
        return None
