"""Converts between map tiles and screen pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.basics.chart import Chart
from game.basics.grid import Place


class Camera(NamedTuple):
    """The part of the map that is on screen, and its zoom."""

    size: tuple[int, int]
    corner: tuple[int, int]
    """The pixel of the whole map that is at the top left."""
    tile: int
    """The size of a tile, in pixels."""
    layer: int

    def centre(self, place: Place) -> Vector2:
        """Return the screen pixel at the centre of a tile."""
        return Vector2(place.x + 0.5, place.y + 0.5) * self.tile - self.corner

    def area(self, place: Place) -> Rect:
        """Return the part of the screen that a tile takes up."""
        return Rect(0, 0, self.tile, self.tile).move_to(center=self.centre(place))

    def place_at(self, pixel: tuple[int, int]) -> Place:
        x, y = ((pixel[axis] + self.corner[axis]) // self.tile for axis in (0, 1))
        return Place(x, y, self.layer)

    def moved(self, by: Vector2) -> "Camera":
        """Return a copy of the camera, moved by this many pixels."""
        return self._replace(corner=(self.corner[0] + round(by.x), self.corner[1] + round(by.y)))

    def visible_tiles(self) -> Rect:
        """Return the rectangle of tiles that are on screen, even in part."""
        first, last = self.place_at((0, 0)), self.place_at(self.size)
        return Rect(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)

    def shows(self, place: Place) -> bool:
        """Return whether a place is on screen, or within one tile of it."""
        (left, top), (width, height), tile = self.corner, self.size, self.tile
        across = left // tile - 1 <= place.x <= (left + width) // tile + 1
        down = top // tile - 1 <= place.y <= (top + height) // tile + 1
        return across and down and place.layer == self.layer


def aim_camera(chart: Chart, focus: Place, area: Rect, clear: Rect, tile: int) -> Camera:
    """Return a camera that keeps `focus` well inside `clear`, the area that no card covers.

    It shows as little as it can beyond the map's edge.
    """
    corner = []
    for axis, length in enumerate((chart.width * tile, chart.height * tile)):
        target, span = focus[axis] * tile + tile // 2, area.size[axis]
        start = length // 2 - clear.center[axis]
        if length > span:
            start = min(max(target - span // 2, 0), length - span)
        margin = clear.size[axis] // 4
        low, high = clear.topleft[axis] + margin, clear.bottomright[axis] - margin
        if length > clear.size[axis]:
            start = min(max(start, target - high), target - low)
        corner.append(start)
    return Camera(area.size, (corner[0], corner[1]), tile, focus.layer)


def shifted_to_show(camera: Camera, focus: Place, others: Sequence[Place], clear: Rect) -> Camera:
    """Return the camera, moved as little as brings `others` inside `clear` along with `focus`.

    Any of `others` that does not fit together with the earlier ones is left out.
    """
    tile = camera.tile
    if not others:
        return camera
    wanted = camera.area(focus).inflate(5 * tile, 5 * tile)
    for place in others:
        both = wanted.union(camera.area(place).inflate(2 * tile, 2 * tile))
        if place.layer == camera.layer and both.w <= clear.w and both.h <= clear.h:
            wanted = both
    return camera.moved(Vector2(wanted.topleft) - wanted.clamp(clear).topleft)
