"""What an eye can see from one tile: range, view angle, line of sight and leaning."""

from collections.abc import Iterable
from typing import Protocol

import numpy as np

from game.basics.chart import Patch
from game.basics.directions import in_front
from game.basics.grid import Place
from game.basics.masks import sector_mask
from game.content.creatures import Creature
from game.content.rules import Rules
from game.rules.sight import can_block_view
from game.rules.sightlines import SightLines


class Target(Protocol):
    """An animal that is being looked at."""

    @property
    def traits(self) -> Creature: ...


class Viewpoint:
    """One watcher's eyes, at one place and facing one way."""

    __slots__ = ("_angle", "_facing", "_ground", "_here", "_rules", "_soars", "aloft", "reach")

    def __init__(
        self,
        rules: Rules,
        ground: SightLines,
        watcher: Creature,
        here: Place,
        facing: str | None,
        reach: int,
    ) -> None:
        """`reach` is the sight range in metres. With no `facing`, it sees in every direction."""
        self._rules, self._ground, self._here, self.reach = rules, ground, here, reach
        self._facing, self._angle = facing or "n", watcher.view_angle if facing else 360
        self._soars, self.aloft = watcher.soars, watcher.flies
        """Whether it flies, so that no animal can block its view."""

    def reaches(self, place: Place, metres: int, target: Target | None = None) -> bool:
        """Return whether a tile, or an animal on it, is in range, in front and in line of sight."""
        here, ground = self._here, self._ground
        if metres > self.reach or place[2] != here[2]:
            return False
        if self._angle < 360 and not in_front(
            self._facing, self._angle, place[0] - here[0], place[1] - here[1]
        ):
            return False
        if self._soars or (target and target.traits.soars):
            return metres <= 1 or not ground.at(place if self._soars else here).roof
        in_between = ground.sight_line(here, place)
        if in_between == () or self._sees_past(in_between, target):
            return True
        rules = self._rules
        return metres <= rules.metres(rules.sight.lean) and any(
            self._sees_past(ground.sight_line(eye, place), target)
            for eye in ground.lean_tiles(here)
        )

    def tiles(self) -> Patch:
        """Return all the tiles that it sees. Its `reach` must not be negative."""
        ground, here, reach, chart = self._ground, self._here, self.reach, self._ground.chart
        rows, columns = chart.window(here, reach)
        seen = np.zeros((chart.height, chart.width), np.bool_)
        near = min(self._rules.metres(self._rules.sight.lean), reach)
        for eye in ground.lean_tiles(here):
            seen[chart.window(eye, near + 1)] |= ground.field_of_view(eye, near + 1)
        seen = seen[rows, columns]
        seen &= sector_mask((rows, columns), here, near)
        seen |= True if self._soars else ground.field_of_view(here, reach)
        seen &= sector_mask((rows, columns), here, reach, self._facing, self._angle)
        return Patch(Place(columns.start, rows.start, here.layer), seen.shape[1], seen.tobytes())

    def others_at(self, tiles: tuple[Place, ...]) -> Iterable[Creature]:
        """Return the unhidden animals on these tiles, without the watcher.

        This is a hook for subclasses that know where animals are.
        """
        return ()

    def _sees_past(self, occupied: tuple[Place, ...] | None, target: Target | None) -> bool:
        """Return whether a result of `sight_line` is open, with no animal hiding the target."""
        if not occupied or not target or target.traits.flies or self.aloft:
            return occupied is not None
        return not any(can_block_view(other, target.traits) for other in self.others_at(occupied))
