"""Masks of tiles, indexed `[y, x]`, and the lines and distances that shape them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.basics.grid import Place
from game.basics.lines import walk
from game.basics.masks import spread
from game.basics.paths import NO_WAY

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Spot = tuple[float, float]
_STRAIGHT, _DIAGONAL = 12, 17


def mask_of(side: int, places: Iterable[Place]) -> Mask:
    mask = np.zeros((side, side), np.bool_)
    for x, y, _ in places:
        if 0 <= x < side and 0 <= y < side:
            mask[y, x] = True
    return mask


def places_in(mask: Mask) -> list[Place]:
    return [Place(x, y) for y, x in np.argwhere(mask).tolist()]


def grown(mask: Mask, tiles: int = 1) -> Mask:
    layers = spread(mask[None], tiles)
    return layers.reshape(mask.shape)


def count_in(mask: Mask, width: int, height: int) -> NDArray[np.int64]:
    """For each top left corner, the tiles of a rectangle that are in the mask."""
    sums = np.pad(mask, ((1, height - 1), (1, width - 1))).cumsum(0).cumsum(1)
    rows = sums[height:] - sums[:-height]
    counts: NDArray[np.int64] = rows[:, width:] - rows[:, :-width]
    return counts


def room_for(free: Mask, width: int, height: int) -> Mask:
    """The top left corners of the rectangles that fit."""
    fits: Mask = count_in(free, width, height) == width * height
    return fits


def metres_to(side: int, place: Place) -> Field:
    y, x = np.ogrid[:side, :side]
    metres: Field = np.sqrt((x - place.x) ** 2 + (y - place.y) ** 2)
    return metres


def metres_from(mask: Mask) -> Field:
    """To the nearest tile of the mask, to within a twelfth."""
    return _flood(mask, np.ones(mask.shape, np.uint8), _DIAGONAL) / _STRAIGHT


def joined(passable: Mask, start: Place) -> Mask:
    """What can be walked to. A diagonal needs an open flank, so four directions reach it all."""
    lengths = _flood(mask_of(len(passable), [start]), passable.astype(np.uint8), 0)
    reached: Mask = passable & (lengths < NO_WAY)
    return reached


def parts_of(mask: Mask) -> Iterator[Mask]:
    while mask.any():
        y, x = divmod(int(mask.argmax()), len(mask))
        part = joined(mask, Place(x, y))
        mask = mask & ~part
        yield part


def channel(costs: NDArray[np.uint8], start: Place, goals: Mask) -> list[Place]:
    """The cheapest way to any goal, with no diagonals, where a cost of 0 is a bar."""
    lengths = np.pad(_flood(goals, costs, 0), 1, constant_values=NO_WAY)
    way = [start]
    while not goals[way[-1].y, way[-1].x]:
        steps = [way[-1].step(direction) for direction in "nesw"]
        best = min(steps, key=lambda step: int(lengths[step.y + 1, step.x + 1]))
        if lengths[best.y + 1, best.x + 1] == NO_WAY:
            return []
        way.append(best)
    return way


def curve(spots: Sequence[Spot]) -> list[Place]:
    """The tiles of a line that rounds off the corners between its two ends."""
    for _ in range(3):
        cuts = [
            (x + (next_x - x) * part, y + (next_y - y) * part)
            for (x, y), (next_x, next_y) in pairwise(spots)
            for part in (0.25, 0.75)
        ]
        spots = [spots[0], *cuts, spots[-1]]
    corners = [Place(round(x), round(y)) for x, y in spots]
    return [corners[0], *(tile for pair in pairwise(corners) for tile in walk(*pair))]


def squared(line: Sequence[Place]) -> list[Place]:
    """With a tile added at each diagonal, so that nothing is pinched."""
    corners = [Place(first.x, second.y) for first, second in pairwise(line)]
    return [*line, *corners]


def _flood(sources: Mask, costs: NDArray[np.uint8], diagonal: int) -> NDArray[np.int32]:
    lengths = np.where(sources, 0, NO_WAY).astype(np.int32)
    tcod.path.dijkstra2d(lengths, costs, _STRAIGHT, diagonal, out=lengths)
    return lengths
