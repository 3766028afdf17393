"""Mirrors, transposes and moves a small map, with every point and direction in its tables."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.basics.actions import parse_action
from game.basics.directions import OFFSETS, direction_of, parse_direction
from game.countryside.draft import Table


class Transform(NamedTuple):
    width: int
    """The width of the map before it is transformed."""
    height: int
    mirror_x: bool = False
    mirror_y: bool = False
    swap: bool = False
    """Whether rows become columns, after the mirroring."""
    left: int = 0
    top: int = 0

    def grid(self, tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Return both layers of tiles, indexed `[layer, y, x]`, mirrored and transposed."""
        tiles = tiles[:, :: -1 if self.mirror_y else 1, :: -1 if self.mirror_x else 1]
        return tiles.transpose(0, 2, 1) if self.swap else tiles

    def table(self, table: Table) -> Table:
        """Return a copy of a block with its points, directions and script transformed."""
        changes: dict[str, Any] = {
            "at": self.point,
            "home": self.point,
            "path": lambda path: [self.point(point) for point in path],
            "drift": lambda drift: self._offset(*drift),
            "patrol": lambda stops: [self._patrol_stop(stop) for stop in stops],
            "direction": self.direction,
            "facing": self.direction,
            "script": lambda script: [self.action(words) for words in script],
        }
        return {
            key: changes[key](value) if key in changes else value for key, value in table.items()
        }

    def point(self, point: tuple[int, int]) -> list[int]:
        """Return where a point of the small map lands in the region."""
        x = self.width - 1 - point[0] if self.mirror_x else point[0]
        y = self.height - 1 - point[1] if self.mirror_y else point[1]
        return [self.left + y, self.top + x] if self.swap else [self.left + x, self.top + y]

    def _patrol_stop(self, stop: Table) -> Table:
        offset, action = stop.get("offset", (0, 0)), stop.get("action", "wait")
        return stop | {"offset": self._offset(*offset), "action": self.action(action)}

    def _offset(self, x: int, y: int) -> list[int]:
        """Return a vector mirrored and transposed, but not moved."""
        x, y = -x if self.mirror_x else x, -y if self.mirror_y else y
        return [y, x] if self.swap else [x, y]

    def direction(self, text: str) -> str | None:
        return direction_of(*self._offset(*OFFSETS[parse_direction(text)]))

    def action(self, words: str) -> str:
        """Return a script's action with its direction and target transformed."""
        action = parse_action(words)
        if action.direction:
            action = action._replace(direction=self.direction(action.direction))
        if action.target:
            x, y = self.point(action.target)
            action = action._replace(target=(max(x, 0), max(y, 0)))
        return str(action)
