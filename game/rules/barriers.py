"""How walls, doors and earth block sound and air, on the true chart or on a remembered one."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.basics.chart import Chart
from game.basics.grid import BURROW, Place, distance
from game.basics.masks import dilate_layers
from game.basics.paths import DIAGONAL_COST, STRAIGHT_COST, shortest_path
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.kinds import Noise
from game.rules.checks import Terms
from game.rules.hearing import way_round_is_easier

SoundWay = tuple[int, Terms]
"""The path of a sound: its length in metres, and the difficulty that its barriers add."""


class Barriers:
    """Traces sound and air across a chart. Unknown ground is taken to be open."""

    def __init__(self, chart: Chart, content: Content, stride: int = 1) -> None:
        """Prepare the chart. `stride` is the most tiles of open ground to skip in one step.

        A longer stride takes longer to set up, and then traces lines sooner.
        """
        self._chart, self._names, self._rules = chart, content.terrain_names, content.rules
        self._width, self._height, self._tiles = chart.width, chart.height, chart.tiles
        self._muffles = [kind.muffles for kind in content.terrains]
        self._airtight = [int(kind.airtight) for kind in content.terrains]
        # By terrain code: whether it stops sound or air.
        self._stops = np.array(self._muffles, np.bool_) | np.array(self._airtight, np.bool_)
        self._clearance = clearances(self._stops[chart.array()], stride)

    def sound_way(self, noise: Noise, start: Place, end: Place, metres: int) -> SoundWay:
        """Return the easier path for a sound: straight through barriers, or round them.

        `metres` is the straight distance.
        """
        rules = self._rules
        if (start[2] == BURROW or end[2] == BURROW) and noise.through_ground:
            return metres, {}
        if start[2] != end[2]:
            return metres, {"ground": rules.hear.ground}
        barriers = self.barriers(start, end)
        if barriers and metres <= rules.hear.detour:
            path = self.sound_path(start, end, rules.hear.detour)
            if path is not None and way_round_is_easier(rules, metres, barriers, path):
                return path, {}
        return metres, barriers

    def barriers(self, start: Place, end: Place) -> Terms:
        """Return the difficulty that each terrain on the straight line adds to hearing a sound."""
        terms: Terms = {}
        for code in self._walls_on_line(start, end, self._muffles):
            name = display_name(self._names[code])
            terms[name] = terms.get(name, 0) + self._muffles[code]
        return terms

    def sound_path(self, start: Place, end: Place, limit: int) -> int | None:
        """Return the metres of the shortest unmuffled path, or None if it is over the limit."""
        return self._open_path_metres(start, end, limit, self._muffles)

    def air_path(self, start: Place, end: Place, metres: int, limit: int) -> int | None:
        """Return the metres that air travels between two places, or None if over the limit.

        `metres` is the straight distance, which must be within the limit. No air passes between
        layers.
        """
        x, y, layer = start
        if layer != end[2]:
            return None
        if self._clearance[(layer * self._height + y) * self._width + x] > metres:
            return metres
        return metres if (way := self._air_detour(start, end, limit)) == 0 else way

    def _air_detour(self, start: Place, end: Place, limit: int) -> int | None:
        """Return 0 if the straight line is open, and otherwise the metres of the way round."""
        blocked = self._walls_on_line(start, end, self._airtight)
        return self._open_path_metres(start, end, limit, self._airtight) if blocked else 0

    def _walls_on_line(self, start: Place, end: Place, weights: list[int]) -> list[int]:
        """Return the terrain codes of the walls between two places.

        A wall is a terrain whose entry in `weights` is not 0. Open ground is skipped in strides.
        """
        (x, y, layer), tiles, clearance = start, self._tiles, self._clearance
        dx, dy, width = end[0] - x, end[1] - y, self._width
        origin, wide, deep = (layer * self._height + y) * width + x, abs(dx), abs(dy)
        length, side_stride = (wide, width) if wide >= deep else (deep, 1)
        found, diagonal_walls, along, double_length = [], [], clearance[origin] or 1, 2 * length
        while along <= length:
            # Twice the offsets, and a half to round them.
            wide, deep = 2 * dx * along + length, 2 * dy * along + length
            column, row = wide // double_length, deep // double_length
            here = origin + row * width + column
            if (clear := clearance[here]) > 1:
                along += clear
                continue
            code = tiles[here]
            if weights[code] and along < length:
                # A line along the edge between two tiles is stopped only if both would stop it.
                other = (
                    code
                    if wide % double_length and deep % double_length
                    else tiles[here - side_stride]
                )
                if weights[other]:
                    found.append(other if weights[other] < weights[code] else code)
            left, top = (wide - 2 * dx) // double_length, (deep - 2 * dy) // double_length
            if left != column and top != row:
                flanks = tiles[origin + top * width + column], tiles[origin + row * width + left]
                if weights[flanks[0]] and weights[flanks[1]]:
                    diagonal_walls.append(min(flanks, key=weights.__getitem__))
            along += 1
        # A diagonal wall has no tile on the line, but it is a wall all the same.
        if diagonal_walls:
            worst = max(diagonal_walls, key=weights.__getitem__)
            if weights[worst] > sum(weights[code] for code in found):
                return [worst]
        return found

    def _open_path_metres(
        self, start: Place, end: Place, limit: int, weights: list[int]
    ) -> int | None:
        """Return the metres of the shortest path round the walls, or None if over the limit."""
        straight = distance(start, end)
        if straight > limit:
            return None
        middle = Place((start.x + end.x) // 2, (start.y + end.y) // 2)
        rows, columns = self._chart.window(middle, limit // 2 + 2)
        is_open = np.frombuffer(bytes([not weight for weight in weights]), np.uint8)
        costs = is_open[self._chart.array()[start.layer, rows, columns]]
        for x, y, _ in (start, end):
            costs[y - rows.start, x - columns.start] = 1
        steps = shortest_path(costs, Place(columns.start, rows.start, start.layer), start, end)
        length = sum(
            DIAGONAL_COST if first.x != second.x and first.y != second.y else STRAIGHT_COST
            for first, second in pairwise([start, *steps])
        )
        metres = (length + STRAIGHT_COST // 2) // STRAIGHT_COST
        return max(metres, straight) if steps and metres <= limit else None


def clearances(walls: NDArray[np.bool_], limit: int) -> bytes:
    """Return, for each tile, how many tiles away the nearest wall is, up to `limit`."""
    tiles = np.zeros(walls.shape, np.uint8)
    for _ in range(limit):
        tiles += ~walls
        walls = dilate_layers(walls, 1)
    return tiles.tobytes()
