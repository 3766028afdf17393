"""Places the labels and badges of the map, so that none covers an animal, a card or another."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.screen.drawing import palette
from game.screen.drawing.placement import UNLIMITED, Layout, centres_around
from game.screen.drawing.shapes import Point, blit_centred

TAIL_HALF_WIDTH = 11


class Marker(NamedTuple):
    """One label or badge, and where it is on the screen."""

    subject: str
    """What it is about: a member's name, `contact 3`, or a kind of marker such as `lens`."""
    image: Surface
    area: Rect
    line: tuple[Vector2, Vector2] | None = None
    """The ends of a line to its subject, if there was no room beside that."""
    opacity: float = 1
    has_tail: bool = False
    """Whether the line is drawn as the tail of a speech bubble."""


class MarkerSet:
    """The markers of one view. Add the most important first, since they get the best places."""

    def __init__(self, window: Rect, cards: Sequence[Rect], animals: Sequence[Rect]) -> None:
        self.window, self.cards, self.markers = window, cards, list[Marker]()
        self._animals = animals
        self.avoided: list[Rect] = []
        """The tiles that a label beside an animal covers only if it has no better side."""
        self.layout = Layout(window.inflate(-4, -4), [*cards, *animals])

    def is_visible(self, point: Point) -> bool:
        """Return whether a point is in the window, and not under a card."""
        covered = any(card.collidepoint(point) for card in self.cards)
        return self.window.collidepoint(point) and not covered

    def add_at(
        self,
        subject: str,
        image: Surface,
        centres: Sequence[Point],
        max_shift: int = UNLIMITED,
        opacity: float = 1,
    ) -> Rect | None:
        """Add a marker at one of these centres or near the first. Return its area if it fits."""
        if area := self.layout.place(image.get_size(), centres, max_shift):
            self.markers.append(Marker(subject, image, area, None, opacity))
        return area

    def add_beside(
        self,
        subject: str,
        image: Surface,
        anchor: Rect,
        below_first: bool = False,
        max_shift: int = UNLIMITED,
    ) -> None:
        """Add a marker that touches `anchor`, or else is joined to it by a line."""
        centres = centres_around(anchor, image.get_size(), below_first)
        centres.sort(key=lambda centre: self._confusion(image.get_rect(center=centre), anchor))
        area = self.add_at(subject, image, centres, max_shift)
        if area and not area.colliderect(anchor.inflate(8, 8)):
            start = _nearest_point(area, anchor.center)
            line = (start, _nearest_point(anchor, start))
            self.markers[-1] = self.markers[-1]._replace(line=line)

    def add_with_tail(self, subject: str, image: Surface, anchor: Rect, length: int) -> bool:
        """Add a marker with a tail that points at `anchor`, and return whether there was room."""
        centres = centres_around(anchor.inflate(2 * length, 2 * length), image.get_size())
        centres.sort(key=lambda centre: self._confusion(image.get_rect(center=centre), anchor))
        if area := self.add_at(subject, image, centres):
            start = _nearest_point(area.inflate(-2 * length, -2 * length), anchor.center)
            line = (start, _nearest_point(anchor, start))
            self.markers[-1] = self.markers[-1]._replace(line=line, has_tail=True)
        return bool(area)

    def _confusion(self, area: Rect, anchor: Rect) -> int:
        """Return a cost for a label at a corner, against another animal or over a tile."""
        others = [animal for animal in self._animals if animal != anchor]
        at_corner = (
            abs(area.centerx - anchor.centerx) > 1 and abs(area.centery - anchor.centery) > 1
        )
        touched = len(area.inflate(10, 10).collidelistall(others))
        hidden = sum(area.collidepoint(tile.center) for tile in self.avoided)
        return 8 * at_corner + 3 * touched + hidden


def draw_marker_lines(surface: Surface, markers: Sequence[Marker], shift: Vector2) -> None:
    """Draw the lines that join markers to their subjects. They go under the animals."""
    for marker in markers:
        if marker.line and marker.has_tail:
            start, end = (point + shift for point in marker.line)
            across = Vector2(0, TAIL_HALF_WIDTH).rotate((end - start).as_polar()[1])
            pygame.draw.polygon(surface, palette.WHITE, (start + across, end, start - across))
            pygame.draw.aalines(surface, palette.INK, False, (start + across, end, start - across))
        elif marker.line:
            start, end = (point + shift for point in marker.line)
            pygame.draw.line(surface, palette.INK, start, end, 4)
            pygame.draw.aaline(surface, palette.WHITE, start, end)


def draw_markers(surface: Surface, markers: Sequence[Marker], shift: Vector2) -> None:
    for marker in markers:
        blit_centred(surface, marker.image, shift + marker.area.center, marker.opacity)


def _nearest_point(area: Rect, point: Point) -> Vector2:
    return Vector2(Rect(point, (0, 0)).clamp(area).topleft)
