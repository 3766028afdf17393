"""Places the labels and badges of the map, so that none covers an animal, a card or another."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.screen.drawing import palette
from game.screen.drawing.placement import UNLIMITED, Layout, centres_around
from game.screen.drawing.shapes import Point, blit_centred


class Marker(NamedTuple):
    """One label or badge, and where it is on the screen."""

    subject: str
    """What it is about: a member's name, `contact 3`, or a kind of marker such as `lens`."""
    image: Surface
    area: Rect
    line: tuple[Vector2, Vector2] | None = None
    """The ends of a line to its subject, if there was no room beside that."""
    opacity: float = 1


class MarkerSet:
    """The markers of one view. Add the most important first, since they get the best places."""

    def __init__(self, window: Rect, cards: Sequence[Rect], animals: Sequence[Rect]) -> None:
        self.window, self.cards, self.markers = window, cards, list[Marker]()
        self._animals = animals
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
        # A label that touched another animal too could be taken for that one's.
        others = [animal.inflate(12, 12) for animal in self._animals if animal != anchor]
        centres.sort(key=lambda centre: len(image.get_rect(center=centre).collidelistall(others)))
        area = self.add_at(subject, image, centres, max_shift)
        if area and not area.colliderect(anchor.inflate(8, 8)):
            start = _nearest_point(area, anchor.center)
            line = (start, _nearest_point(anchor, start))
            self.markers[-1] = self.markers[-1]._replace(line=line)


def draw_marker_lines(surface: Surface, markers: Sequence[Marker], shift: Vector2) -> None:
    """Draw the lines that join markers to their subjects. They go under the animals."""
    for marker in markers:
        if marker.line:
            start, end = (point + shift for point in marker.line)
            pygame.draw.line(surface, palette.INK, start, end, 4)
            pygame.draw.aaline(surface, palette.WHITE, start, end)


def draw_markers(surface: Surface, markers: Sequence[Marker], shift: Vector2) -> None:
    for marker in markers:
        blit_centred(surface, marker.image, shift + marker.area.center, marker.opacity)


def _nearest_point(area: Rect, point: Point) -> Vector2:
    return Vector2(Rect(point, (0, 0)).clamp(area).topleft)
