"""Finds room on the screen for labels, badges and dialogs, so that they cover nothing important."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from game.screen.drawing.shapes import Point

Size = tuple[int, int]
UNLIMITED = 10**5


class Layout:
    """The free space of one picture. Place the most important things first."""

    def __init__(self, bounds: Rect, taken: Iterable[Rect] = ()) -> None:
        self.bounds, self.taken = bounds, list(taken)

    def place(
        self, size: Size, centres: Sequence[Point], max_shift: int = UNLIMITED
    ) -> Rect | None:
        """Reserve and return a free area of this size, or return None if there is none.

        The area is at the first of `centres` that is free. Failing that, it is as near to the
        first as it can be, and at most `max_shift` pixels from it along each axis.
        """
        wanted = [Rect((0, 0), size).move_to(center=centre) for centre in centres]
        if area := self._find(wanted, max_shift):
            self.taken.append(area)
        return area

    def _find(self, wanted: list[Rect], max_shift: int) -> Rect | None:
        for area in wanted:
            if self.bounds.contains(area) and area.collidelist(self.taken) < 0:
                return area
        first = wanted[0]
        room = first.inflate(2 * max_shift, 2 * max_shift).clip(self.bounds)
        near = room.collideobjectsall(self.taken)
        # Along each axis, the nearest free area either has not moved or touches something.
        lefts = {first.left, room.left, room.right - first.width}
        lefts.update(x for other in near for x in (other.right, other.left - first.width))
        tops = {first.top, room.top, room.bottom - first.height}
        tops.update(y for other in near for y in (other.bottom, other.top - first.height))
        corners = sorted(
            ((x - first.left) ** 2 + (y - first.top) ** 2, x, y)
            for x in lefts
            if room.left <= x <= room.right - first.width
            for y in tops
            if room.top <= y <= room.bottom - first.height
        )
        areas = (Rect((x, y), first.size) for _, x, y in corners)
        return next((area for area in areas if area.collidelist(near) < 0), None)


def centres_around(anchor: Rect, size: Size, below_first: bool = False) -> list[Vector2]:
    """Return the centres at which an area touches `anchor`: above, below, beside, at a corner."""
    across, down = (anchor.width + size[0]) // 2 + 1, (anchor.height + size[1]) // 2 + 1
    down *= 1 if below_first else -1
    sides = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
    return [Vector2(anchor.center) + Vector2(x * across, y * down) for x, y in sides]


def place_dialog(wanted: Rect, bounds: Rect, keep_clear: Sequence[Rect]) -> Rect:
    """Return the area nearest to `wanted` that covers none of `keep_clear`.

    If there is no such area, it covers the last ones, so list the most important first.
    """
    for count in range(len(keep_clear), 0, -1):
        if area := Layout(bounds, keep_clear[:count]).place(wanted.size, [wanted.center]):
            return area
    return wanted.clamp(bounds)
