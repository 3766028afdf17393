"""Defines the base class of every scene."""

from abc import ABC, abstractmethod

from pygame import Surface

from game.screen.keys import KeyPress
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

Pixel = tuple[int, int]


class Scene(ABC):
    """One screen of the game. The window draws it, and passes it the player's input."""

    caption = ""
    """The text for the window's title bar."""
    takes_function_keys = False
    """Whether it gets a function key that would otherwise switch full screen."""
    takes_text = False
    """Whether text is being typed into it."""
    composing = ""
    """The text that an input method has yet to finish."""

    @abstractmethod
    def draw(self, surface: Surface, seconds: float) -> None: ...

    @abstractmethod
    def press(self, key: KeyPress) -> "Scene | None":
        """Handle a key, and return the next scene, or None to close the window."""

    def mouse_moved(self, pixel: Pixel | None) -> None:
        """Handle a move of the mouse. `pixel` is None when it leaves the window."""
        return

    def drag(self, pixel: Pixel) -> None:
        """Handle a move of the mouse with its left button down."""
        return

    def click(self, pixel: Pixel) -> "Scene | None":
        """Handle a left click that is not on a button, and return the next scene."""
        return self

    def right_click(self, pixel: Pixel) -> "Scene | None":
        """Handle a right click, which by default is the same as Esc."""
        return self.press(KeyPress("escape"))

    def scroll(self, up: bool) -> "Scene | None":
        """Handle the wheel as an arrow key. A scene in which arrows act must override this."""
        return self.press(KeyPress("up", "n") if up else KeyPress("down", "s"))

    def update(self) -> "Scene":
        """Update after each input and each tick, and return the scene to show."""
        return self

    @property
    def busy(self) -> bool:
        """Return whether the scene needs `tick` to be called, as during a long command."""
        return False

    def tick(self) -> None:
        """Take the next step of whatever keeps the scene busy."""
        return

    def idle(self) -> "Scene | None":
        """Poll about twice a second, and return the scene to draw if anything has changed."""
        return None

    def sounds(self) -> tuple[list[Cue], Background] | None:
        """Return the new sounds and the loops to play, or None to leave those as they are."""
        return None


class InterludeScene(Scene):
    """A scene that is only looked at. Enter, Space, Esc or a click goes on to `_onward`."""

    _onward: Scene

    def press(self, key: KeyPress) -> Scene:
        goes_on = key.name in ("return", "space", "escape") and not key.repeated
        return self._onward if goes_on else self

    def click(self, pixel: Pixel) -> Scene:
        return self._onward
