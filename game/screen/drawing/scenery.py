"""Draws a picture that fills the window, and sprites at places in it."""

from pygame import Rect, Surface, Vector2, transform

from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import Point, blit_centred
from game.screen.drawing.sprites import SpriteSpec

PICTURE_SIZE = Vector2(1280, 800)
"""Places and sizes in a picture are in these pixels, whatever the size of the window."""


def covering(window: Rect) -> Rect:
    """Return the smallest area of a picture's shape that covers the window, at its lower left."""
    scale = max(window.width / PICTURE_SIZE.x, window.height / PICTURE_SIZE.y)
    return Rect((0, 0), round(PICTURE_SIZE * scale)).move_to(bottomleft=window.bottomleft)


class Scenery:
    def __init__(self, ui: UiContext, name: str) -> None:
        self._ui, self._picture = ui, SpriteSpec((name,), None)
        self._image, self._area = Surface((0, 0)), Rect()

    def draw(self, surface: Surface, area: Rect) -> None:
        if area.size != self._area.size:
            image = self._ui.sprites.load(self._picture, area.size)
            # Each copy is as large as the window, so no more than two are kept at once.
            image = transform.smoothscale(image, area.size)
            self._image = image.convert()
        self._area = area
        surface.blit(self._image, area)

    @property
    def scale(self) -> float:
        return self._area.width / PICTURE_SIZE.x

    def pixel(self, place: Point) -> Vector2:
        """Return where a place in the picture was last drawn."""
        return Vector2(place) * self.scale + self._area.topleft

    def draw_sprite(
        self, surface: Surface, picture: SpriteSpec, at: Point, size: float, flipped: bool = False
    ) -> None:
        image = self._ui.sprites.get(picture, round(size * self.scale), flipped)
        blit_centred(surface, image, self.pixel(at))
