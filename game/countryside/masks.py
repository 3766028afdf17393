"""Operations on masks of tiles, indexed `[y, x]`: distances, connected areas and lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.basics.grid import Place
from game.basics.lines import line_tiles
from game.basics.masks import dilate_layers
from game.basics.paths import UNREACHABLE

Mask = NDArray[np.bool_]
FloatGrid = NDArray[np.float64]
FloatPoint = tuple[float, float]
_STRAIGHT_COST, _DIAGONAL_COST = 12, 17


def mask_of(side: int, places: Iterable[Place]) -> Mask:
    """Return a square mask of the places, leaving out any that are off it."""
    mask = np.zeros((side, side), np.bool_)
    for x, y, _ in places:
        if 0 <= x < side and 0 <= y < side:
            mask[y, x] = True
    return mask


def places_in(mask: Mask) -> list[Place]:
    return [Place(x, y) for y, x in np.argwhere(mask).tolist()]


def dilate(mask: Mask, tiles: int = 1) -> Mask:
    """Return the mask, grown by a number of tiles in every direction."""
    layers = dilate_layers(mask[None], tiles)
    return layers.reshape(mask.shape)


def count_in_rectangles(mask: Mask, width: int, height: int) -> NDArray[np.int64]:
    """Return, for each top left corner, how many tiles of a rectangle there are in the mask."""
    sums = np.pad(mask, ((1, height - 1), (1, width - 1))).cumsum(0).cumsum(1)
    rows = sums[height:] - sums[:-height]
    counts: NDArray[np.int64] = rows[:, width:] - rows[:, :-width]
    return counts


def fitting_corners(free: Mask, width: int, height: int) -> Mask:
    """Return the top left corners at which a rectangle lies wholly in `free`."""
    fits: Mask = count_in_rectangles(free, width, height) == width * height
    return fits


def metres_to(side: int, place: Place) -> FloatGrid:
    """Return each tile's straight-line distance to the place."""
    y, x = np.ogrid[:side, :side]
    metres: FloatGrid = np.sqrt((x - place.x) ** 2 + (y - place.y) ** 2)
    return metres


def metres_from(mask: Mask) -> FloatGrid:
    """Return each tile's distance to the nearest tile of the mask, to within a twelfth."""
    # With nothing in the way, a path can make all its steps along a row first. So a sweep along
    # the rows and then one across them gives what Dijkstra's search does, in a fifth of the time.
    lengths, along = np.where(mask, 0, UNREACHABLE), _STRAIGHT_COST * np.arange(mask.shape[1])
    for rows in (lengths, lengths[:, ::-1]):
        rows[:] = np.minimum.accumulate(rows - along, axis=1) + along
    for rows in (lengths, lengths[::-1]):
        for before, row in pairwise(rows):
            diagonal = before + _DIAGONAL_COST
            np.minimum(row, before + _STRAIGHT_COST, out=row)
            np.minimum(row[1:], diagonal[:-1], out=row[1:])
            np.minimum(row[:-1], diagonal[1:], out=row[:-1])
    return lengths / _STRAIGHT_COST


def reachable_from(passable: Mask, start: Place) -> Mask:
    """Return the passable tiles that can be walked to from the start.

    A diagonal step needs an open tile beside it, so four directions are enough.
    """
    lengths = _dijkstra(mask_of(len(passable), [start]), passable.astype(np.uint8))
    reached: Mask = passable & (lengths < UNREACHABLE)
    return reached


def connected_parts(mask: Mask) -> Iterator[Mask]:
    while mask.any():
        y, x = divmod(int(mask.argmax()), len(mask))
        part = reachable_from(mask, Place(x, y))
        mask = mask & ~part
        yield part


def cheapest_path(costs: NDArray[np.uint8], start: Place, goals: Mask) -> list[Place]:
    """Return the cheapest path to any goal with no diagonal steps, or [] if there is none.

    A tile whose cost is 0 cannot be entered.
    """
    lengths = np.pad(_dijkstra(goals, costs), 1, constant_values=UNREACHABLE)
    way = [start]
    while not goals[way[-1].y, way[-1].x]:
        steps = [way[-1].step(direction) for direction in "nesw"]
        best = min(steps, key=lambda step: int(lengths[step.y + 1, step.x + 1]))
        if lengths[best.y + 1, best.x + 1] == UNREACHABLE:
            return []
        way.append(best)
    return way


def smooth_line(spots: Sequence[FloatPoint]) -> list[Place]:
    """Return the tiles of a line along the points, with its corners rounded off."""
    for _ in range(3):
        cuts = [
            (x + (next_x - x) * part, y + (next_y - y) * part)
            for (x, y), (next_x, next_y) in pairwise(spots)
            for part in (0.25, 0.75)
        ]
        spots = [spots[0], *cuts, spots[-1]]
    corners = [Place(round(x), round(y)) for x, y in spots]
    return [corners[0], *(tile for pair in pairwise(corners) for tile in line_tiles(*pair))]


def with_corner_tiles(line: Sequence[Place]) -> list[Place]:
    """Return the line's tiles and one more at each diagonal step, so that it is never pinched."""
    corners = [Place(first.x, second.y) for first, second in pairwise(line)]
    return [*line, *corners]


def _dijkstra(sources: Mask, costs: NDArray[np.uint8]) -> NDArray[np.int32]:
    """Return each tile's path cost from the nearest source, with no diagonal steps."""
    lengths = np.where(sources, 0, UNREACHABLE).astype(np.int32)
    tcod.path.dijkstra2d(lengths, costs, _STRAIGHT_COST, 0, out=lengths)
    return lengths
